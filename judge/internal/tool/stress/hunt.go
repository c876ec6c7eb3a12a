package stress

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"sync/atomic"
	"time"

	"judgekit/judge/internal/grade"
	"judgekit/judge/internal/problem"
	"judgekit/judge/internal/tool/stress/shrink"
)

// A hunter tries a solution on generated inputs.
type hunter struct {
	Options
	grader    *grade.Grader // asks for no traces
	generator generator
	brute     *bruteForce
	// checksAlone is set if a checker judges with an empty file for the answer.
	checksAlone bool
	scratch     string
	trials      atomic.Int64
}

// A trial is one generated input, in files of its own.
type trial struct {
	problem.Case
	run, offered int // the run's number, and how many draws its generator was offered
	input        shrink.Input
	result       grade.Result // once it is judged
}

func (t trial) remove() {
	os.Remove(t.Input)
	if t.Answer != "" {
		os.Remove(t.Answer)
	}
}

func (h *hunter) generate(ctx context.Context, run int, draws drawSource) (t trial, err error) {
	t = trial{run: run}
	t.Name = "stress"
	t.Input = filepath.Join(h.scratch, fmt.Sprint("trial-", h.trials.Add(1)))
	t.input, t.offered, err = h.generator.generate(ctx, h.Seed+int64(run), draws, t.Input)
	return t, err
}

// judge gives a trial its answer and its result.
func (h *hunter) judge(ctx context.Context, t *trial) (err error) {
	switch {
	case h.brute != nil:
		t.Answer = t.Input + ".out"
		err = h.brute.answer(ctx, t.Input, t.Answer)
	case h.checksAlone:
		t.Answer = t.Input + ".out"
		err = os.WriteFile(t.Answer, nil, 0o666)
	}
	if err != nil {
		return err
	}
	t.result = h.grader.Case(ctx, t.Case)
	if t.result.Verdict == grade.Error {
		return errors.New(t.result.Message)
	}
	return nil
}

// A catch is what a hunt came to.
type catch struct {
	runs    int
	largest int64
	find    *trial
	err     error
}

// hunt tries inputs until one fails, or the runs or the time are used up.
// Results count in the order of the runs, so the jobs do not affect the find.
func (h *hunter) hunt(ctx context.Context) (c catch) {
	type attempt struct {
		trial
		late, failed bool
		err          error
	}
	began := time.Now()
	try := func(ctx context.Context, run int) (a attempt, last bool) {
		if run > 0 && h.Budget > 0 && time.Since(began) > h.Budget {
			return attempt{late: true}, true
		}
		a.trial, a.err = h.generate(ctx, run, endlessDraws(h.Seed, run))
		if a.err == nil {
			a.err = h.judge(ctx, &a.trial)
		}
		a.failed = a.err == nil && a.result.Verdict.Failed()
		if !a.failed {
			a.remove()
		}
		return a, a.failed || a.err != nil
	}
	grade.InOrder(ctx, h.Plan.Jobs, h.Runs, try, func(a attempt) {
		if a.late {
			return
		}
		c.runs++
		c.largest = max(c.largest, a.input.Size)
		c.err = a.err
		if a.failed {
			c.find = &a.trial
		}
		h.Screen.Progress("  %d inputs tried, of up to %d bytes", c.runs, c.largest)
	})
	return c
}

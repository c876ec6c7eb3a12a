package stress

import (
	"context"
	"crypto/sha256"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"time"

	"judgekit/judge/internal/base/proc"
	"judgekit/judge/internal/base/text"
	"judgekit/judge/internal/harness"
	"judgekit/judge/internal/problem"
	"judgekit/judge/internal/report"
	"judgekit/judge/internal/tool/stress/shrink"
)

// A sample is one generated input, in files of its own: in memory it would swell
// the judge, and hide the solution's own figure.
type sample struct {
	problem.Case
	run, offered int // the run's number, and how many draws its generator was offered
	input        shrink.Input
	result       harness.Result // once it is judged
}

func (s sample) remove() {
	os.Remove(s.Input)
	os.Remove(s.Answer)
}

// generate runs the generator with the seed of a run, and offers it draws.
func (h *hunter) generate(ctx context.Context, run int, draws drawSource) (sample, error) {
	s := sample{run: run}
	s.Name = "stress"
	s.Input = filepath.Join(h.grader.Scratch, fmt.Sprint("sample-", h.samples.Add(1)))
	reader, writer, err := os.Pipe()
	if err != nil {
		return s, err
	}
	offered := make(chan int)
	go func() {
		count := offer(writer, draws)
		writer.Close()
		offered <- count
	}()

	command := h.generator.Command
	command.Args = slices.Concat(command.Args, h.GenArgs, []string{fmt.Sprint(h.Seed + int64(run))})
	command.Stdin = reader
	sum := sha256.New()
	ended, err := proc.Run(ctx, command, func(output io.Reader) error {
		return text.WriteFile(s.Input, io.TeeReader(output, sum))
	})
	reader.Close()
	writer.Close() // stops the offer even if a child of the generator holds the pipe
	s.offered = <-offered

	name := "generator " + h.generator.Submission.Name
	if err != nil {
		return s, fmt.Errorf("the %s: %w", name, err)
	}
	if !ended.Clean() {
		return s, report.NewHelperError(name, harness.Ended(ended, ""))
	}
	info, err := os.Stat(s.Input)
	if err == nil {
		s.input = shrink.Input{Size: info.Size(), Digest: shrink.Digest(sum.Sum(nil))}
	}
	return s, err
}

// judge gives a sample its answer and its result.
func (h *hunter) judge(ctx context.Context, s *sample) (err error) {
	switch {
	case h.brute != nil:
		s.Answer = s.Input + ".out"
		err = h.brute.solve(ctx, s.Case)
	case h.checksAlone:
		s.Answer = s.Input + ".out"
		err = os.WriteFile(s.Answer, nil, 0o666)
	}
	if err != nil {
		return err
	}
	// Waiting for a stopped program to tell its line would slow the hunt.
	judge := h.grader.Judge
	judge.Command.TraceSignal = 0
	s.result = judge.Case(ctx, s.Case)
	return s.result.Err()
}

// hunt tries inputs until one fails, which it returns, or the runs or the time
// are used up. Results count in the order of the runs, so the jobs do not affect
// the find.
func (h *hunter) hunt(ctx context.Context) (find *sample, err error) {
	type attempt struct {
		sample
		late, failed bool
		err          error
	}
	began := time.Now()
	try := func(ctx context.Context, run int) (a attempt, last bool) {
		if run > 0 && h.Budget > 0 && time.Since(began) > h.Budget {
			return attempt{late: true}, true
		}
		a.sample, a.err = h.generate(ctx, run, endlessDraws(h.Seed, run))
		if a.err == nil {
			a.err = h.judge(ctx, &a.sample)
		}
		a.failed = a.err == nil && a.result.Verdict.Failed()
		if !a.failed {
			a.remove()
		}
		return a, a.failed || a.err != nil
	}
	harness.InOrder(ctx, h.Plan.Jobs, h.Runs, try, func(a attempt) {
		if a.late {
			return
		}
		h.end.Runs++
		h.end.Largest = max(h.end.Largest, a.input.Size)
		h.last, err = a.sample, a.err
		if a.failed {
			find = &a.sample
		}
		h.Screen.Progress("  %d inputs tried, of up to %d bytes", h.end.Runs, h.end.Largest)
	})
	return find, err
}

// endsAgain repeats the hunt's last run, and reports whether it gets the same verdict.
func (h *hunter) endsAgain(ctx context.Context) bool {
	again, err := h.generate(ctx, h.last.run, endlessDraws(h.Seed, h.last.run))
	return err == nil && h.judge(ctx, &again) == nil && again.result.Verdict == h.last.result.Verdict
}

package stress

import (
	"cmp"
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"io"
	"os"
	"slices"
	"time"

	"judgekit/judge/internal/base/text"
	"judgekit/judge/internal/grade"
	"judgekit/judge/internal/harness"
	"judgekit/judge/internal/lang/leetcode"
	"judgekit/judge/internal/problem"
	"judgekit/judge/internal/tool/stress/shrink"
)

// A sample is one generated input. It is kept in files: in memory it would raise the
// judge's own peak, and a solution's peak can only be measured above that.
type sample struct {
	problem.Case
	run, offered int // the run's number, and how many draws its generator was offered
	input        shrink.Input
	result       harness.Result // once it is judged
	isGivenUp    bool           // it was too large for the brute force
}

func (s sample) remove() {
	if !s.isGivenUp { // a find is compared with such an input at the end
		os.Remove(s.Input)
	}
	os.Remove(s.Answer)
}

// generate runs the generator with the seed of a run, and offers it draws.
func (h *hunter) generate(ctx context.Context, run int, draws drawSource) (sample, error) {
	s := sample{run: run}
	s.Name = "stress"
	s.Input = h.grader.Workspace.NewPath()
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

	generator := harness.Judge{Command: h.generator.Command, Scratch: h.grader.Scratch}
	generator.Command.Args = slices.Concat(generator.Command.Args, h.GenArgs, []string{fmt.Sprint(h.Seed + int64(run))})
	generator.Command.Stdin = reader
	sum := sha256.New()
	ended := generator.Output(ctx, problem.Case{}, func(output io.Reader) error {
		return text.WriteFile(s.Input, io.TeeReader(output, sum))
	})
	reader.Close()
	writer.Close() // stops the offer even if a child of the generator holds the pipe
	s.offered = <-offered

	if err := grade.HelperFailure("generator", h.gen, h.generator.Sources, ended); err != nil {
		return s, err
	}
	s.input = shrink.Input{Size: text.FileSize(s.Input), Digest: shrink.Digest(sum.Sum(nil))}
	return s, nil
}

// isLarge reports whether a run is one of the warm-up's large ones. Once one of
// those has been skipped, the later ones get small draws like all the others.
func (h *hunter) isLarge(run int) bool {
	_, isListed := largeRuns[run]
	return isListed && (h.skipped.err == nil || run <= h.skipped.run)
}

func (h *hunter) draws(run int) drawSource { return endlessDraws(h.Seed, run, h.isLarge(run)) }

// isTooLarge reports whether an error only means that an input of the
// warm-up was too large for the generator or the brute force.
func (h *hunter) isTooLarge(run int, err error) bool {
	return h.isLarge(run) && errors.As(err, new(grade.HelperError))
}

// errTooLargeForBrute is added to a failure of the brute force that the input's size may explain.
var errTooLargeForBrute = errors.New("unless that is a bug, lower the generator's sizes to what the brute force can solve")

// judge gives a sample its answer and its result. An empty one is skipped, and gets
// no verdict: it is no input to any problem, but a list that ends at once makes one.
func (h *hunter) judge(ctx context.Context, s *sample) (err error) {
	// An input that does not fit a bare function is the generator's fault, whoever fails on it.
	defer func() {
		if err != nil {
			err = cmp.Or(h.misfit(*s), err)
		}
	}()
	switch {
	case s.input.Size == 0:
		return nil
	case h.brute != nil:
		s.Answer = s.Input + ".out"
		brute := *h.brute
		if h.isLarge(s.run) { // it may never have been meant for this size, so do not wait long
			brute = brute.hurried()
		}
		err = brute.solve(ctx, s.Case)
		var failure grade.HelperError
		errors.As(err, &failure)
		verdict := failure.Result.Verdict // empty unless the brute force has failed
		if verdict.OutOfTimeOrMemory() || h.isTooLarge(s.run, err) {
			err = fmt.Errorf("%w; %w", err, errTooLargeForBrute)
			if h.Gen != "" { // often one for the largest inputs, whose sizes must stay
				err = fmt.Errorf("%w, or use --no-brute, which checks no answers", err)
			}
			s.isGivenUp = true
		}
		if verdict == harness.RE {
			err = fmt.Errorf("%w\nif the brute force is right, the input may break the statement's rules; compare the generator with those", err)
		}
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

func (h *hunter) keepIfGivenUp(s sample) {
	if s.isGivenUp {
		h.givenUp = append(h.givenUp, s.Input)
	}
}

// misfit returns the generator's failure if a bare function cannot be called with a sample, and else nil.
func (h *hunter) misfit(s sample) error {
	signature := h.solution.Function
	if signature == nil && h.brute != nil {
		signature = h.brute.grader.Program.Submission.Function
	}
	if signature == nil {
		return nil
	}
	input, _ := text.ReadFile(s.Input)
	_, err := signature.Bind(string(input), "")
	if err == nil {
		return nil
	}
	if errors.As(err, new(leetcode.Unsupported)) { // that would blame the problem
		err = errors.New("the input does not fit the function's parameters")
	}
	failure := harness.Result{Verdict: harness.WA, Message: fmt.Sprintf("%v\n%s", err, signature.Sample()), Input: input}
	return grade.HelperFailure("generator", h.gen, h.generator.Sources, failure)
}

// An attempt is one run of a hunt.
type attempt struct {
	sample
	err  error
	took time.Duration
}

func (h *hunter) attempt(ctx context.Context, run int) (a attempt) {
	began := time.Now()
	a.sample, a.err = h.generate(ctx, run, h.draws(run))
	if a.err == nil {
		a.err = h.judge(ctx, &a.sample)
	}
	a.took = time.Since(began)
	if !a.isFind() {
		a.remove()
	}
	return a
}

// isFind reports whether the solution was judged, and failed.
func (a attempt) isFind() bool {
	return a.err == nil && a.result.Verdict != "" && a.result.Verdict.Failed()
}

// hunt tries inputs until one fails, which it returns, or the runs or the time
// are used up.
func (h *hunter) hunt(ctx context.Context) (find *sample, err error) {
	h.distinct = map[[8]byte]bool{}
	deadline := h.clock().Add(h.Budget)
	h.tryRuns(ctx, deadline)

	// If a large input of the warm-up stopped the hunt, it goes on with small ones. The
	// wait for that input is not counted, or a slow brute force would use up the budget.
	if h.isTooLarge(h.last.run, h.last.err) {
		h.skipped = h.last
		h.keepIfGivenUp(h.last.sample)
		h.last.err = nil
		h.tryRuns(ctx, deadline.Add(h.last.took))
	}
	if h.last.isFind() {
		return &h.last.sample, nil
	}
	return nil, h.last.err
}

// clock tells the time without that of the builds. The second build of --debug comes in
// the middle of a hunt, at the first large input.
func (h *hunter) clock() time.Time { return time.Now().Add(-h.grader.Workspace.BuildTime()) }

// tryRuns goes on from the next run up to the first find or error, and leaves the
// attempt at which it stopped in h.last. Attempts count in the order of the runs,
// and any that other jobs have made beyond that one are dropped. So the number of
// jobs does not affect the find.
func (h *hunter) tryRuns(ctx context.Context, deadline time.Time) {
	first := h.end.Runs
	try := func(ctx context.Context, i int) (_ *attempt, isLast bool) {
		if first+i > 0 && h.Budget > 0 && h.clock().After(deadline) {
			return nil, true
		}
		a := h.attempt(ctx, first+i)
		return &a, a.isFind() || a.err != nil
	}
	harness.InOrder(ctx, h.grader.Jobs, h.Runs-first, try, func(a *attempt) {
		if a == nil {
			return
		}
		h.last = *a
		h.end.Runs++
		if a.err == nil && a.input.Size > 0 {
			h.end.Largest = max(h.end.Largest, a.input.Size)
			h.end.Most = h.end.Most.Max(a.result.Run.Usage)
			h.distinct[[8]byte(a.input.Digest[:])] = true
			h.end.Distinct = len(h.distinct)
			h.hasReadInput = h.hasReadInput || !a.result.Unread
		}
		h.Screen.Progress("  %d inputs tried, of up to %d bytes", h.end.Runs, h.end.Largest)
	})
}

package grade

import (
	"context"
	"fmt"
	"io"
	"math"

	"judgekit/judge/internal/base/compare"
	"judgekit/judge/internal/base/proc"
	"judgekit/judge/internal/kind/interactive"
	"judgekit/judge/internal/problem"
)

// A decider is one way to decide a case. An error means that the judge could
// not do its job; whatever the solution does is a ruling.
type decider interface {
	decide(context.Context, trial) (ruling, error)
	fmt.Stringer
}

// A trial is one case, ready to be run.
type trial struct {
	input  Input
	answer *file // nil if the case has none
	runner Runner
	// run runs the solution, and hands read its output. read need not read all of it.
	run func(ctx context.Context, read func(io.Reader) error) (Run, error)
}

// A ruling is a decider's word on a case.
type ruling struct {
	run           Run
	verdict       Verdict
	message, hint string
	aside         string // follows the message, and whatever a crash adds to it
	difference    *compare.Difference
	dialogue      []interactive.Line
}

// failure rules on a run with a fault: a broken limit outranks a crash, and a
// crash outranks whatever is wrong with the output.
func failure(run Run) ruling {
	r := ruling{run: run, verdict: WA, message: run.Fault()}
	switch {
	case run.Broke == proc.CPULimit || run.Broke == proc.WallLimit:
		r.verdict = TLE
	case run.Broke == proc.MemoryLimit:
		r.verdict = MLE
	case run.Broke == proc.OutputLimit:
		r.verdict = OLE
	case run.Status != 0:
		r.verdict = RE
	}
	return r
}

// unchecked decides a case that has no expected output.
type unchecked struct{}

func (unchecked) String() string { return "unchecked" }

func (unchecked) decide(ctx context.Context, t trial) (ruling, error) {
	run, err := t.run(ctx, func(io.Reader) error { return nil })
	if run.Fault() != "" {
		return failure(run), err
	}
	return ruling{run: run, verdict: NA, message: "no expected output"}, err
}

// comparison decides by comparing the output with the expected one, as it comes.
type comparison struct{ compare.Rule }

func (c comparison) decide(ctx context.Context, t trial) (ruling, error) {
	var difference *compare.Difference
	run, err := t.run(ctx, func(output io.Reader) (err error) {
		difference, err = compare.Streams(t.answer.decoded(), output, c.Rule)
		if err != nil {
			return fmt.Errorf("comparing with %s: %w", t.answer.Name(), err)
		}
		return nil
	})
	if err != nil || run.Fault() != "" {
		return failure(run), err
	}
	if difference == nil {
		return ruling{run: run, verdict: AC}, nil
	}
	r := ruling{run: run, verdict: WA, message: difference.String(), difference: difference}
	if difference.OnlySpace {
		r.verdict = PE
	}
	r.hint = remedyHint(difference.Remedy)
	return r, nil
}

func remedyHint(remedy compare.Remedy) string {
	if remedy.Reordered {
		return "the words are the same in another order; if several answers are right, " +
			"the problem needs a checker, which new --checker starts"
	}
	values := problem.Values{}
	if remedy.Tokens {
		values["compare"] = string(compare.Tokens)
	}
	if remedy.IgnoreCase {
		values["ignoreCase"] = "true"
	}
	if remedy.Tolerance > 0 {
		values["tolerance"] = formatTolerance(remedy.Tolerance)
	}
	if len(values) == 0 {
		return ""
	}
	return passesWith(values)
}

func passesWith(values problem.Values) string { return "it would pass with " + values.Advice() }

// formatTolerance writes a power of ten as people do: 1e-6.
func formatTolerance(allowed float64) string { return fmt.Sprintf("1e%.0f", math.Log10(allowed)) }

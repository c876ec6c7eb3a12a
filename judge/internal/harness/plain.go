package harness

import (
	"context"
	"fmt"
	"io"

	"judgekit/judge/internal/base/compare"
	"judgekit/judge/internal/base/proc"
)

// Streams is the usual Runner. The input is the program's stdin, and the output
// is its stdout, which is read as it comes and never stored.
type Streams struct{}

// Run runs the trial's command as it stands.
func (Streams) Run(ctx context.Context, t *Trial, read func(io.Reader) error) (Result, error) {
	run, err := proc.Run(ctx, t.Command, read)
	return Ended(run, ""), err
}

// Diff is the usual Decider. It compares the output with the expected one under
// a rule. The Detail of a WA or a PE is the *compare.Difference.
type Diff compare.Rule

// Decide compares the output as it comes, in constant memory.
func (d Diff) Decide(ctx context.Context, t *Trial) (Result, error) {
	var difference *compare.Difference
	r, err := t.Run(ctx, func(output io.Reader) (err error) {
		difference, err = compare.Streams(t.Answer.Content(), output, compare.Rule(d))
		if err != nil {
			return fmt.Errorf("comparing with %s: %w", t.Answer.Name(), err)
		}
		return nil
	})
	switch {
	case err != nil || r.Verdict.Failed():
		// A crash or a broken limit outranks whatever is wrong with the output.
	case difference == nil:
		r.Verdict = AC
	case difference.OnlySpace:
		r.Verdict, r.Message, r.Detail = PE, difference.String(), difference
	default:
		r.Verdict, r.Message, r.Detail = WA, difference.String(), difference
	}
	return r, err
}

package grade

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"

	"judgekit/judge/internal/harness"
	"judgekit/judge/internal/problem"
)

// All judges the cases, and shows their results in order. One that fails later is shown again.
// The error is that of the first case that could not be judged, or that has changed.
func (g *Grader) All(ctx context.Context, cases []harness.Case, show func(Result)) (results []Result, err error) {
	// A result loses its texts once it has been shown. Keeping them would raise the
	// judge's own peak memory, and a solution's peak can only be measured above that.
	shown := func(r Result) Result {
		show(r)
		if err == nil && r.Verdict == harness.Error {
			err = fmt.Errorf("case %s: %s", r.Case.Name, r.Message)
		}
		r.Input, r.Expected, r.Output, r.Stderr, r.Detail = nil, nil, nil, nil, nil
		return r
	}
	several, hasOfferedChecker := g.severalHint(), false
	g.Cases(ctx, cases, g.Jobs, func(r harness.Result) {
		r = g.unlessChanged(r)
		if r.Verdict.Failed() && !overall(results).Failed() { // only the first failure is worth the wait
			r = g.Retrace(ctx, r)
		}
		explained := g.Explain(r)
		if explained.Hint == several { // it is about the whole problem, so once is enough
			if hasOfferedChecker {
				explained.Hint = ""
			}
			hasOfferedChecker = true
		}
		results = append(results, shown(explained))
	})

	if g.together != nil && overall(results) == harness.AC && ctx.Err() == nil {
		var r Result
		if r, err = g.inOneProcess(ctx, cases); r.Together {
			results[slices.Index(cases, r.Case)] = shown(r)
		}
	}

	// A later run may have changed an earlier case.
	for i, r := range results {
		if now := g.unlessChanged(r.Result); now.Verdict != r.Verdict {
			results[i] = shown(Result{Result: now})
		}
	}
	return results, cmp.Or(err, g.CheckCases()) // also those that were not selected
}

// CheckCases returns an error if one of the problem's cases has changed since the solution was built.
//
// A --cmd runs beside the cases, any program can reach one by its absolute path, and the
// user can save one at any time. The user must hear of that, since an answer may be lost.
func (g *Grader) CheckCases() error { return g.checkUnchanged(g.listing.Cases...) }

func (g *Grader) checkUnchanged(cases ...harness.Case) error {
	for _, file := range problem.Files(cases) {
		if g.before.HasChanged(file) {
			return errors.New(file + " changed while it was judged; check that it is as you want it, and judge again")
		}
	}
	return nil
}

// unlessChanged returns the result, or an Error if its case has changed: the verdict then proves nothing.
func (g *Grader) unlessChanged(r harness.Result) harness.Result {
	if err := g.checkUnchanged(r.Case); err != nil {
		return harness.Result{Case: r.Case, Verdict: harness.Error, Message: err.Error()}
	}
	return r
}

// inOneProcess judges the cases, which have passed alone, all in one process. It returns
// the WA of the first case that fails now, and else a zero Result.
func (g *Grader) inOneProcess(ctx context.Context, cases []harness.Case) (Result, error) {
	judge := g.Judge
	judge.Command.Limits.Memory = HelperLimits(g.Problem.Settings).Memory // all the cases share it

	// The cases go twice over, so that each comes after all the others and after itself.
	// A maximum that is never reset passes the answers 6 and 42, but not 6 after those.
	failure, err := g.together(ctx, judge, slices.Concat(cases, cases))
	if err != nil || failure.Verdict == "" {
		return Result{}, err
	}
	r := g.explain(Result{Result: failure, Together: true})
	r.Verdict = harness.WA
	r.Message = "passes alone, but not after earlier calls in one process: " + r.Message
	return r, nil
}

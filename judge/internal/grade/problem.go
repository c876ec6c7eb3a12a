package grade

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"

	"judgekit/judge/internal/base/proc"
	"judgekit/judge/internal/grade/guard"
	"judgekit/judge/internal/lang/compile"
	"judgekit/judge/internal/lang/source"
	"judgekit/judge/internal/problem"
)

// An Observer follows a problem as it is judged.
type Observer interface {
	Start(subject Subject, cases int)
	// Case is called in the order of the cases. It is called again for one that
	// passed alone, but fails in one process with the others.
	Case(Result)
}

// A Task is a solution and the cases to judge it on.
type Task struct {
	Problem       problem.Problem
	Solution      source.Submission
	All, Selected []problem.Case
}

// Problem judges the problem in dir. This is the path from folder to verdict.
func Problem(ctx context.Context, w *compile.Workspace, dir string, plan Plan, observer Observer) Outcome {
	p, err := problem.Load(dir, plan.Overrides)
	if err != nil {
		return Stopped(Describe(problem.At(dir), ""), err)
	}
	task, err := ListCases(p, plan.Cases)
	if err != nil {
		return Stopped(Describe(p, ""), err)
	}
	name, solution, err := plan.Solution(p)
	if err != nil {
		return Stopped(Describe(p, name), err)
	}
	task.Solution = solution
	return Judge(ctx, w, task, plan, observer)
}

// ListCases returns a task that lacks only its solution.
func ListCases(p problem.Problem, glob string) (Task, error) {
	listing, err := p.List()
	if err != nil {
		return Task{}, err
	}
	selected, err := listing.Select(glob)
	p.Warnings = slices.Concat(p.Warnings, listing.Warnings)
	return Task{Problem: p, All: listing.Cases, Selected: selected}, err
}

// Judge builds the task's solution and judges it.
func Judge(ctx context.Context, w *compile.Workspace, task Task, plan Plan, observer Observer) Outcome {
	g, err := New(ctx, w, task.Problem, task.Solution, Options{Debug: plan.Debug})
	if err != nil {
		return Stopped(Describe(task.Problem, task.Solution.Name), cmp.Or(interruption(ctx), err))
	}
	observer.Start(g.Subject, len(task.Selected))
	var results []Result
	harm, err := guard.Around(task.Problem, task.All, func(protected *guard.Guard) (err error) {
		results, err = g.cases(ctx, protected.Safe(task.Selected), plan.Jobs, observer)
		return cmp.Or(interruption(ctx), err)
	})

	outcome := Outcome{Subject: g.Subject, Verdict: overall(results), Harm: harm, Results: results}
	if harm != "" && !outcome.Verdict.Failed() {
		outcome.Verdict = WA
	}
	if err == nil && outcome.Verdict == NA {
		err = errors.New("nothing was checked: no case has an expected output")
	}
	if err != nil {
		outcome.Verdict, outcome.Message = Error, err.Error()
	}
	return outcome
}

func interruption(ctx context.Context) error {
	if ctx.Err() != nil {
		return errors.New("interrupted")
	}
	return nil
}

// cases judges the cases. The error is that of the first that could not be judged.
func (g *Grader) cases(ctx context.Context, cases []problem.Case, jobs int, observer Observer) ([]Result, error) {
	var results []Result
	var firstErr error
	record := func(r Result) Result {
		observer.Case(r)
		if r.Verdict == Error && firstErr == nil {
			firstErr = fmt.Errorf("case %s: %s", r.Case.Name, r.Message)
		}
		// It has been shown. Keeping it would swell the judge, and with it every memory figure.
		r.Evidence = Evidence{}
		return r
	}
	proc.ForgetPeak()
	judge := func(ctx context.Context, i int) (r Result, last bool) { return g.Case(ctx, cases[i]), false }
	InOrder(ctx, jobs, len(cases), judge, func(r Result) { results = append(results, record(r)) })

	if g.solution.Function == nil || len(cases) < 2 || overall(results) != AC || ctx.Err() != nil {
		return results, firstErr
	}
	i, changed, err := g.together(ctx, cases)
	if i >= 0 {
		results[i] = record(changed)
	}
	return results, err
}

// overall is the verdict of the first case that failed, else AC, or NA if
// nothing was checked.
func overall(results []Result) Verdict {
	verdict := NA
	for _, r := range results {
		if r.Verdict.Failed() {
			return r.Verdict
		}
		if r.Verdict == AC {
			verdict = AC
		}
	}
	return verdict
}

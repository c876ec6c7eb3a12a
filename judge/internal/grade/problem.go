package grade

import (
	"context"
	"errors"
	"fmt"

	"judgekit/judge/internal/build"
	"judgekit/judge/internal/problem"
)

// A Plan says how to judge problems.
type Plan struct {
	Candidate Candidate
	Overrides problem.Values
	Cases     string // a glob, or empty for all
	Jobs      int
}

// An Observer follows a problem as it is judged.
type Observer interface {
	Start(g *Grader, cases int)
	Case(Result)
}

// An Outcome is one judged problem.
type Outcome struct {
	Grader  *Grader
	Verdict Verdict
	Message string // why the verdict is CE or Error
	Results []Result
}

// Blame returns the verdict for an error that kept a solution from running.
func Blame(err error) Verdict {
	if errors.As(err, new(*build.CompileError)) {
		return CE
	}
	return Error
}

// Problem judges the problem in dir.
func Problem(ctx context.Context, workspace *build.Workspace, dir string, plan Plan, observer Observer) Outcome {
	var outcome Outcome
	if err := outcome.judge(ctx, workspace, dir, plan, observer); ctx.Err() != nil {
		outcome.Verdict, outcome.Message = Error, "interrupted"
	} else if err != nil {
		outcome.Verdict, outcome.Message = Blame(err), err.Error()
	}
	return outcome
}

func (o *Outcome) judge(ctx context.Context, workspace *build.Workspace, dir string, plan Plan, observer Observer) error {
	p, err := problem.Load(dir, plan.Overrides)
	if o.Grader = (&Grader{Problem: p}); err != nil {
		return err
	}
	cases, err := p.Cases()
	if err != nil {
		return err
	} else if len(cases) == 0 {
		return fmt.Errorf("no cases in %s; the add command stores one", dir)
	}
	if plan.Cases != "" {
		if cases, err = problem.Select(cases, plan.Cases); err != nil {
			return err
		}
	}
	if o.Grader, err = New(ctx, workspace, p, plan.Candidate); err != nil {
		return err
	}
	observer.Start(o.Grader, len(cases))
	o.Verdict = NA
	InOrder(ctx, plan.Jobs, len(cases), func(ctx context.Context, i int) (Result, bool) {
		return o.Grader.Case(ctx, cases[i]), false
	}, func(r Result) {
		observer.Case(r)
		if r.Verdict == Error && err == nil {
			err = fmt.Errorf("case %s: %s", r.Case.Name, r.Message)
		}
		if !o.Verdict.Failed() && r.Verdict != NA {
			o.Verdict = r.Verdict
		}
		// The texts have been shown. Keeping them would swell the judge, and
		// with it every memory figure.
		r.Input, r.Expected, r.Output, r.Difference, r.Run.Stderr.Head, r.Run.Stderr.Tail = nil, nil, nil, nil, nil, nil
		o.Results = append(o.Results, r)
	})
	if err == nil && o.Verdict == NA {
		return errors.New("nothing was checked: no case has an expected output")
	}
	return err
}

// Package grade takes a problem's folder and a Plan, and gives an Outcome: the
// problem's verdict, and a Result for each case. The harness judges each case.
// This package builds what the harness needs, and explains what it finds. It adds
// the verdicts that no single run can show: CE, the ERROR of a case whose file
// has changed, and the WA of a function that fails only after other calls.
//
// Start at Problem, which calls each step. plan.go says what to judge, build.go
// builds the solution and the helpers, kind.go plugs them into the harness, and command.go
// places a --cmd. cases.go judges, explain.go adds lines, and hints.go chooses a hint.
package grade

import (
	"context"
	"errors"
	"slices"

	"judgekit/judge/internal/harness"
	"judgekit/judge/internal/lang/compile"
	"judgekit/judge/internal/lang/source"
	"judgekit/judge/internal/problem"
)

// An Outcome is one judged problem, as far as the judging came.
type Outcome struct {
	Problem  problem.Problem
	Solution string  // the file or the command
	Grader   *Grader // nil unless the solution was built

	Verdict     harness.Verdict
	Err         error    // why the verdict is CE or Error
	Results     []Result // without their texts
	Hints       []string // advice after a failure, such as that the wrong file may have been judged
	Notes       []string // whole lines on what a pass does not prove
	Interrupted bool
}

// Stopped returns the outcome with the verdict for an error that ended the judging.
func (o Outcome) Stopped(err error) Outcome {
	o.Verdict, o.Err = Blame(err), err
	return o
}

// Count returns how many cases have a verdict.
func (o Outcome) Count(verdict harness.Verdict) (count int) {
	for _, r := range o.Results {
		if r.Verdict == verdict {
			count++
		}
	}
	return count
}

// Blame returns the verdict for an error that kept a solution from running.
func Blame(err error) harness.Verdict {
	if errors.As(err, new(*source.CompileError)) {
		return harness.CE
	}
	return harness.Error
}

// An Observer follows a problem as it is judged.
type Observer interface {
	Start(g *Grader, cases int)
	// Case is called in the order of the cases. It is called again for one that
	// fails later: in one process with the others, or because its file changes.
	Case(Result)
}

// Folder judges the problem in dir.
func Folder(ctx context.Context, w *compile.Workspace, dir string, plan Plan, observer Observer) Outcome {
	p, err := problem.Load(dir, plan.Overrides)
	if err != nil {
		return Outcome{Problem: problem.At(dir)}.Stopped(err)
	}
	return Problem(ctx, w, p, plan, observer)
}

// Problem lists a problem's cases, builds its solution, and judges it.
func Problem(ctx context.Context, w *compile.Workspace, p problem.Problem, plan Plan, observer Observer) (o Outcome) {
	var solution source.Submission
	defer func() {
		o.Interrupted = ctx.Err() != nil
		if o.Verdict != harness.AC && o.Solution != "" {
			o.Hints = plan.Hints(p, solution, o.Err)
		}
	}()
	o = Outcome{Problem: p, Solution: plan.Snapshot.Name}
	listing, err := p.List()
	if err != nil {
		return o.Stopped(err)
	}
	cases, err := listing.Select(plan.Cases)
	if err != nil {
		return o.Stopped(err)
	}
	if plan.Only != nil {
		cases = plan.Only
	}
	o.Problem.Warnings = slices.Concat(p.Warnings, listing.Warnings)

	o.Solution, _ = plan.SolutionName(p) // the next line gives the same error
	if solution, err = plan.Solution(p); err == nil {
		o.Grader, err = New(ctx, w, o.Problem, plan, solution, listing, cases)
	}
	if err != nil {
		return o.Stopped(unlessInterrupted(ctx, err))
	}
	o.Problem = o.Grader.Problem // with its further warnings
	observer.Start(o.Grader, len(cases))

	o.Results, err = o.Grader.All(ctx, cases, observer.Case)
	o.Verdict = overall(o.Results)
	slowest := slowestPass(o.Results)
	o.Notes = slices.Concat(o.Grader.Program.Notes, o.Grader.GraceNotes("case "+slowest.Case.Name, slowest.Run.CPU))
	if err == nil && o.Verdict == harness.NA {
		err = errors.New("nothing was checked: no case has an expected output")
	}
	if err = unlessInterrupted(ctx, err); err != nil {
		return o.Stopped(err)
	}
	return o
}

// unlessInterrupted returns err, or the interruption that has caused it.
func unlessInterrupted(ctx context.Context, err error) error {
	if ctx.Err() != nil {
		return errors.New("interrupted")
	}
	return err
}

// slowestPass returns the case that took the most time of those that passed.
func slowestPass(results []Result) (slowest Result) {
	for _, r := range results {
		if r.Verdict == harness.AC && r.Run.CPU > slowest.Run.CPU {
			slowest = r
		}
	}
	return slowest
}

// overall is the verdict of the first case that failed, else AC, or NA if
// nothing was checked.
func overall(results []Result) harness.Verdict {
	verdict := harness.NA
	for _, r := range results {
		if r.Verdict.Failed() {
			return r.Verdict
		}
		if r.Verdict == harness.AC {
			verdict = harness.AC
		}
	}
	return verdict
}

// Package grade takes a problem's folder and a Plan, and gives an Outcome: the
// problem's verdict, and a Result for each case. The harness judges each case.
// This package builds what the harness needs, and explains what it finds. It adds
// the verdicts that no single run can show: CE, and the WA of a solution that
// changes a case file or of a function that fails only after other calls.
//
// Start at Problem, which calls each step. plan.go says what to judge, build.go
// builds the solution and the helpers, kind.go plugs them into the harness, and
// explain.go adds lines and hints to the results.
package grade

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"

	"judgekit/judge/internal/grade/guard"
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
	Message     string   // why the verdict is CE or Error
	Harm        string   // what became of case files that the solution changed
	Results     []Result // without their texts
	Hints       []string // advice after a failure, such as that the wrong file may have been judged
	Notes       []string // whole lines on a pass that the home judge may not grant
	Interrupted bool
}

// Stopped returns the outcome with the verdict for an error that ended the judging.
func (o Outcome) Stopped(err error) Outcome {
	o.Verdict, o.Message = Blame(err), err.Error()
	return o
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
	// passed alone, but fails in one process with the others.
	Case(Result)
	Warn(warning string)
	// Status is told of a wait that the user may wonder at.
	Status(status string)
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
			o.Hints = plan.Hints(p, solution, o.Message)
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
	o.Problem.Warnings = slices.Concat(p.Warnings, listing.Warnings)
	warn := func(warning string) {
		o.Problem.Warnings = append(o.Problem.Warnings, warning)
		observer.Warn(warning)
	}

	o.Solution, _ = plan.SolutionName(p) // the next line gives the same error
	if solution, err = plan.Solution(p); err == nil {
		o.Grader, err = New(ctx, w, o.Problem, plan, solution, cases, warn)
	}
	if err != nil {
		return o.Stopped(unlessInterrupted(ctx, err))
	}
	o.Problem = o.Grader.Problem // with its further warnings
	observer.Start(o.Grader, len(cases))

	protected := guard.Guard{Problem: p, Cases: listing.Cases, Warn: warn, Status: observer.Status}
	judge := func() (err error) {
		cases = protected.Safe(cases...)
		o.Results, err = o.Grader.cases(ctx, cases, plan.Jobs, observer)
		return unlessInterrupted(ctx, err)
	}
	o.Harm, err = protected.Around(ctx, judge, func(ctx context.Context, mostJobs int) bool {
		// After an interruption, a case may have been started for each job beyond the last result.
		started := cases[:min(len(cases), len(o.Results)+plan.Jobs)]
		return o.Grader.repeats(ctx, started, o.Results, min(plan.Jobs, mostJobs))
	})
	o.Verdict = overall(o.Results)
	slowest := slowestPass(o.Results)
	o.Notes = o.Grader.GraceNotes("case "+slowest.Case.Name, slowest.Run.CPU)
	switch {
	case err != nil:
		return o.Stopped(err)
	case o.Harm != "" && !o.Verdict.Failed():
		o.Verdict = harness.WA
	case o.Verdict == harness.NA:
		return o.Stopped(errors.New("nothing was checked: no case has an expected output"))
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

// cases judges the cases. The error is that of the first that could not be judged.
func (g *Grader) cases(ctx context.Context, cases []harness.Case, jobs int, observer Observer) ([]Result, error) {
	var results []Result
	var firstErr error
	// A result loses its texts once it has been shown. Keeping them would raise the
	// judge's own peak memory, and a solution's peak can only be measured above that.
	show := func(r Result) Result {
		observer.Case(r)
		r.Input, r.Expected, r.Output, r.Stderr, r.Detail = nil, nil, nil, nil, nil
		return r
	}
	g.Cases(ctx, cases, jobs, func(r harness.Result) {
		if r.Verdict.Failed() && !overall(results).Failed() { // only the first failure is worth the wait
			r = g.Retrace(ctx, r)
		}
		results = append(results, show(g.Explain(r)))
		firstErr = cmp.Or(firstErr, errorOf(r))
	})
	if g.together == nil || len(cases) < 2 || overall(results) != harness.AC || ctx.Err() != nil {
		return results, firstErr
	}

	judge := g.Judge
	judge.Command.Limits.Memory = HelperLimits(g.Problem.Settings).Memory // all the cases share it
	r := g.Explain(g.together(ctx, judge, cases))
	if r.Verdict == harness.AC || r.Verdict == harness.Error {
		return results, errorOf(r.Result)
	}
	r.Verdict, r.Together = harness.WA, true
	r.Message = "passes alone, but not after the cases before it in one process: " + r.Message
	r.Hint = "LeetCode runs all cases in one process; reset each global variable at the start of a call"
	results[slices.Index(cases, r.Case)] = show(r)
	return results, nil
}

// repeats judges the cases once more, and reports whether they get the same verdicts as at first.
func (g *Grader) repeats(ctx context.Context, cases []harness.Case, first []Result, jobs int) bool {
	verdicts := Verdicts(ctx, g.Judge, cases, jobs)
	return slices.EqualFunc(first, verdicts, func(r Result, v harness.Verdict) bool { return r.Verdict == v || r.Together })
}

// Verdicts judges the cases without a report, and returns their verdicts in order.
func Verdicts(ctx context.Context, judge harness.Judge, cases []harness.Case, jobs int) (verdicts []harness.Verdict) {
	judge.Cases(ctx, cases, jobs, func(r harness.Result) {
		verdicts = append(verdicts, r.Verdict)
	})
	return verdicts
}

// errorOf returns why a case could not be judged, or nil if it could.
func errorOf(r harness.Result) error {
	if r.Verdict != harness.Error || r.Case.Name == "" {
		return r.Err()
	}
	return fmt.Errorf("case %s: %s", r.Case.Name, r.Message)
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

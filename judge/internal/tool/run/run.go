// Package run takes a problem and a plan, and runs the solution once on the
// judge's own streams, as a shell would. It gives the run's result, on which
// nothing has decided. Start at Solution.
package run

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"os"

	"judgekit/judge/internal/base/proc"
	"judgekit/judge/internal/base/text"
	"judgekit/judge/internal/grade"
	"judgekit/judge/internal/harness"
	"judgekit/judge/internal/lang/compile"
	"judgekit/judge/internal/problem"
	"judgekit/judge/internal/report"
)

// A Terminal is the user's side of a run.
type Terminal struct {
	Stdout io.Writer // for an output that the program writes to a file
	Notes  *report.Screen
	// LendKeys is called when Ctrl-C becomes the program's to act on.
	LendKeys func()
}

// Solution runs the solution on the plan's case or, if that names none, on
// stdin. Only the memory limit applies.
func Solution(
	ctx context.Context, w *compile.Workspace, p problem.Problem, plan grade.Plan, t Terminal,
) (harness.Result, error) {
	var r harness.Result
	listing, listErr := p.List()
	fed, err := caseToFeed(p, listing, plan.Cases)
	if err != nil {
		return r, errors.Join(err, listErr)
	}
	if listErr != nil && plan.Cases != "" { // a faulty case does not keep a person from typing
		t.Notes.Warn(listErr.Error())
	}
	solution, err := plan.Solution(p)
	if err != nil {
		return r, err
	}
	g, err := grade.BuildSolution(ctx, w, p, plan, solution, listing)
	if err != nil {
		return r, err
	}
	g.Command.Limits = proc.Limits{Memory: g.Command.Limits.Memory}
	g.Command.Stdin, g.Command.Stdout, g.Command.Stderr = os.Stdin, os.Stdout, os.Stderr
	g.Command.Foreground = true

	if fed.Input == "" && text.IsTerminal(os.Stdin) {
		t.Notes.Say("%s", g.Invitation)
	}
	if fed.Input == "" && g.ReadTyped != nil {
		fed.Input = w.NewPath()
		keep := func() (none struct{}, err error) { return none, text.WriteFile(fed.Input, g.ReadTyped(os.Stdin)) }
		if _, err := text.Await(ctx, keep); err != nil {
			return r, err
		}
	}
	t.LendKeys()
	r = g.Output(ctx, fed, func(output io.Reader) error {
		_, err := io.Copy(t.Stdout, output)
		return err
	})
	if r.Err() == nil {
		t.Notes.Run(r, g.Program.Warnings, g.FolderHint(r))
		t.Notes.SayAll(g.Program.Notes)
	}
	return r, cmp.Or(r.Err(), g.CheckCases())
}

// caseToFeed returns the input of the named case, and no case for an empty name.
func caseToFeed(p problem.Problem, listing problem.Listing, name string) (problem.Case, error) {
	if name == "" {
		return problem.Case{}, nil
	}
	if p.IsInteractive() {
		return problem.Case{}, errors.New("the case of an interactive problem is for the interactor; " +
			"test --case shows their dialogue, and without --case you play the interactor")
	}
	cases, err := listing.Select(name)
	if err == nil && len(cases) > 1 {
		err = fmt.Errorf("%q matches %d cases, but run takes one", name, len(cases))
	}
	if err != nil {
		return problem.Case{}, err
	}
	return problem.Case{Input: cases[0].Input}, nil
}

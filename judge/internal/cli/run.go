package cli

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"os"

	"judgekit/judge/internal/grade"
	"judgekit/judge/internal/grade/guard"
	"judgekit/judge/internal/problem"
	"judgekit/judge/internal/report"
	"judgekit/judge/internal/tool/run"
)

func defineRun(flags *flag.FlagSet) action {
	plan := definePlan(flags)
	defineUnpasted(flags, plan)
	flags.StringVar(&plan.Cases, "case", "", "feed it the case `NAME`, not what you type")

	return func(ctx context.Context, c *console, names []string) (status, error) {
		p, err := c.oneProblem(names, plan.Overrides)
		if err != nil {
			return broken, err
		}
		result, err := c.runLive(ctx, p, *plan)
		if err != nil && grade.Blame(err) == grade.CE {
			c.err.Fault(grade.CE, err.Error())
			return failed, nil
		}
		return result, err
	}
}

func (c *console) runLive(ctx context.Context, p problem.Problem, plan grade.Plan) (status, error) {
	listing, _ := p.List() // a faulty case does not keep a person from typing
	fed, err := caseToFeed(p, listing, plan.Cases)
	if err != nil {
		return broken, err
	}
	_, solution, err := plan.Solution(p)
	if err != nil {
		return broken, err
	}
	workspace, err := c.openWorkspace()
	if err != nil {
		return broken, err
	}
	defer workspace.Close()
	runner, err := grade.BuildSolution(ctx, workspace, p, solution, plan.Debug)
	if err != nil {
		return broken, err
	}
	if plan.Cases == "" && report.IsTerminal(os.Stdin) {
		c.err.Say("%s", invitation(p, runner))
	}

	var ran grade.Run
	harm, err := guard.Around(p, listing.Cases, func(protected *guard.Guard) (err error) {
		input := protected.Safe([]problem.Case{fed})[0].Input
		ran, err = run.Run(ctx, workspace, runner, input, run.Terminal{Stdout: c.stdout, Starting: c.lendKeys})
		return err
	})
	if harm != "" {
		c.err.Say("%s", harm)
	}
	if err != nil {
		return broken, err
	}
	c.err.Run(ran, runner.Program.Warnings)
	switch {
	case ran.Fault() == "" && harm == "":
		return passed, nil
	case c.keyPressed.Load() || ran.Signal == os.Interrupt:
		return interrupted, nil
	}
	return failed, nil
}

// caseToFeed returns no case for an empty name.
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
	return cases[0], nil
}

func invitation(p problem.Problem, runner grade.Runner) string {
	switch {
	case p.IsInteractive():
		return "You play the interactor. Ctrl-D ends its side."
	case runner.Function != nil:
		return "Type a value for each parameter."
	case p.InputFile != "":
		return "Type " + p.InputFile + ", and end it with Ctrl-D."
	}
	return "Type the input. Ctrl-D ends it."
}

// lendKeys leaves Ctrl-C to the program if a terminal sends it there too.
func (c *console) lendKeys() {
	c.programHasKeys.Store(report.IsTerminal(os.Stdin) || report.IsTerminal(os.Stderr))
}

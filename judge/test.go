package main

import (
	"context"
	"errors"
	"flag"

	"judgekit/judge/internal/grade"
	"judgekit/judge/internal/problem"
	"judgekit/judge/internal/report"
)

func defineTest(flags *flag.FlagSet) action {
	plan := definePlan(flags, true)
	flags.StringVar(&plan.Cases, "case", "", "judge only the cases that match `GLOB`")
	verbose := flags.Bool("v", false, "list every case")
	asJSON := defineJSON(flags)
	watching := flags.Bool("watch", false, "judge again after each save")

	return func(ctx context.Context, c *console, names []string) (status, error) {
		if *watching && *asJSON {
			return broken, errors.New("--json prints one document, so it cannot go with --watch")
		}
		var outcomes []grade.Outcome
		dirs, err := problem.Find(names, c.kit)
		if err == nil && *watching {
			c.watch(ctx, dirs, plan, *verbose)
		} else if err == nil {
			outcomes, err = c.test(ctx, c.screen(*asJSON), dirs, plan, *verbose)
		}
		if *asJSON {
			report.TestJSON(c.stdout, outcomes, err)
		}
		worst := passed
		for _, outcome := range outcomes {
			worst = max(worst, statusOf(outcome.Verdict))
		}
		return worst, err
	}
}

// test judges the problems one after another, and reports them on screen.
func (c *console) test(ctx context.Context, screen *report.Screen, dirs []string, plan *grade.Plan, verbose bool) ([]grade.Outcome, error) {
	workspace, err := c.openWorkspace()
	if err != nil {
		return nil, err
	}
	defer workspace.Close()
	var outcomes []grade.Outcome
	for _, dir := range dirs {
		screen.Progress("building %s", dir)
		view := &report.Test{Screen: screen, Verbose: verbose, Rerun: func(one problem.Case) string {
			return c.commandLine("test", dir, plan, "--case", one.Name)
		}}
		outcome := grade.Problem(ctx, workspace, dir, *plan, view)
		if outcomes = append(outcomes, outcome); ctx.Err() != nil {
			return outcomes, nil
		}
		view.End(outcome)
	}
	if len(outcomes) > 1 {
		screen.Summary(outcomes)
	}
	return outcomes, nil
}

package cli

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"strings"
	"time"

	"judgekit/judge/internal/base/text"
	"judgekit/judge/internal/grade"
	"judgekit/judge/internal/problem"
	"judgekit/judge/internal/report"
	"judgekit/judge/internal/tool/watch"
)

func defineTest(flags *flag.FlagSet) action {
	plan := definePlan(flags)
	defineUnpasted(flags, plan)
	defineJobs(flags, plan)
	flags.StringVar(&plan.Cases, "case", "", "judge only the cases that match `GLOB`")
	verbose := flags.Bool("v", false, "list every case, with its debug prints")
	asJSON := defineJSON(flags)
	watching := flags.Bool("watch", false, "judge again after each save")
	remember := flags.Bool("remember", false, "store the settings that these flags give in problem.json")

	return func(ctx context.Context, c *console, names []string) (status, error) {
		if *watching && *asJSON {
			return broken, errors.New("--json prints one document, so it cannot go with --watch")
		}
		var outcomes []grade.Outcome
		dirs, err := problem.Find(names, c.kit)
		if err == nil && *remember {
			err = c.remember(dirs, plan)
		}
		if err == nil && *watching {
			c.watch(ctx, dirs, *plan, *verbose)
		} else if err == nil {
			outcomes, err = c.test(ctx, c.screen(*asJSON), dirs, *plan, *verbose)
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

// remember moves the plan's settings into the problem's own.
func (c *console) remember(dirs []string, plan *grade.Plan) error {
	if len(dirs) > 1 {
		return errors.New("--remember takes one problem, not " + strings.Join(dirs, ", "))
	}
	if len(plan.Overrides) == 0 {
		c.err.Warn("no flag gives a setting, so there is nothing to remember")
		return nil
	}
	file, err := plan.Remember(dirs[0])
	if err != nil {
		return fmt.Errorf("nothing is remembered: %w", err)
	}
	c.err.Say("Stored %s in %s.", text.Command(plan.Overrides.Flags()...), file)
	plan.Overrides = nil
	return nil
}

// test judges the problems one after another, and reports them on screen.
func (c *console) test(
	ctx context.Context, screen *report.Screen, dirs []string, plan grade.Plan, verbose bool,
) ([]grade.Outcome, error) {
	var outcomes []grade.Outcome
	for _, dir := range dirs {
		workspace, err := c.openWorkspace()
		if err != nil {
			return nil, err
		}
		view := c.newReport(screen, dir, plan)
		view.Verbose = verbose
		outcome := grade.Folder(ctx, workspace, dir, plan, view)
		view.End(outcome)
		outcomes = append(outcomes, outcome)
		if ctx.Err() != nil {
			return outcomes, nil
		}
	}
	if len(outcomes) > 1 {
		screen.Summary(outcomes)
	}
	return outcomes, nil
}

// watch judges the problems after each save, until ctx ends.
func (c *console) watch(ctx context.Context, dirs []string, plan grade.Plan, verbose bool) {
	paths := func() watch.Paths { return watch.PathsOf(ctx, dirs, plan) }
	watch.Repeat(ctx, paths, func(ctx context.Context) {
		c.out.Clear()
		c.out.Say("Judging at %s", time.Now().Format(time.TimeOnly))
		if _, err := c.test(ctx, c.out, dirs, plan, verbose); err != nil {
			c.err.Say("judge: %v", err)
		} else if ctx.Err() == nil { // a run that was cut short has not shown which builds it needs
			c.workspace.TrimCache()
		}
		if ctx.Err() == nil {
			c.out.Say("Watching for changes. Ctrl-C stops.\n")
		}
	})
}

package cli

import (
	"context"
	"flag"
	"os"

	"judgekit/judge/internal/base/text"
	"judgekit/judge/internal/grade"
	"judgekit/judge/internal/harness"
	"judgekit/judge/internal/tool/run"
)

func defineRun(flags *flag.FlagSet) action {
	plan := definePlan(flags)
	defineUnpasted(flags, plan)
	flags.StringVar(&plan.Cases, "case", "", "feed it the case `NAME`, not what you type")

	return func(ctx context.Context, c *console, names []string) (status, error) {
		p, workspace, err := c.openProblem(names, plan.Overrides)
		if err != nil {
			return broken, err
		}
		terminal := run.Terminal{Stdout: c.stdout, Notes: c.err, LendKeys: c.lendKeys}
		r, err := run.Solution(ctx, workspace, p, *plan, terminal)
		switch {
		case grade.Blame(err) == harness.CE:
			c.err.Fault(err)
		case err != nil:
			return broken, err
		case !r.Verdict.Failed():
			return passed, nil
		case c.keyPressed.Load() || r.Run.Signal == os.Interrupt:
			return interrupted, nil
		}
		return failed, nil
	}
}

// lendKeys leaves Ctrl-C to the program if a terminal sends it there too.
func (c *console) lendKeys() {
	c.programHasKeys.Store(text.IsTerminal(os.Stdin) || text.IsTerminal(os.Stderr))
}

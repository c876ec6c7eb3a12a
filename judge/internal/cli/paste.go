package cli

import (
	"context"
	"flag"
	"fmt"
	"strings"

	"judgekit/judge/internal/base/text"
	"judgekit/judge/internal/report"
	"judgekit/judge/internal/tool/paste"
)

func definePaste(flags *flag.FlagSet) action {
	plan := definePlan(flags)
	defineJobs(flags, plan)
	toClipboard := flags.Bool("copy", false, "also put the text on the clipboard")
	whole := flags.Bool("whole", false, "print the whole program, even if the home judge takes a function")
	force := flags.Bool("force", false, "print the text although it fails; the exit status stays")

	return func(ctx context.Context, c *console, names []string) (status, error) {
		p, workspace, err := c.openProblem(names, plan.Overrides)
		if err != nil {
			return broken, err
		}
		newReport := func() *report.Test { return c.newReport(c.err, p.Dir, *plan) }
		request := paste.Request{Problem: p, Plan: *plan, Whole: *whole, Report: newReport}
		pasted, err := paste.Prepare(ctx, workspace, request)
		if err != nil || ctx.Err() != nil {
			return broken, err
		}

		result := statusOf(pasted.Verdict)
		for _, note := range pasted.Notes {
			c.err.Say("note: %s", note)
		}
		for _, fault := range pasted.Faults {
			c.err.Say("%s", fault)
			result = max(result, failed)
		}
		c.err.Hints(plan.NewerGoHints(p, strings.Join(pasted.Faults, "\n")))
		size := text.Count(len(pasted.Text), "byte")
		var done string
		switch {
		case result == passed && pasted.Passed == 0:
			done = "The text was only built, and passed only as a part of your program: " + size
		case result == passed:
			done = fmt.Sprintf("Ready to paste: %s, which passed %d of %s", size, pasted.Passed, text.Count(pasted.Cases, "case"))
		case !*force:
			c.err.Say("Not ready to paste.")
			return result, nil
		case pasted.Text == nil:
			c.err.Say("Not ready to paste, and there is no text for --force to print.")
			return result, nil
		default:
			done = "It did not pass, and is printed only because of --force: " + size
		}

		c.stdout.Write(pasted.Text)
		for _, note := range pasted.TextNotes {
			c.err.Say("note: %s", note)
		}
		if *toClipboard {
			if err := paste.Copy(ctx, pasted.Text); err != nil {
				return broken, err
			}
			c.err.Say("Copied to the clipboard.")
		}
		c.err.Say("%s. %s", done, p.URL)
		return result, nil
	}
}

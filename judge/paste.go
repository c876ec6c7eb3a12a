package main

import (
	"context"
	"flag"

	"judgekit/judge/internal/paste"
)

func definePaste(flags *flag.FlagSet) action {
	plan := definePlan(flags, false)
	toClipboard := flags.Bool("copy", false, "also put the text on the clipboard")
	whole := flags.Bool("whole", false, "print the whole file, even if the home judge takes a function")

	return func(ctx context.Context, c *console, names []string) (status, error) {
		p, err := c.oneProblem(names, plan.Overrides)
		if err != nil {
			return broken, err
		}
		file, err := plan.Candidate.Name(p)
		if err != nil {
			return broken, err
		}
		// The cases come first: type checking swells the judge, which would blur memory figures.
		outcomes, err := c.test(ctx, c.err, []string{p.Dir}, plan, false)
		if err != nil {
			return broken, err
		}
		result := statusOf(outcomes[0].Verdict)
		if result == broken {
			return broken, nil
		}
		submission, err := paste.Prepare(ctx, file, p.Settings, *whole)
		if err != nil || ctx.Err() != nil {
			return broken, err
		}
		for _, note := range submission.Notes {
			c.err.Say("note: %s", note)
		}
		for _, fault := range submission.Faults {
			c.err.Say("%s", fault)
			result = failed
		}
		if result != passed {
			c.err.Say("Not ready to paste.")
			return result, nil
		}
		c.stdout.Write(submission.Text)
		done := "Ready to paste"
		if *toClipboard {
			if err := paste.Copy(ctx, submission.Text); err != nil {
				return broken, err
			}
			done = "Copied to the clipboard"
		}
		c.err.Say("%s: %d bytes. %s", done, len(submission.Text), p.URL)
		return passed, nil
	}
}

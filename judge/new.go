package main

import (
	"context"
	"errors"
	"flag"
	"path/filepath"

	"judgekit/judge/internal/problem"
	"judgekit/judge/internal/text"
)

func defineNew(flags *flag.FlagSet) action {
	withHelpers := flags.Bool("stress", false, "add gen/ and brute/, also to an existing problem")
	templateFile := defineTemplate(flags)

	return func(_ context.Context, c *console, names []string) (status, error) {
		if len(names) != 1 {
			return broken, errors.New("new takes one NAME")
		}
		template, err := problem.LoadTemplate(*templateFile)
		if err != nil {
			return broken, err
		}
		dir := names[0]
		isProblem := filepath.IsLocal(dir) && problem.Is(dir)
		if !isProblem {
			if err := problem.CheckName(dir); err != nil {
				return broken, err
			}
		}
		if _, noSolution := (problem.Problem{Dir: dir}).Source("."); !*withHelpers || !isProblem && noSolution != nil {
			if err := problem.Create(dir, nil, template); err != nil {
				return broken, err
			}
			c.out.Say("Made %s. Store a sample with: %s", filepath.Join(dir, template.Name), text.Command(c.self, "add", dir))
		}
		if *withHelpers {
			made, err := problem.AddHelpers(dir)
			for _, file := range made {
				c.out.Say("Made %s, to fill in.", file)
			}
			if err != nil {
				return broken, err
			} else if len(made) == 0 {
				c.out.Say("%s already has gen and brute; nothing was changed.", dir)
			}
		}
		return passed, nil
	}
}

func defineTemplate(flags *flag.FlagSet) *string {
	return flags.String("template", "", "start from this source `FILE`, not the built-in main.go")
}

package cli

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"path/filepath"
	"slices"

	"judgekit/judge/internal/base/text"
	"judgekit/judge/internal/problem"
	"judgekit/judge/internal/tool/intake"
)

func defineNew(flags *flag.FlagSet) action {
	const also = " to fill in, also to an existing problem"
	forStress := flags.Bool("stress", false, "add gen/ and brute/"+also)
	checker := flags.Bool("checker", false, "add checker/"+also)
	interactor := flags.Bool("interactor", false, "add interactor/"+also)
	values := problem.Values{}
	flags.Func("function", "make a LeetCode problem, whose function or class is `FUNC`", func(name string) error {
		return values.Set("function", name)
	})
	templateFile := defineTemplate(flags)

	return func(ctx context.Context, c *console, names []string) (status, error) {
		if len(names) != 1 {
			return broken, errors.New("new takes one NAME")
		}
		template, err := loadTemplate(ctx, *templateFile, values["function"])
		if err != nil {
			return broken, err
		}
		var helpers []intake.Helper
		if *forStress {
			helpers = append(helpers, intake.Generator, intake.Brute)
		}
		if *checker {
			helpers = append(helpers, intake.Checker)
		}
		if *interactor {
			helpers = append(helpers, intake.Interactor)
		}
		return passed, c.newProblem(names[0], values, template, helpers)
	}
}

func (c *console) newProblem(
	dir string, values problem.Values, template intake.Template, helpers []intake.Helper,
) error {
	isProblem := filepath.IsLocal(dir) && problem.Is(dir)
	if !isProblem {
		// The name run is older than the command, so scripts may rely on it.
		names := namer()
		names.Commands = slices.DeleteFunc(names.Commands, func(name string) bool { return name == "run" })
		if err := names.Check(dir); err != nil {
			return err
		}
		if dir == "run" {
			c.err.Warn("in this folder, the word run will mean this problem and not the run command")
		}
	}
	_, noSolution := problem.At(dir).Solution()
	isStarted := isProblem || noSolution == nil
	if helpers == nil || !isStarted {
		if err := intake.Create(dir, values, template); err != nil {
			return err
		}
		solution := filepath.Join(dir, template.Name)
		c.out.Say("Made %s. Store a sample with: %s", solution, text.Command(c.self, "add", dir))
	}

	p, _ := problem.Load(dir, nil) // a faulty setting is no reason to refuse a helper
	if function := values["function"]; function != "" && function != p.Function {
		return fmt.Errorf("%s already exists; set its function in %s", dir, problem.SettingsFile)
	}
	for _, helper := range helpers {
		file, err := intake.AddHelper(dir, helper, p.Function)
		if err != nil {
			return err
		}
		if file == "" {
			c.out.Say("%s has files already; nothing was changed there.", filepath.Join(dir, string(helper)))
		} else {
			c.out.Say("Made %s, to fill in.", file)
		}
	}
	return nil
}

func defineTemplate(flags *flag.FlagSet) *string {
	return flags.String("template", "", "start from this source `FILE`, not the built-in main.go")
}

func loadTemplate(ctx context.Context, file, function string) (intake.Template, error) {
	if file == "" {
		return intake.DefaultTemplate(function), nil
	}
	source, err := readFile(ctx, file)
	return intake.OwnTemplate(file, source), err
}

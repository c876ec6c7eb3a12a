package cli

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"judgekit/judge/internal/base/text"
	"judgekit/judge/internal/problem"
	"judgekit/judge/internal/tool/intake"
)

func defineNew(flags *flag.FlagSet) action {
	const also = " to fill in, also to an existing problem"
	forStress := flags.Bool("stress", false, "add gen/ and brute/"+also)
	checker := flags.Bool("checker", false, "add checker/"+also)
	interactor := flags.Bool("interactor", false, "add interactor/"+also)
	like := flags.String("like", "", "start a fresh attempt at `PROBLEM`, with its settings, cases and helpers")
	values := defineSettings(flags)
	flags.Lookup("function").Usage = "make a LeetCode problem, whose function or class is `FUNC`"
	templateFile := defineTemplate(flags)

	return func(ctx context.Context, c *console, names []string) (status, error) {
		if len(names) != 1 {
			return broken, errors.New("new takes one NAME")
		}
		dir := names[0]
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

		// Helpers may go to a problem that exists, or to a solution with no cases yet.
		isProblem := problem.Is(dir)
		_, noSolution := problem.At(dir).Solution()
		adopts := values["function"] != "" && *like == "" && intake.CanAdopt(dir)
		if !isProblem && !adopts {
			err = c.checkName(dir, helpers != nil)
		}
		var made []string
		switch {
		case err != nil:
		case *like != "":
			err = c.newAttempt(ctx, dir, *like, values, template, *templateFile == "")
		case adopts:
			made, err = intake.Adopt(dir, values, template)
		case helpers == nil || !isProblem && noSolution != nil:
			err = intake.Create(dir, values, template)
			made = []string{filepath.Join(dir, template.Name)}
		default:
			// The problem exists, so new refuses settings. But a --function that only
			// repeats the problem's own function changes nothing, and is allowed.
			if p, _ := problem.Load(dir, nil); values["function"] == p.Function {
				delete(values, "function")
			}
			if len(values) > 0 {
				err = fmt.Errorf("%s already exists; change its settings with: %s", dir, rememberLine(dir, values))
			}
		}
		if err != nil {
			return broken, err
		}
		if made != nil {
			c.out.Say("Made %s. Store a sample with: %s", strings.Join(made, " and "), text.Command(self(), "add", dir))
		}
		return passed, c.addHelpers(dir, helpers)
	}
}

// checkName refuses a name that a new problem cannot have. With a helper's flag, the user may
// mean a problem that exists, since other commands take "a" for a-sum.
func (c *console) checkName(dir string, addsHelper bool) error {
	if err := namer().Check(dir); err != nil || !addsHelper {
		return err
	}

	// listen gives a contest's problems names such as a-sum, and a new a would hide that one.
	isUnlike := func(other string) bool { return !strings.HasPrefix(strings.ToLower(other), strings.ToLower(dir)+"-") }
	if alike := slices.DeleteFunc(problem.Below(filepath.Dir(dir)), isUnlike); len(alike) > 0 && text.IsMissing(dir) {
		const unclear = "there is no problem %s, so nothing was made; as the NAME, write %s to add to that problem, or ./%[1]s for a new one"
		return fmt.Errorf(unclear, dir, strings.Join(alike, " or "))
	}
	if meant, err := problem.Find([]string{dir}, c.kit); err == nil && problem.Is(meant[0]) {
		c.err.Say("note: %s is a new problem; to add to %s, write that as the NAME", dir, meant[0])
	}
	return nil
}

// newAttempt makes dir like another problem. With wantsStub, the solution starts as that
// problem's empty function or the default, and not as the given template.
func (c *console) newAttempt(
	ctx context.Context, dir, like string, values problem.Values, template intake.Template, wantsStub bool,
) error {
	original, err := c.oneProblem([]string{like}, values)
	if err != nil {
		return err
	}
	if !problem.Is(original.Dir) {
		return fmt.Errorf("%s is no problem: it has neither %s nor cases", original.Dir, problem.SettingsFile)
	}
	if wantsStub {
		template = intake.StubOf(original)
	}
	if err := intake.CreateLike(ctx, dir, original, values, template); err != nil {
		return err
	}
	c.out.Say("Made %s. Judge each save with: %s", filepath.Join(dir, template.Name), text.Command(self(), dir, "--watch"))
	return nil
}

func (c *console) addHelpers(dir string, helpers []intake.Helper) error {
	p, _ := problem.Load(dir, nil) // a faulty setting is no reason to refuse a helper
	for _, helper := range helpers {
		file, advice, err := intake.AddHelper(dir, helper, p.Function)
		if err != nil {
			return err
		}
		if file == "" {
			c.out.Say("%s has files already; nothing was changed there.", filepath.Join(dir, string(helper)))
		} else {
			c.out.Say("Made %s, to fill in. %s", file, advice)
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
	source, err := text.Await(ctx, func() ([]byte, error) { return os.ReadFile(file) }) // it may be a pipe
	return intake.OwnTemplate(file, source), err
}

package cli

import (
	"cmp"
	"errors"
	"flag"
	"os"
	"strconv"
	"strings"

	"judgekit/judge/internal/grade"
	"judgekit/judge/internal/lang/compile"
	"judgekit/judge/internal/problem"
	"judgekit/judge/internal/report"
)

// definePlan declares the flags of every command that runs a solution.
func definePlan(flags *flag.FlagSet) *grade.Plan {
	plan := &grade.Plan{JudgeCommand: self(), Overrides: defineSettings(flags)}
	defineCandidate(flags, plan, "solution", &plan.File, "use this source `FILE`, not the problem's own solution")
	return plan
}

// defineSettings declares the flags of the settings, unless their names are taken.
func defineSettings(flags *flag.FlagSet) problem.Values {
	values := problem.Values{}
	for _, setting := range problem.Table {
		set := func(value string) error { return values.Set(setting.Key, value) }
		switch {
		case setting.Flag == "" || flags.Lookup(setting.Flag) != nil:
		case setting.Type == problem.Boolean:
			flags.BoolFunc(setting.Flag, setting.Help, set)
		default:
			flags.Func(setting.Flag, setting.Help, set)
		}
	}
	return values
}

// self returns how the user starts the judge, for commands to copy.
func self() string { return cmp.Or(os.Getenv("JUDGE_SCRIPT"), os.Args[0]) }

func defineCandidate(flags *flag.FlagSet, plan *grade.Plan, name string, field *string, usage string) {
	flags.Func(name, usage, func(value string) error {
		*field = value
		switch {
		case value == "": // an unset shell variable must not judge something else
			return errors.New("it is empty")
		case plan.File != "" && plan.Command != "":
			return errors.New("use either --solution or --cmd")
		}
		return nil
	})
}

// defineUnpasted declares --cmd and --debug, which paste lacks: neither can be submitted.
func defineUnpasted(flags *flag.FlagSet, plan *grade.Plan) {
	defineCandidate(flags, plan, "cmd", &plan.Command, "use this `COMMAND`, started with no shell")
	flags.BoolVar(&plan.Debug, "debug", false, "build C, C++ and Rust with the checks that find a bug's line")
}

func defineJobs(flags *flag.FlagSet, plan *grade.Plan) {
	defineCount(flags, "j", &plan.Jobs, "run `N` programs at once (default: one a core, but one for a --cmd in the current folder)")
}

func defineJSON(flags *flag.FlagSet) *bool {
	return flags.Bool("json", false, "print one JSON document in place of the report")
}

func defineCount(flags *flag.FlagSet, name string, count *int, usage string) {
	flags.Func(name, usage, func(value string) (err error) {
		*count, err = strconv.Atoi(value)
		if err != nil || *count < 1 {
			return errors.New("want a whole number from 1 up")
		}
		return nil
	})
}

// rerunLine returns the command that shows a result again or, if that would
// tell more, with --debug.
func rerunLine(dir string, plan grade.Plan, r grade.Result) string {
	plan.Debug = plan.Debug || r.NeedsDebug
	switch {
	case !r.Together:
		return plan.CommandLine("test", dir, "--case", r.Case.Name)
	case plan.Cases != "":
		return plan.CommandLine("test", dir, "--case", plan.Cases)
	}
	return plan.CommandLine("test", dir)
}

// rememberLine returns the command that stores some settings in the problem in dir.
func rememberLine(dir string, values problem.Values) string {
	return grade.Plan{JudgeCommand: self()}.Advice(dir, values)
}

// newReport starts the report of one problem.
func (c *console) newReport(screen *report.Screen, dir string, plan grade.Plan) *report.Test {
	screen.Progress("building %s", dir)
	rerun := func(r grade.Result) string { return rerunLine(dir, plan, r) }
	return &report.Test{Screen: screen, Warnings: c.err, Selected: plan.Cases != "", Rerun: rerun}
}

// oneProblem loads the problem of a command that takes just one.
func (c *console) oneProblem(names []string, overrides problem.Values) (problem.Problem, error) {
	dirs, err := problem.Find(names, c.kit)
	if err != nil {
		return problem.Problem{}, err
	}
	if len(dirs) > 1 {
		return problem.Problem{}, errors.New("name one problem of these: " + strings.Join(dirs, ", "))
	}
	return problem.Load(dirs[0], overrides)
}

// openProblem is oneProblem for a command that builds something.
func (c *console) openProblem(names []string, overrides problem.Values) (problem.Problem, *compile.Workspace, error) {
	p, err := c.oneProblem(names, overrides)
	if err != nil {
		return p, nil, err
	}
	workspace, err := c.openWorkspace()
	return p, workspace, err
}

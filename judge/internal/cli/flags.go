package cli

import (
	"errors"
	"flag"
	"runtime"
	"slices"
	"strconv"
	"strings"

	"judgekit/judge/internal/base/text"
	"judgekit/judge/internal/grade"
	"judgekit/judge/internal/lang/compile"
	"judgekit/judge/internal/problem"
	"judgekit/judge/internal/report"
)

// definePlan declares the flags of every command that runs a solution.
func definePlan(flags *flag.FlagSet) *grade.Plan {
	plan := &grade.Plan{Overrides: problem.Values{}, Jobs: runtime.GOMAXPROCS(0)}
	defineCandidate(flags, plan, "solution", &plan.File, "use this source `FILE`, not the problem's own solution")
	for _, setting := range problem.Table {
		set := func(value string) error { return plan.Overrides.Set(setting.Key, value) }
		if setting.Type == problem.Boolean {
			flags.BoolFunc(setting.Flag, setting.Help, set)
		} else if setting.Flag != "" {
			flags.Func(setting.Flag, setting.Help, set)
		}
	}
	return plan
}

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

// defineUnpasted declares the flags for running what could not be submitted.
func defineUnpasted(flags *flag.FlagSet, plan *grade.Plan) {
	defineCandidate(flags, plan, "cmd", &plan.Command, "use this `COMMAND`, started with no shell")
	flags.BoolVar(&plan.Debug, "debug", false, "build C, C++ and Rust with the checks that find a bug's line")
}

func defineJobs(flags *flag.FlagSet, plan *grade.Plan) {
	defineCount(flags, "j", &plan.Jobs, "run `N` programs at once (default: one a core)")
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

// commandLine returns a command for the user to copy, which takes the problem
// in dir as the plan does.
func (c *console) commandLine(command, dir string, plan grade.Plan, more ...string) string {
	if strings.HasPrefix(dir, "-") {
		dir = "./" + dir
	}
	words := slices.Concat([]string{c.self, command, dir}, plan.Overrides.Flags())
	if plan.File != "" {
		words = append(words, "--solution", plan.File)
	}
	if plan.Command != "" {
		words = append(words, "--cmd", plan.Command)
	}
	words = append(words, more...)
	if plan.Debug {
		words = append(words, "--debug")
	}
	return text.Command(words...)
}

// rerunLine returns the command that shows a result again or, if that would
// tell more, with --debug.
func (c *console) rerunLine(dir string, plan grade.Plan, r grade.Result) string {
	plan.Debug = plan.Debug || r.NeedsDebug
	switch {
	case !r.Together:
		return c.commandLine("test", dir, plan, "--case", r.Case.Name)
	case plan.Cases != "":
		return c.commandLine("test", dir, plan, "--case", plan.Cases)
	}
	return c.commandLine("test", dir, plan)
}

// newReport starts the report of one problem.
func (c *console) newReport(screen *report.Screen, dir string, plan grade.Plan) *report.Test {
	screen.Progress("building %s", dir)
	rerun := func(r grade.Result) string { return c.rerunLine(dir, plan, r) }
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

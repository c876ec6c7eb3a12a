package main

import (
	"errors"
	"flag"
	"runtime"
	"slices"
	"strconv"
	"strings"

	"judgekit/judge/internal/grade"
	"judgekit/judge/internal/problem"
	"judgekit/judge/internal/text"
)

// definePlan declares the flags of every command that judges a solution.
func definePlan(flags *flag.FlagSet, allowCommand bool) *grade.Plan {
	plan := &grade.Plan{Overrides: problem.Values{}, Jobs: runtime.GOMAXPROCS(0)}
	candidate := func(name string, field *string, usage string) {
		flags.Func(name, usage, func(value string) error {
			if *field = value; value == "" { // an unset shell variable must not judge something else
				return errors.New("it is empty")
			} else if plan.Candidate.File != "" && plan.Candidate.Command != "" {
				return errors.New("use either --solution or --cmd")
			}
			return nil
		})
	}
	candidate("solution", &plan.Candidate.File, "use this source `FILE`, not the problem's own solution")
	if allowCommand {
		candidate("cmd", &plan.Candidate.Command, "judge this `COMMAND`, started with no shell")
	}
	defineCount(flags, "j", &plan.Jobs, "run `N` programs at once (default: one a core)")
	for key, usage := range map[string]string{
		"time":      "CPU time `LIMIT`, such as 2s or 400ms",
		"memory":    "memory `LIMIT`, such as 256MB",
		"compare":   "comparison `MODE`: exact, tokens or bytes",
		"tolerance": "absolute or relative `ERROR` allowed in numbers",
		"checker":   "source or program `FILE` that decides, as in testlib",
		"go":        "the home judge's Go `VERSION`, such as 1.14",
	} {
		flags.Func(key, usage, func(value string) error { return plan.Overrides.Set(key, value) })
	}
	return plan
}

func defineJSON(flags *flag.FlagSet) *bool {
	return flags.Bool("json", false, "print one JSON document in place of the report")
}

func defineCount(flags *flag.FlagSet, name string, count *int, usage string) {
	flags.Func(name, usage, func(value string) (err error) {
		if *count, err = strconv.Atoi(value); err != nil || *count < 1 {
			return errors.New("want a whole number from 1 up")
		}
		return nil
	})
}

// commandLine returns a command for the user to copy, which judges the problem
// in dir as the plan does.
func (c *console) commandLine(command, dir string, plan *grade.Plan, more ...string) string {
	if strings.HasPrefix(dir, "-") {
		dir = "./" + dir
	}
	var flags [][]string
	for key, value := range plan.Overrides {
		flags = append(flags, []string{"--" + key, value})
	}
	slices.SortFunc(flags, slices.Compare)
	if file := plan.Candidate.File; file != "" {
		flags = append(flags, []string{"--solution", file})
	} else if line := plan.Candidate.Command; line != "" {
		flags = append(flags, []string{"--cmd", line})
	}
	return text.Command(slices.Concat([]string{c.self, command, dir}, slices.Concat(flags...), more)...)
}

// oneProblem loads the problem of a command that takes just one.
func (c *console) oneProblem(names []string, overrides problem.Values) (problem.Problem, error) {
	dirs, err := problem.Find(names, c.kit)
	if err != nil {
		return problem.Problem{}, err
	} else if len(dirs) > 1 {
		return problem.Problem{}, errors.New("name one problem of these: " + strings.Join(dirs, ", "))
	}
	return problem.Load(dirs[0], overrides)
}

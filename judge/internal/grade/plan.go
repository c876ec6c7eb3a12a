package grade

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"judgekit/judge/internal/base/text"
	"judgekit/judge/internal/lang/source"
	"judgekit/judge/internal/problem"
)

// A Plan says how to judge problems.
type Plan struct {
	// What to judge: a text that has been read, a source file, a command, or else
	// the problem's own solution.
	Snapshot      source.Submission
	File, Command string

	JudgeCommand  string // how the user starts the judge, for commands to copy
	Overrides     problem.Values
	Cases         string         // a glob, or empty for all
	Only          []problem.Case // if set, judged instead of what Cases matches
	Jobs          int            // 0 unless the user has chosen a number
	Debug         bool           // build with checks, and run under a helper's limits
	MayUseStreams bool           // in place of named files, as a brute force may
}

// SolutionName returns the file or the command that the plan judges.
func (plan Plan) SolutionName(p problem.Problem) (string, error) {
	if name := cmp.Or(plan.Snapshot.Name, plan.File, plan.Command); name != "" {
		return name, nil
	}
	name, err := p.Solution()
	if err != nil {
		return "", fmt.Errorf("%w; name the solution with --solution or --cmd", err)
	}
	return name, nil
}

// Solution reads what the plan judges.
func (plan Plan) Solution(p problem.Problem) (source.Submission, error) {
	name, err := plan.SolutionName(p)
	switch {
	case err != nil || plan.Snapshot.Name != "":
		return plan.Snapshot, err
	case plan.Command != "":
		return source.Command(name)
	}
	return source.Read(name, source.Options{Function: p.Function, Go: p.Go})
}

// CommandLine returns a command for the user to copy, which takes the problem in
// dir as the plan does.
func (plan Plan) CommandLine(command, dir string, more ...string) string {
	if strings.HasPrefix(dir, "-") {
		dir = "./" + dir
	}
	words := slices.Concat([]string{plan.JudgeCommand, command, dir}, plan.Overrides.Flags())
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

// Bare returns the plan without its flags, for a command that takes none of them.
func (plan Plan) Bare() Plan { return Plan{JudgeCommand: plan.JudgeCommand} }

// Advice returns the command for a hint: it judges the problem in dir with more settings,
// and stores them with --remember.
func (plan Plan) Advice(dir string, more problem.Values) string {
	all := problem.Values{}
	maps.Copy(all, plan.Overrides)
	maps.Copy(all, more)
	plan.Overrides, plan.Debug = all, false
	return plan.CommandLine("test", dir, "--remember")
}

// Remember stores the plan's settings in the problem in dir, and returns the file.
// It stores nothing for a package that is refused, since a settings file would
// make the refusal a warning.
func (plan Plan) Remember(dir string) (string, error) {
	p, err := problem.Load(dir, plan.Overrides)
	if err != nil {
		return "", err
	}
	solution, _ := plan.Solution(p) // the judging reports these two
	listing, _ := p.List()
	if err := p.Admit(solution.Language, solution.Text, listing.Cases); err != nil {
		return "", err
	}
	return p.Remember(plan.Overrides)
}

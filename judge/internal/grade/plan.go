package grade

import (
	"fmt"

	"judgekit/judge/internal/lang/source"
	"judgekit/judge/internal/problem"
)

// A Plan says how to judge problems.
type Plan struct {
	// What to judge: a source file, a command, or else the problem's own solution.
	File, Command string

	Overrides problem.Values
	Cases     string // a glob, or empty for all
	Jobs      int
	Debug     bool
}

// SolutionName returns the file or the command that the plan judges.
func (plan Plan) SolutionName(p problem.Problem) (string, error) {
	if name := plan.File + plan.Command; name != "" {
		return name, nil
	}
	name, err := p.Solution()
	if err != nil {
		return "", fmt.Errorf("%w; name the solution with --solution or --cmd", err)
	}
	return name, nil
}

// Solution reads what the plan judges. Beside an error it returns the name, if
// there is one.
func (plan Plan) Solution(p problem.Problem) (name string, s source.Submission, err error) {
	if name, err = plan.SolutionName(p); err != nil {
		return "", s, err
	}
	if plan.Command != "" {
		s, err = source.Command(name)
	} else {
		s, err = source.Read(name, source.Options{Function: p.Function, Go: p.Go})
	}
	return name, s, err
}

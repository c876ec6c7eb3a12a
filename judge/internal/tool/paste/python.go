package paste

import (
	"context"
	_ "embed"
	"os"
	"slices"
	"strings"

	"judgekit/judge/internal/grade"
	"judgekit/judge/internal/lang/source"
)

//go:embed origins.py.txt
var originsScript string

// checkPythonImports refuses a solution that imports a module of the user's own,
// and notes each installed one. The solution has just passed.
//
// The text tells which modules it needs. It cannot tell where those lie, since a
// program may compute its search path, as with os.path.expanduser("~/lib"). So the
// cases run once more, inside a script that then asks Python.
func (j *job) checkPythonImports(ctx context.Context) error {
	grader := *j.outcome.Grader
	s := grader.Program.Submission
	modules := source.PythonImports(withoutOptionalBlocks(s.Text))
	if modules == nil {
		return nil
	}
	log := j.workspace.NewPath()
	grader.Command.Limits = grade.HelperLimits(j.Problem.Settings)
	args := grader.Command.Args
	python, solution := args[:len(args)-1], args[len(args)-1]
	grader.Command.Args = slices.Concat(python, []string{"-c", originsScript, solution, log}, modules)
	listing, _ := j.Problem.List() // they have just been judged
	if _, err := grader.All(ctx, listing.Cases, func(grade.Result) {}); err != nil {
		return err
	}

	origins, err := os.ReadFile(log)
	for _, line := range strings.Split(string(origins), "\n") {
		switch origin, what, _ := strings.Cut(line, " "); origin {
		case "own":
			j.refuseFile(s, what)
		case "installed":
			j.Note("%s is installed here and is no part of Python, so the home judge must have it", what)
		}
	}
	return err
}

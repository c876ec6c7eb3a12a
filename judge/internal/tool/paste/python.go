package paste

import (
	"context"
	_ "embed"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"judgekit/judge/internal/grade"
	"judgekit/judge/internal/grade/guard"
	"judgekit/judge/internal/harness"
	"judgekit/judge/internal/lang/source"
)

//go:embed origins.py.txt
var originsScript string

// checkPythonImports refuses a solution that imports a module of the user's own,
// and notes each installed one. The solution has passed, with this outcome.
//
// The text tells which modules it needs. It cannot tell where those lie, since a
// program may compute its search path, as with os.path.expanduser("~/lib"). So the
// cases run once more, inside a script that then asks Python.
func (j *job) checkPythonImports(ctx context.Context, passed grade.Outcome) error {
	s := passed.Grader.Program.Submission
	modules := source.PythonImports(withoutOptionalBlocks(s.Text))
	if modules == nil {
		return nil
	}
	log := filepath.Join(j.workspace.Dir, "origins")
	judge := passed.Grader.Judge
	judge.Command.Limits = grade.HelperLimits(j.Problem.Settings)
	args := judge.Command.Args
	python, solution := args[:len(args)-1], args[len(args)-1]
	judge.Command.Args = slices.Concat(python, []string{"-c", originsScript, solution, log}, modules)
	if err := j.runGuarded(ctx, judge); err != nil {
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

// runGuarded runs a program on every case, for its side effects. A change to a case file is WA.
func (j *job) runGuarded(ctx context.Context, judge harness.Judge) error {
	listing, _ := j.Problem.List() // they have just been judged
	view := j.Report()
	protected := guard.Guard{Problem: j.Problem, Cases: listing.Cases, Warn: view.Warn, Status: view.Status}
	run := func(ctx context.Context, jobs int) []harness.Verdict {
		return grade.Verdicts(ctx, judge, protected.Safe(listing.Cases...), jobs)
	}
	var first []harness.Verdict
	work := func() error {
		first = run(ctx, j.Plan.Jobs)
		return nil
	}
	again := func(ctx context.Context, mostJobs int) bool {
		return slices.Equal(first, run(ctx, min(j.Plan.Jobs, mostJobs)))
	}
	harm, err := protected.Around(ctx, work, again)
	if harm != "" {
		view.Screen.Say("%s", harm)
		j.Verdict = harness.WA
	}
	return err
}

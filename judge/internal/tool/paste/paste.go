// Package paste takes a problem's solution, and gives the one text to submit. It
// judges that very text, as the home judge would get it.
//
// Start at Prepare. golang.go merges a Go solution with gomerge. c.go makes a C or C++ text,
// and headers.go puts its headers in place. otherfiles.go refuses what cannot be merged.
// alone.go judges the text without the user's set-up. python.go and java.go find what
// else the home judge may lack.
package paste

import (
	"context"
	"path/filepath"

	"judgekit/judge/internal/base/text"
	"judgekit/judge/internal/grade"
	"judgekit/judge/internal/harness"
	"judgekit/judge/internal/lang"
	"judgekit/judge/internal/lang/compile"
	"judgekit/judge/internal/lang/source"
	"judgekit/judge/internal/problem"
	"judgekit/judge/internal/report"
	"judgekit/judge/internal/tool/paste/gomerge"
)

// A Request says what to paste.
type Request struct {
	Problem problem.Problem
	Plan    grade.Plan
	Whole   bool                // the whole program, even if the home judge takes a function
	Report  func() *report.Test // starts the report of one judging
}

// A Result is the text to paste, and what is known about it.
type Result struct {
	Text    []byte          // nil if there is none to be had
	Verdict harness.Verdict // of the first judging that did not pass, else AC
	Cases   int             // how many the problem has
	Passed  int             // how many the text itself has passed; 0 if it was only built
	// TextNotes are of use only to someone who gets the text.
	TextNotes []string
	gomerge.Remarks
}

// A job is one paste in progress.
type job struct {
	Request
	Result
	workspace *compile.Workspace
	outcome   grade.Outcome // of the latest judging
}

// Prepare makes and judges the text. The solution is read once, so a save
// meanwhile changes neither. An error means that the judge could not do its job.
func Prepare(ctx context.Context, w *compile.Workspace, request Request) (Result, error) {
	j := &job{Request: request, workspace: w}
	p := request.Problem
	name, err := j.Plan.SolutionName(p)
	if err != nil {
		return Result{}, err
	}
	if j.Text, err = text.ReadFile(name); err != nil {
		return Result{}, err
	}
	solution, err := source.FromText(name, j.Text, source.Options{Function: p.Function, Go: p.Go})
	switch {
	case err != nil:
		j.stop(name, err)
		err = nil
	case solution.Language == lang.Go:
		err = j.prepareGo(ctx, solution)
	case solution.Language.IsC():
		j.prepareC(ctx, solution)
	default:
		j.judgeAlone(ctx, solution, solution)
		j.refuseOtherFiles(solution)
		if solution.Language == lang.Java {
			j.noteJavaNames(solution)
		}
		if solution.Language == lang.Python && j.Verdict == harness.AC && j.Faults == nil {
			err = j.checkPythonImports(ctx)
		}
	}

	if j.Verdict == harness.AC {
		j.refuseInputFromDisk(ctx)
	}
	if j.outcome.Hints == nil { // after a failure, the report has shown these among its hints
		for _, hint := range j.Plan.PassedOver(p) {
			j.Note("%s", hint)
		}
	}
	if solution.Language != lang.Go && solution.Language != lang.None && p.Function != "" && !j.Whole {
		j.Note("the home judge takes only the function %s, but this is the whole file", p.Function)
	}
	if p.SourceLimit > 0 && int64(len(j.Text)) > p.SourceLimit {
		j.Fault("%s: the text is %d bytes, over the sourceLimit of %s", name, len(j.Text), text.Size(p.SourceLimit))
	}
	return j.Result, err
}

// judge judges a submission, reports on it, and makes its verdict the paste's.
func (j *job) judge(ctx context.Context, s source.Submission) {
	view, plan := j.Report(), j.Plan
	plan.Snapshot = s
	if s.Name == pastedName(s.Name) {
		view.Rerun = nil // no command judges this text
	}
	j.outcome = grade.Problem(ctx, j.workspace, j.Problem, plan, view)
	view.End(j.outcome)
	j.Verdict, j.Passed = j.outcome.Verdict, j.outcome.Count(harness.AC)
	j.Cases = max(j.Cases, len(j.outcome.Results)) // a later judging may leave some out
}

// stop reports an error that keeps a text from being judged.
func (j *job) stop(name string, err error) {
	outcome := grade.Outcome{Problem: j.Problem, Solution: name}.Stopped(err)
	j.Report().End(outcome)
	j.Verdict = outcome.Verdict
}

// pastedName is what reports call a text that was made from a source file.
func pastedName(source string) string { return "pasted-text" + filepath.Ext(source) }

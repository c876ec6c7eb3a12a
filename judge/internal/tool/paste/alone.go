package paste

import (
	"context"
	"io"
	"slices"

	"judgekit/judge/internal/base/text"
	"judgekit/judge/internal/grade"
	"judgekit/judge/internal/harness"
	"judgekit/judge/internal/lang/compile"
	"judgekit/judge/internal/lang/source"
	"judgekit/judge/internal/report"
)

// judgeAlone judges the text to paste as the home judge gets it. If it fails
// although the user's own source passes, a note says what may make the difference.
func (j *job) judgeAlone(ctx context.Context, own, pasted source.Submission) {
	pasted.Alone = true
	j.judge(ctx, pasted)
	if j.Verdict == harness.AC || j.Verdict == harness.Error {
		return
	}
	plan := j.Plan
	plan.Snapshot = own
	silent := report.NewScreen(io.Discard, nil)
	if grade.Problem(ctx, j.workspace, j.Problem, plan, &report.Test{Screen: silent, Warnings: silent}).Verdict == harness.AC {
		j.noteSetUp(own)
	}
}

// noteSetUp names both causes, since one failure and one pass cannot tell them apart.
func (j *job) noteSetUp(s source.Submission) {
	lacking := "your other files"
	isOnHomeJudge := func(flag string) bool { return slices.Contains(j.Problem.Macros(), flag) }
	setUp := slices.DeleteFunc(compile.SetUp(s.Language), isOnHomeJudge)
	if len(setUp) > 0 {
		lacking += " or " + text.Command(setUp...)
	}
	j.Note("it passed only with your own set-up: either it needs %s, which the home judge lacks, "+
		"or its result depends on chance, the clock or an unset variable", lacking)
}

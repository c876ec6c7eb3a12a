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
// although the user's own source passes, a note says what makes the difference.
func (j *job) judgeAlone(ctx context.Context, own, pasted source.Submission) {
	pasted.Alone = true
	j.judge(ctx, pasted)
	if j.Verdict == harness.AC || j.Verdict == harness.Error || !j.passes(ctx, own, "") {
		return
	}
	if j.Verdict == harness.CE || j.isSteady(ctx, own, pasted, j.outcome.Results) {
		j.noteSetUp(own)
	} else {
		j.Note("it passes on some runs and fails on others; does it depend on chance, the clock or an unset variable?")
	}
}

// isSteady reports whether, on the first case that failed, the pasted text fails
// every time and the user's own source passes every time. One failure and one pass
// prove nothing, since a solution that answers at random gives those too. By
// tossing a coin, it gets through these runs once in 65,536 times.
func (j *job) isSteady(ctx context.Context, own, pasted source.Submission, results []grade.Result) bool {
	const runs = 8
	cases := "" // all of them, if none fails by itself
	if i := slices.IndexFunc(results, func(r grade.Result) bool { return r.Verdict.Failed() && !r.Together }); i >= 0 {
		cases = results[i].Case.Name
	}
	always := func(s source.Submission, passes bool) bool {
		for range runs {
			if j.passes(ctx, s, cases) != passes {
				return false
			}
		}
		return true
	}
	return always(pasted, false) && always(own, true)
}

// passes judges a submission without a report. cases is as in a grade.Plan.
func (j *job) passes(ctx context.Context, s source.Submission, cases string) bool {
	plan := j.Plan
	plan.Snapshot, plan.Cases = s, cases
	silent := report.NewScreen(io.Discard, nil)
	outcome := grade.Problem(ctx, j.workspace, j.Problem, plan, &report.Test{Screen: silent, Warnings: silent})
	return outcome.Verdict == harness.AC
}

func (j *job) noteSetUp(s source.Submission) {
	lacking := "your other files"
	if setUp := compile.SetUp(s.Language); setUp != nil {
		lacking += " or " + text.Command(setUp...)
	}
	j.Note("it passes only with your own set-up; the home judge runs it in an empty folder, without %s", lacking)
}

package paste

import (
	"bytes"
	"context"
	"regexp"
	"slices"

	"judgekit/judge/internal/base/text"
	"judgekit/judge/internal/harness"
	"judgekit/judge/internal/lang/compile"
	"judgekit/judge/internal/lang/source"
	"judgekit/judge/internal/report"
)

// prepareC makes and judges the text of a C or C++ solution.
func (j *job) prepareC(ctx context.Context, solution source.Submission) {
	pasted, err := j.inlineHeaders(ctx, solution)
	if err != nil {
		headers := source.Includes(solution.Name, solution.Text, compile.SearchDirs(solution.Language))
		if slices.ContainsFunc(headers, text.IsFile) {
			j.Text = nil // it would lack those headers
		}
		// A build tells best why. If that passes, the user's macros made the difference.
		if j.judge(ctx, solution); j.Verdict == harness.AC {
			j.stop(solution.Name, err)
			j.noteSetUp(solution)
		}
		return
	}

	// The solution is first judged as it is, so that errors and warnings name its real lines.
	if isOneFile := bytes.Equal(pasted.Text, solution.Text); isOneFile {
		j.judgeAlone(ctx, solution, pasted)
	} else {
		j.judge(ctx, solution)
	}
	j.defineOnlineJudge(&pasted)
	j.Text = pasted.Text
	if j.Verdict != harness.AC {
		return
	}

	// The report of a pass shows no warnings, but this is the last chance to see them.
	for _, warning := range compile.WarningsAskedFor(j.outcome.Grader.Program.Warnings) {
		j.Note("%s", report.MessageLine(warning))
	}
	if isJudged := bytes.Equal(pasted.Text, solution.Text); !isJudged {
		pasted.Name = pastedName(solution.Name)
		j.judgeAlone(ctx, solution, pasted)
	}
}

// defineOnlineJudge has a text that names ONLINE_JUDGE define it too, where the home judge may
// not. A freopen under #ifndef ONLINE_JUDGE then stays off on any judge, as it has here.
func (j *job) defineOnlineJudge(s *source.Submission) {
	isMacroKnown := j.Problem.LacksOnlineJudge() || j.Problem.HasKnownBuild() // to be missing there, or to be defined
	code := source.WithoutComments(s.Language, s.Text)
	if isMacroKnown || !regexp.MustCompile(`\bONLINE_JUDGE\b`).MatchString(code) {
		return
	}

	// A precompiled <bits/stdc++.h> serves only if nothing comes before it.
	header := regexp.MustCompile(`(?s)` + compile.BeginsWithHeader + restOfLine + `\n`).Find(s.Text)
	const definition = "#ifndef ONLINE_JUDGE\n#define ONLINE_JUDGE 1\n#endif\n"
	s.Text = slices.Concat(header, []byte(definition), s.Text[len(header):])
	s.DefinesOnlineJudge = true
	j.TextNotes = append(j.TextNotes, "the text defines ONLINE_JUDGE at its top, since the home judge may not; submit the text, and not "+s.Name)
}

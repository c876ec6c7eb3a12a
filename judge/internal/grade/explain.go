package grade

import (
	"context"
	"fmt"
	"strings"
	"time"

	"judgekit/judge/internal/base/compare"
	"judgekit/judge/internal/base/proc"
	"judgekit/judge/internal/base/text"
	"judgekit/judge/internal/harness"
	"judgekit/judge/internal/kind/interactive"
	"judgekit/judge/internal/lang"
	"judgekit/judge/internal/lang/trace"
)

// A Result is the harness's, with all that helps a person to understand it.
type Result struct {
	harness.Result
	Hint   string       // what to set or try, if the judge has an idea
	Lines  []trace.Line // where the program crashed or was stopped, the innermost first
	Stderr []byte       // the end of it, without a trace that is in Lines
	// NeedsDebug is set if a build with checks would tell the line.
	NeedsDebug bool
	// Together is set if the case fails only in one process with the others.
	Together bool
}

// Retrace judges a case again, up to three times, if a Go program was stopped at a
// limit and could not tell where it was. That happens by chance, when the signal
// finds its goroutine on the way from one thread to another.
func (g *Grader) Retrace(ctx context.Context, r harness.Result) harness.Result {
	for range 3 {
		stderr := string(r.Run.Stderr.Tail)
		if !strings.Contains(stderr, "; stack unavailable") || g.Program.Sources.Read(stderr).Lines != nil {
			break
		}
		if again := g.Case(ctx, r.Case); again.Verdict == r.Verdict {
			r = again
		}
	}
	return r
}

// Explain adds the lines and the hint to one of the grader's results.
func (g *Grader) Explain(judged harness.Result) Result {
	r := Result{Result: judged, Stderr: proc.End(judged.Run.Stderr.Tail)}
	r.Run.Stderr = proc.Excerpt{}
	if !r.Verdict.Failed() {
		return r
	}

	crash := g.Program.Sources.Read(string(judged.Run.Stderr.Tail))
	r.Lines = crash.Lines
	if r.Lines != nil || r.Verdict.OutOfTimeOrMemory() {
		r.Stderr = proc.End([]byte(crash.Before))
	}
	// A WA with a trace means that one thread crashed, and the program went on.
	if crash.Headline != "" && (r.Verdict == harness.RE || r.Verdict == harness.WA && r.Lines != nil) {
		r.Message += fmt.Sprintf("; %.160s", crash.Headline)
	}
	language := g.Program.Submission.Language
	hasChecks := language.IsC() || language == lang.Rust
	r.NeedsDebug = r.Verdict == harness.RE && r.Lines == nil && hasChecks && !g.plan.Debug

	switch detail := r.Detail.(type) {
	case *compare.Difference:
		r.Hint = g.remedyHint(detail.Remedy)
	case compare.Remedy:
		r.Hint = g.remedyHint(detail)
	case interactive.Dialogue:
		if detail.Wait == interactive.BothWait {
			r.Hint = "flush the output after each line that the interactor must answer"
		}
		if detail.Aside != "" {
			r.Message += "\n" + detail.Aside
		}
	}

	// The sample itself may be at fault, and a looser comparison would then let a wrong solution pass.
	if r.Verdict == harness.PE && g.Problem.URL != "" && strings.HasPrefix(r.Case.Name, "sample-") {
		if r.Hint != mixedPrintingHint {
			r.Hint = ""
		}
		r.Hint += "\nprint just as the sample does, or compare the sample with the page: Competitive Companion may have trimmed its spaces"
	}
	if r.Verdict == harness.WA {
		r.Message += encodingRemark(judged)
	}

	// In a deep recursion, the innermost line is mere chance. The one that recurses says more.
	if line, recurses := crash.Recursion(); recurses && (r.Verdict == harness.MLE || crash.IsStackOverflow()) {
		r.Lines, r.Hint = []trace.Line{line}, "this line recurses deeply; is a base case missing?"
	}
	r.Hint = strings.TrimSpace(g.FolderHint(judged) + "\n" + strings.TrimSpace(r.Hint))
	if r.Hint == "" && hasChecks && g.plan.Debug {
		r.Hint = debugHint(language, r.Verdict, crash.Headline)
	}
	return r
}

// encodingRemark returns the end of a message if exactly one of the output and the
// expected output is not UTF-8. It looks at their starts, and at where they differ.
func encodingRemark(r harness.Result) string {
	expectedIsUTF8, outputIsUTF8 := text.IsUTF8(string(r.Expected)), text.IsUTF8(string(r.Output))
	if d, ok := r.Detail.(*compare.Difference); ok {
		expectedIsUTF8 = expectedIsUTF8 && text.IsUTF8(d.Expected.After)
		outputIsUTF8 = outputIsUTF8 && text.IsUTF8(d.Actual.After)
	}
	switch {
	case expectedIsUTF8 == outputIsUTF8 || len(r.Output) == 0:
		return ""
	case expectedIsUTF8:
		return "\nthe output is not UTF-8; is the source saved in another encoding, such as GBK?"
	}
	return "\nthe expected output is not UTF-8; is its file saved in another encoding, such as GBK?"
}

// GraceNotes returns a note if a run that took this much time has passed only by
// the extra time that Java gets. what names the run, as in "case 3".
func (g *Grader) GraceNotes(what string, took time.Duration) []string {
	grace := g.Program.Grace
	if grace == 0 || took <= g.Command.Limits.CPU-grace {
		return nil
	}
	const note = "note: %s took %d ms, and passes only by the extra %v that %s gets here; the home judge may not give that"
	return []string{fmt.Sprintf(note, what, took.Milliseconds(), grace, g.Program.Submission.Language)}
}

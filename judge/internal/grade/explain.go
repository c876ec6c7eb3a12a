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
func (g *Grader) Explain(judged harness.Result) Result { return g.explain(Result{Result: judged}) }

func (g *Grader) explain(r Result) Result {
	crash, isDeep := r.readStderr(g.Program.Sources)
	if !r.Verdict.Failed() {
		return r
	}
	r.NeedsDebug = r.Verdict == harness.RE && r.Lines == nil && g.hasChecks() && !g.plan.Debug
	if dialogue, _ := r.Detail.(interactive.Dialogue); dialogue.Aside != "" {
		r.Message += "\n" + dialogue.Aside
	}
	if r.Verdict == harness.WA {
		r.Message += encodingRemark(r.Result)
	}
	r.Hint = g.chooseHint(r, crash, isDeep)
	return r
}

// readStderr takes a failure's Lines and the cause of its crash out of the run's stderr, and
// leaves the rest in Stderr. isDeep says that it ran out of stack or memory in a recursion.
func (r *Result) readStderr(sources trace.Sources) (crash trace.Trace, isDeep bool) {
	stderr := r.Run.Stderr.Tail
	r.Stderr, r.Run.Stderr = proc.End(stderr), proc.Excerpt{}
	if !r.Verdict.Failed() {
		return trace.Trace{}, false
	}

	crash = sources.Read(string(stderr))
	r.Lines = crash.Lines
	if r.Lines != nil || r.Verdict.OutOfTimeOrMemory() {
		r.Stderr = proc.End([]byte(crash.Before))
	}
	// A WA with a trace means that one thread crashed, and the program went on.
	if crash.Headline != "" && (r.Verdict == harness.RE || r.Verdict == harness.WA && r.Lines != nil) {
		r.Message += fmt.Sprintf("; %.160s", crash.Headline)
	}

	// In a deep recursion, the innermost line is mere chance. The one that recurses says more.
	line, recurses := crash.Recursion()
	isDeep = recurses && (r.Verdict == harness.MLE || crash.IsStackOverflow())
	if isDeep {
		r.Lines = []trace.Line{line}
	}
	return crash, isDeep
}

// hasChecks reports whether --debug adds checks to the solution's language.
func (g *Grader) hasChecks() bool {
	language := g.Program.Submission.Language
	return language.IsC() || language == lang.Rust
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

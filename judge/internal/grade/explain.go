package grade

import (
	"fmt"
	"math"
	"strings"

	"judgekit/judge/internal/base/compare"
	"judgekit/judge/internal/base/proc"
	"judgekit/judge/internal/harness"
	"judgekit/judge/internal/kind/files"
	"judgekit/judge/internal/kind/interactive"
	"judgekit/judge/internal/lang"
	"judgekit/judge/internal/lang/trace"
	"judgekit/judge/internal/problem"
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

// Explain adds the lines and the hint to one of the grader's results.
func (g *Grader) Explain(judged harness.Result) Result {
	r := Result{Result: judged, Stderr: proc.End(judged.Run.Stderr.Tail)}
	r.Run.Stderr = proc.Excerpt{}
	if !r.Verdict.Failed() {
		return r
	}

	crash := g.Program.Sources.Read(string(judged.Run.Stderr.Tail))
	r.Lines = crash.Lines
	if r.Lines != nil || r.Verdict == harness.TLE || r.Verdict == harness.MLE {
		r.Stderr = proc.End([]byte(crash.Before))
	}
	// A trace without a crash is that of a thread that died alone.
	if crash.Headline != "" && (r.Verdict == harness.RE || r.Verdict == harness.WA && r.Lines != nil) {
		r.Message += fmt.Sprintf("; %.160s", crash.Headline)
	}
	language := g.Program.Submission.Language
	hasChecks := language.IsC() || language == lang.Rust
	r.NeedsDebug = r.Verdict == harness.RE && r.Lines == nil && hasChecks && !g.Program.Debug

	switch detail := r.Detail.(type) {
	case *compare.Difference:
		r.Hint = remedyHint(detail.Remedy)
	case compare.Remedy:
		r.Hint = remedyHint(detail)
	case interactive.Dialogue:
		if detail.BothWait {
			r.Hint = "flush the output after each line that the interactor must answer"
		}
		if detail.Aside != "" {
			r.Message += "\nthe interactor said: " + detail.Aside
		}
	}
	overflows := r.Verdict == harness.MLE || strings.Contains(strings.ToLower(crash.Headline), "overflow")
	if line, recurses := crash.Recursion(); recurses && overflows {
		r.Lines, r.Hint = []trace.Line{line}, "this line recurses deeply; is a base case missing?"
	}
	if r.Hint == "" && len(r.Output) == 0 && r.Verdict != harness.Error && g.mayUseFiles {
		if values := files.Suggest(g.Program.Submission, g.Problem.Settings); len(values) > 0 {
			r.Hint = "the solution opens a file by name; if the problem asks for that, use " + values.Advice()
		}
	}
	return r
}

// remedyHint names the settings under which a wrong output would pass, if any.
func remedyHint(remedy compare.Remedy) string {
	if remedy.Reordered {
		return "the words are the same in another order; if several answers are right, " +
			"the problem needs a checker, which new --checker starts"
	}
	values := problem.Values{}
	if remedy.Tokens {
		values["compare"] = string(compare.Tokens)
	}
	if remedy.IgnoreCase {
		values["ignoreCase"] = "true"
	}
	if remedy.Tolerance > 0 {
		values["tolerance"] = fmt.Sprintf("1e%.0f", math.Log10(remedy.Tolerance)) // as people write it
	}
	if remedy.Order != compare.SameOrder {
		values["order"] = string(remedy.Order)
	}
	if len(values) == 0 {
		return ""
	}
	return "it would pass with " + values.Advice()
}

package grade

import (
	"fmt"
	"strings"

	"judgekit/judge/internal/base/proc"
	"judgekit/judge/internal/lang"
	"judgekit/judge/internal/lang/trace"
	"judgekit/judge/internal/problem"
)

// result completes a ruling with all that helps to understand it.
func (g *Grader) result(c problem.Case, t trial, ruling ruling, output []byte) Result {
	r := Result{Case: c, Verdict: ruling.verdict, Message: ruling.message, Hint: ruling.hint, Usage: ruling.run.Usage}
	stderr := string(ruling.run.Stderr.Tail)
	if r.Verdict.Failed() {
		report := g.runner.Program.Sources.Read(stderr)
		g.explainCrash(&r, report)
		if r.Lines != nil || r.Verdict == TLE || r.Verdict == MLE {
			stderr = report.Before
		}
		couldUseFiles := g.solution.Function == nil && ruling.dialogue == nil
		if len(output) == 0 && r.Hint == "" && r.Verdict != Error && couldUseFiles {
			r.Hint = namedFilesHint(g.solution, g.Subject.Problem.Settings)
		}
	}
	if ruling.aside != "" {
		r.Message += "\n" + ruling.aside
	}
	r.Stderr = string(proc.End([]byte(stderr)))
	if r.Verdict != AC {
		r.Input, r.Expected, r.Output = t.input.Start(), t.answer.Start(), output
		r.Difference, r.Dialogue = ruling.difference, ruling.dialogue
	}
	return r
}

func (g *Grader) explainCrash(r *Result, report trace.Trace) {
	r.Lines = report.Lines
	// A trace without a crash is that of a thread that died alone.
	if report.Headline != "" && (r.Verdict == RE || r.Verdict == WA && r.Lines != nil) {
		r.Message += fmt.Sprintf("; %.160s", report.Headline)
	}
	overflows := r.Verdict == MLE || strings.Contains(strings.ToLower(report.Headline), "overflow")
	if line, recurses := report.Recursion(); recurses && overflows {
		r.Lines = []trace.Line{line}
		r.Hint = "this line recurses deeply; is a base case missing?"
	}
	hasChecks := g.solution.Language.IsC() || g.solution.Language == lang.Rust
	r.NeedsDebug = r.Verdict == RE && r.Lines == nil && hasChecks && !g.options.Debug
}

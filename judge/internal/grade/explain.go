package grade

import (
	"context"
	"fmt"
	"go/version"
	"math"
	"regexp"
	"slices"
	"strings"
	"time"

	"judgekit/judge/internal/base/compare"
	"judgekit/judge/internal/base/proc"
	"judgekit/judge/internal/base/text"
	"judgekit/judge/internal/harness"
	"judgekit/judge/internal/kind/files"
	"judgekit/judge/internal/kind/interactive"
	"judgekit/judge/internal/lang"
	"judgekit/judge/internal/lang/source"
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
	r.NeedsDebug = r.Verdict == harness.RE && r.Lines == nil && hasChecks && !g.Program.Debug

	switch detail := r.Detail.(type) {
	case *compare.Difference:
		r.Hint = g.remedyHint(detail.Remedy)
		isFromPage := g.Problem.URL != "" && strings.HasPrefix(r.Case.Name, "sample-")
		if isFromPage && detail.Remedy.Mode == compare.Lines {
			r.Hint = "compare this sample with the page: Competitive Companion trims the ends of a sample's lines"
		}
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
	if r.Verdict == harness.WA {
		r.Message += encodingRemark(judged)
	}
	if line, recurses := crash.Recursion(); recurses && (r.Verdict == harness.MLE || crash.IsStackOverflow()) {
		r.Lines, r.Hint = []trace.Line{line}, "this line recurses deeply; is a base case missing?"
	}
	printedNothing := len(r.Output) == 0 && r.Hint == ""
	r.Hint = strings.TrimSpace(g.FilesHint(g.plan, judged, printedNothing) + "\n" + r.Hint)
	if r.Hint == "" && hasChecks && g.Program.Debug {
		r.Hint = debugHint(language, r.Verdict, crash.Headline)
	}
	return r
}

// FilesHint returns a hint with the flags for named files, or "". The sign for it is a file
// that the run left in its folder. With printedNothing, a name in the source is enough.
func (g *Grader) FilesHint(plan Plan, r harness.Result, printedNothing bool) string {
	p := g.Problem
	left := slices.DeleteFunc(slices.Clone(r.Left), func(name string) bool { return name == p.InputFile || name == p.OutputFile })
	hasSign := len(left) > 0 || printedNothing
	if !hasSign || !g.mayUseFiles || r.Verdict == harness.Error {
		return ""
	}
	values := files.Suggest(g.Program.Submission, p.Settings)
	condition := "if the statement names files, as the solution does"
	if len(left) > 0 {
		if !slices.Contains(left, values["outputFile"]) {
			values["outputFile"] = left[0]
		}
		condition = "the solution left " + values["outputFile"] + " in its private folder, which is not kept; " +
			"if the statement names files, which --input-file and --output-file set"
	}
	if len(values) == 0 {
		return ""
	}
	return condition + ", run: " + plan.Advice(p.Dir, values)
}

// debugHint returns a hint for a failure that the checks of --debug may have caused, or "".
func debugHint(language lang.Language, verdict harness.Verdict, headline string) string {
	switch {
	case verdict == harness.TLE:
		return "the checks of --debug slow a program, at times by a lot; time it without them"
	case language.IsC() && (verdict == harness.WA || loadsUnsetValue(headline)):
		return "--debug fills unset variables with a pattern if it can; if this passes without it, look for one"
	}
	return ""
}

// loadsUnsetValue reports whether a sanitizer complains of a bool or an enum that holds
// the pattern of an unset variable, as in "load of value 254, which is not a valid value".
func loadsUnsetValue(headline string) bool {
	// A bool has one byte, and an enum four.
	patterns := []uint32{
		0xFE, 0xFEFEFEFE, // GCC's
		0xAA, 0xAAAAAAAA, // Clang's
		0xBE, 0xBEBEBEBE, // the heap's
	}
	return slices.ContainsFunc(patterns, func(pattern uint32) bool {
		return strings.Contains(headline, fmt.Sprintf("load of value %d,", pattern))
	})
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

// Hints returns advice for a solution that has failed, in case the judge did not do
// what the user meant: it may have taken the wrong file, too old a Go, or a bare
// function for a whole program. err is the compiler's, if s did not build.
func (plan Plan) Hints(p problem.Problem, s source.Submission, err error) []string {
	hints := plan.NewerGoHints(p, fmt.Sprint(err))
	if plan.File+plan.Command == "" {
		own, _ := p.Solution()
		for _, other := range p.OtherMains(own) {
			hints = append(hints, own+" was judged, and "+other+" beside it was not; delete one, or use --solution")
		}
	}
	switch {
	case s.Language != lang.Go:
	case !s.Go.HasMain && p.Function == "":
		hints = append(hints, s.Name+" has no func main; if the home judge calls a function, run: "+
			plan.Advice(p.Dir, problem.Values{"function": "NAME"}))
	case s.Go.HasMain && p.Function != "":
		hints = append(hints, fmt.Sprintf("%s has a func main, so it is taken for a whole program; "+
			"delete main to have the judge call %s", s.Name, p.Function))
	}
	return hints
}

var needsNewerGo = regexp.MustCompile(`requires go(1\.\d+).*(-lang was set|the home judge has)`)

// NewerGoHints returns a hint if the compiler or paste complains of code that is too
// new for the go setting. The hint has the first version that allows all of it.
func (plan Plan) NewerGoHints(p problem.Problem, complaints string) []string {
	var needed string
	for _, match := range needsNewerGo.FindAllStringSubmatch(complaints, -1) {
		if version.Compare("go"+match[1], "go"+needed) > 0 {
			needed = match[1]
		}
	}
	if needed == "" || p.Go == "" {
		return nil
	}
	advice := plan.Advice(p.Dir, problem.Values{"go": needed})
	return []string{fmt.Sprintf("if the home judge has Go %s or later, and not %s, run: %s", needed, p.Go, advice)}
}

// remedyHint names the settings under which a wrong output would pass, if any.
// Only the statement can tell whether they are right, so the condition comes first.
func (g *Grader) remedyHint(remedy compare.Remedy) string {
	if remedy.Reordered {
		return "if the statement allows several answers, such as these same words in another order, start a checker: " +
			Plan{JudgeCommand: g.plan.JudgeCommand}.CommandLine("new", g.Problem.Dir, "--checker")
	}
	values := problem.Values{}
	var allowances []string
	offer := func(applies bool, key, value, allowance string) {
		if applies {
			values[key] = value
			allowances = append(allowances, allowance)
		}
	}
	tolerance := fmt.Sprintf("1e%.0f", math.Log10(remedy.Tolerance)) // as people write it
	offer(remedy.Mode == compare.Lines, "compare", "lines", "white space at the end of a line")
	offer(remedy.Mode == compare.Tokens, "compare", "tokens", "any white space")
	offer(remedy.IgnoreCase, "ignoreCase", "true", "any letter case")
	offer(remedy.Tolerance > 0, "tolerance", tolerance, "an error of "+tolerance)
	offer(remedy.Order == compare.AnyOrder, "order", "any", "any order")
	offer(remedy.Order == compare.AnyNestedOrder, "order", "any-nested", "any order, also inside the inner lists")
	if allowances == nil {
		return ""
	}
	return "if the statement allows " + strings.Join(allowances, " and ") + ", run: " + g.plan.Advice(g.Problem.Dir, values)
}

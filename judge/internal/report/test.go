package report

import (
	"cmp"
	"errors"
	"fmt"
	"strings"

	"judgekit/judge/internal/base/proc"
	"judgekit/judge/internal/base/text"
	"judgekit/judge/internal/grade"
	"judgekit/judge/internal/harness"
	"judgekit/judge/internal/kind/interactive"
	"judgekit/judge/internal/lang/source"
)

// How much one problem shows without -v, so that a report stays short.
const (
	maxPassesListed = 5 // a problem with more cases lists no pass
	maxListed       = 10
	maxDetailed     = 2
)

// A Test reports one problem as its cases come in.
type Test struct {
	Screen   *Screen
	Warnings *Screen // shown even when JSON takes the report's place
	Verbose  bool
	Selected bool // the user chose the cases
	// Rerun, if set, returns the command that shows a result again.
	Rerun func(grade.Result) string

	cases, done       int
	failures, unknown int // so far; unknown counts NA
	hidden            int // of those, how many were not listed
	hasErred          bool
}

// Start prints what is judged, and under which limits.
func (t *Test) Start(g *grade.Grader, cases int) {
	t.cases = cases
	t.Screen.Heading(g)
	t.Warnings.WarnAll(g.Problem.Warnings)
	t.Screen.Progress("  0 of %d cases", cases)
}

// Case prints a result, as fully as there is room for.
func (t *Test) Case(r grade.Result) {
	t.done = min(t.done+1, t.cases)
	defer t.Screen.Progress("  %d of %d cases", t.done, t.cases)
	isAsked := t.Verbose || t.Selected && t.cases == 1
	stderrRows := blockRows
	if isAsked {
		stderrRows = askedRows
	}
	rerun := ""
	if t.Rerun != nil && r.Verdict != harness.AC {
		rerun = t.Rerun(r)
	}

	switch r.Verdict {
	case harness.AC:
		if t.Verbose || t.cases <= maxPassesListed {
			t.Screen.caseLine(r, r.Message)
		}
		if dialogue, ok := r.Detail.(interactive.Dialogue); ok && isAsked {
			t.Screen.block("dialogue", dialogueRows(dialogue.Lines))
		}
	case harness.NA:
		t.unknown++
		if t.Verbose || t.Selected && t.unknown <= maxDetailed {
			t.Screen.detail(r, stderrRows, rerun)
			return
		}
		if t.unknown <= maxListed {
			t.Screen.caseLine(r, fmt.Sprintf("%s; got %.40q", r.Message, strings.TrimSpace(string(r.Output))))
		} else {
			t.hidden++
		}
	default:
		t.failures++
		isFirstError := r.Verdict == harness.Error && !t.hasErred // which says why the problem cannot be judged
		t.hasErred = t.hasErred || isFirstError
		if t.failures <= maxDetailed || isFirstError {
			t.Screen.detail(r, stderrRows, rerun)
			return
		}
		if t.Verbose || t.failures <= maxListed {
			t.Screen.caseLine(r, strings.TrimPrefix(innermostLine(r)+": "+r.Message, ": "))
		} else {
			t.hidden++
		}
	}
	if isAsked {
		t.Screen.stderr(r.Stderr, stderrRows)
	}
}

// End prints the problem's verdict, unless the judging was interrupted.
func (t *Test) End(o grade.Outcome) {
	s := t.Screen
	if o.Interrupted {
		return
	}
	defer s.Hints(o.Hints)
	if o.Grader == nil { // it never started
		s.line("%s", s.paint(bold, text.Safe(cmp.Or(o.Solution, o.Problem.Dir))))
		s.Fault(o.Err)
		return
	}
	if t.hidden > 0 {
		s.line("      … and %d more; -v lists every case", t.hidden)
	}
	if t.failures > 0 || t.Verbose {
		s.compilerWarnings(o.Grader.Program.Warnings)
	}

	var most proc.Usage
	for _, r := range o.Results {
		most = most.Max(r.Run.Usage)
	}
	tally := fmt.Sprintf("%d of %s passed", o.Count(harness.AC), text.Count(t.cases, "case"))
	for _, v := range []harness.Verdict{harness.WA, harness.PE, harness.TLE, harness.MLE, harness.OLE, harness.RE, harness.NA} {
		if count := o.Count(v); count > 0 {
			tally += fmt.Sprintf(", %d %s", count, v)
		}
	}
	s.line("  %s %s  %s", s.badge(o.Verdict), tally, s.atMost(most))
	if o.Err != nil && !t.hasErred { // or that case has shown it
		s.message(o.Err.Error())
	}
	t.Warnings.SayAll(o.Notes)
}

func (s *Screen) atMost(most proc.Usage) string { return s.paint(dim, "at most "+usage(most)) }

// Hints prints hints, one a line.
func (s *Screen) Hints(hints []string) {
	for _, hint := range hints {
		s.labelled("hint", text.Safe(hint))
	}
}

func usage(used proc.Usage) string { return cpu(used) + " and " + memory(used) }

// Heading names what is judged, and under which limits.
func (s *Screen) Heading(g *grade.Grader) {
	p, limits, grace := g.Problem, g.Command.Limits, g.Program.Grace
	time := (limits.CPU - grace).String()
	if grace > 0 {
		time += fmt.Sprintf(" + %v for the JVM", grace)
	}
	terms := []string{time, text.Size(limits.Memory), g.Method}
	for _, file := range []string{p.InputFile, p.OutputFile} {
		if file != "" {
			terms = append(terms, file)
		}
	}
	name := g.Program.Submission.Name
	if !strings.HasPrefix(name, p.Dir) {
		name += " on " + p.Name()
	}
	about := text.Clip(text.Safe(p.Title), 40) + " (" + text.Safe(strings.Join(terms, ", ")) + ")"
	s.line("%s  %s", s.paint(bold, text.Safe(name)), s.paint(dim, strings.TrimSpace(about)))
}

// compilerWarnings shows the warnings of a build, if there were any.
func (s *Screen) compilerWarnings(warnings string) {
	if warnings != "" {
		s.line("  %s", s.paint(yellow, "The compiler warned:"))
		s.message(warnings)
	}
}

// Fault reports a CE, or an error that kept the judge from its job.
func (s *Screen) Fault(err error) {
	var complaint *source.CompileError
	if errors.As(err, &complaint) {
		s.line("  %s the build failed", s.badge(harness.CE))
		s.message(complaint.Output)
		s.message(complaint.HintLine())
	} else {
		s.line("  %s could not be judged", s.badge(harness.Error))
		s.message(err.Error())
	}
}

// Summary closes a report of several problems.
func (s *Screen) Summary(outcomes []grade.Outcome) {
	var failed []string
	for _, o := range outcomes {
		if o.Verdict != harness.AC {
			failed = append(failed, fmt.Sprintf("%s (%s)", text.Safe(o.Problem.Name()), o.Verdict))
		}
	}
	if len(failed) == 0 {
		s.line("%s", s.paint(green, fmt.Sprintf("All %d problems passed.", len(outcomes))))
		return
	}
	headline := fmt.Sprintf("%d of %d problems did not pass:", len(failed), len(outcomes))
	s.line("%s %s", s.paint(red, headline), strings.Join(failed, ", "))
}

// Run closes a live run with what it took, and with its fault and a hint if it has those.
func (s *Screen) Run(r harness.Result, warnings, hint string) {
	defer s.Hints(strings.Split(hint, "\n"))
	figures := s.paint(dim, "["+usage(r.Run.Usage)+"]")
	if !r.Verdict.Failed() {
		s.line("%s", figures)
		return
	}
	s.compilerWarnings(warnings)
	s.line("%s %s", figures, s.paint(red, text.Safe(r.Message)))
}

package report

import (
	"cmp"
	"fmt"
	"strings"

	"judgekit/judge/internal/base/proc"
	"judgekit/judge/internal/base/text"
	"judgekit/judge/internal/grade"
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
}

// Start prints what is judged, and under which limits.
func (t *Test) Start(subject grade.Subject, cases int) {
	t.cases = cases
	t.Screen.Heading(subject)
	t.Warnings.Warn(subject.Problem.Warnings...)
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
	if t.Rerun != nil && r.Verdict != grade.AC {
		rerun = t.Rerun(r)
	}

	switch r.Verdict {
	case grade.AC:
		if t.Verbose || t.cases <= maxPassesListed {
			t.Screen.caseLine(r, r.Message)
		}
	case grade.NA:
		t.unknown++
		if t.Verbose || t.Selected && t.unknown <= maxDetailed {
			t.Screen.detail(r, stderrRows, rerun)
			return
		}
		if t.unknown <= maxListed {
			t.Screen.caseLine(r, fmt.Sprintf("%s; got %.40q", r.Message, strings.TrimSpace(string(r.Output))))
		}
	default:
		t.failures++
		if t.failures <= maxDetailed {
			t.Screen.detail(r, stderrRows, rerun)
			return
		}
		if t.Verbose || t.failures <= maxListed {
			t.Screen.caseLine(r, strings.TrimPrefix(innermostLine(r)+": "+r.Message, ": "))
		}
	}
	if isAsked {
		t.Screen.stderr(r.Stderr, stderrRows)
	}
}

// End prints the problem's verdict.
func (t *Test) End(o grade.Outcome) {
	s := t.Screen
	if t.cases == 0 { // it never started
		s.line("%s", s.paint(bold, text.Safe(cmp.Or(o.Subject.Solution, o.Subject.Problem.Dir))))
		s.Fault(o.Verdict, o.Message)
		return
	}
	hidden := max(t.failures-maxListed, 0) + max(t.unknown-maxListed, 0)
	if hidden > 0 && !t.Verbose {
		s.line("      … and %d more; -v lists every case", hidden)
	}
	if t.failures > 0 || t.Verbose {
		s.compilerWarnings(o.Subject.Warnings)
	}

	var most proc.Usage
	counts := map[grade.Verdict]int{}
	for _, r := range o.Results {
		counts[r.Verdict]++
		most.CPU = max(most.CPU, r.Usage.CPU)
		if r.Usage.Memory > most.Memory {
			most.Memory, most.MemoryExact = r.Usage.Memory, r.Usage.MemoryExact
		}
	}
	tally := fmt.Sprintf("%d of %s passed", counts[grade.AC], text.Count(t.cases, "case"))
	for _, v := range []grade.Verdict{grade.WA, grade.PE, grade.TLE, grade.MLE, grade.OLE, grade.RE, grade.NA} {
		if counts[v] > 0 {
			tally += fmt.Sprintf(", %d %s", counts[v], v)
		}
	}
	s.line("  %s %s  %s", s.badge(o.Verdict), tally, s.paint(dim, "at most "+usage(most)))
	if counts[grade.Error] == 0 { // or that case has shown it
		s.message(o.Message)
	}
	s.message(o.Harm)
}

// Interrupted takes the place of End. It says only what the user must not miss.
func (t *Test) Interrupted(o grade.Outcome) { t.Screen.message(o.Harm) }

func usage(used proc.Usage) string { return cpu(used) + " and " + memory(used) }

// Heading names what is judged, and under which limits.
func (s *Screen) Heading(subject grade.Subject) {
	p := subject.Problem
	time := subject.Time.String()
	if subject.Grace > 0 {
		time += fmt.Sprintf(" + %v to start", subject.Grace)
	}
	terms := []string{time, text.Size(subject.Memory), subject.Method}
	for _, file := range []string{p.InputFile, p.OutputFile} {
		if file != "" {
			terms = append(terms, file)
		}
	}
	name := subject.Solution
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
func (s *Screen) Fault(verdict grade.Verdict, message string) {
	summary := "could not be judged"
	if verdict == grade.CE {
		summary = "the build failed"
	}
	s.line("  %s %s", s.badge(verdict), summary)
	s.message(message)
}

// Summary closes a report of several problems.
func (s *Screen) Summary(outcomes []grade.Outcome) {
	var failed []string
	for _, o := range outcomes {
		if o.Verdict != grade.AC {
			failed = append(failed, fmt.Sprintf("%s (%s)", text.Safe(o.Subject.Problem.Name()), o.Verdict))
		}
	}
	if len(failed) == 0 {
		s.line("%s", s.paint(green, fmt.Sprintf("All %d problems passed.", len(outcomes))))
		return
	}
	headline := fmt.Sprintf("%d of %d problems did not pass:", len(failed), len(outcomes))
	s.line("%s %s", s.paint(red, headline), strings.Join(failed, ", "))
}

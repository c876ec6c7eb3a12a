package report

import (
	"cmp"
	"fmt"
	"strings"

	"judgekit/judge/internal/grade"
	"judgekit/judge/internal/problem"
	"judgekit/judge/internal/proc"
	"judgekit/judge/internal/text"
)

// How much one problem shows without -v, so that a report stays short.
const (
	maxPassesListed = 5 // a problem with more cases lists no pass
	maxListed       = 10
	maxDetailed     = 2 // failures, and as many NA cases
)

// A Test reports one problem as its cases come in.
type Test struct {
	Screen  *Screen
	Verbose bool
	Rerun   func(problem.Case) string // the command that judges one case again

	cases, done            int
	shownFailures, shownNA int
}

// Start prints what is judged, and under which limits.
func (t *Test) Start(g *grade.Grader, cases int) {
	t.cases = cases
	t.Screen.Heading(g)
	t.Screen.Progress("  0 of %d cases", cases)
}

// Case prints a result, as fully as there is room for.
func (t *Test) Case(r grade.Result) {
	t.done++
	defer t.Screen.Progress("  %d of %d cases", t.done, t.cases)
	if r.Verdict == grade.AC {
		if t.Verbose || t.cases <= maxPassesListed {
			t.Screen.caseLine(r)
		}
		return
	}
	shown := &t.shownFailures
	if r.Verdict == grade.NA {
		shown = &t.shownNA
	}
	if *shown++; *shown <= maxDetailed {
		t.Screen.Detail(r, t.Rerun(r.Case))
	} else if *shown <= maxListed || t.Verbose {
		t.Screen.caseLine(r)
	}
}

// End prints the problem's verdict.
func (t *Test) End(o grade.Outcome) {
	s := t.Screen
	if t.cases == 0 { // it never started
		s.line("%s", s.paint(bold, text.Safe(cmp.Or(o.Grader.Name, o.Grader.Problem.Dir))))
		s.fault(o.Verdict, o.Message)
		return
	}
	if hidden := max(t.shownFailures-maxListed, 0) + max(t.shownNA-maxListed, 0); hidden > 0 && !t.Verbose {
		s.line("      … and %d more; -v lists every case", hidden)
	}
	var most proc.Result
	counts := map[grade.Verdict]int{}
	for _, r := range o.Results {
		counts[r.Verdict]++
		if most.CPU = max(most.CPU, r.Run.CPU); r.Run.Memory > most.Memory {
			most.Memory, most.MemoryExact = r.Run.Memory, r.Run.MemoryExact
		}
	}
	tally := fmt.Sprintf("%d of %s passed", counts[grade.AC], count(t.cases, "case"))
	for _, v := range []grade.Verdict{grade.WA, grade.PE, grade.TLE, grade.MLE, grade.OLE, grade.RE, grade.NA} {
		if counts[v] > 0 {
			tally += fmt.Sprintf(", %d %s", counts[v], v)
		}
	}
	s.line("  %s %s  %s", s.badge(o.Verdict), tally, s.paint(dim, "at most "+cpu(most)+" and "+memory(most)))
	if o.Message != "" && counts[grade.Error] == 0 {
		s.message(o.Message)
	}
}

// Heading names what is judged, and under which limits.
func (s *Screen) Heading(g *grade.Grader) {
	p := g.Problem
	limits := p.Time.String()
	if g.Solution.Grace > 0 {
		limits += fmt.Sprintf(" + %v to start", g.Solution.Grace)
	}
	limits += ", " + proc.Size(p.Memory) + ", "
	switch {
	case p.Checker != "":
		limits += "checker " + text.Safe(p.Checker)
	case p.Compare.Tolerance != nil:
		limits += fmt.Sprintf("tolerance %g", *p.Compare.Tolerance)
	default:
		limits += string(p.Compare.Mode)
	}
	name := g.Name
	if !strings.HasPrefix(name, p.Dir) {
		name += " on " + p.Name()
	}
	title := text.Clip(text.Safe(p.Title), 40)
	s.line("%s  %s", s.paint(bold, text.Safe(name)), s.paint(dim, strings.TrimSpace(title+" ("+limits+")")))
}

// fault reports a CE, or an error that kept the judge from its job.
func (s *Screen) fault(verdict grade.Verdict, message string) {
	summary := map[grade.Verdict]string{grade.CE: "the build failed", grade.Error: "could not be judged"}[verdict]
	s.line("  %s %s", s.badge(verdict), summary)
	s.message(message)
}

// Summary closes a report of several problems.
func (s *Screen) Summary(outcomes []grade.Outcome) {
	var failed []string
	for _, o := range outcomes {
		if o.Verdict != grade.AC {
			failed = append(failed, fmt.Sprintf("%s (%s)", text.Safe(o.Grader.Problem.Name()), o.Verdict))
		}
	}
	if len(failed) == 0 {
		s.line("%s", s.paint(green, fmt.Sprintf("All %d problems passed.", len(outcomes))))
	} else {
		s.line("%s %s", s.paint(red, fmt.Sprintf("%d of %d problems did not pass:", len(failed), len(outcomes))), strings.Join(failed, ", "))
	}
}

// caseLine shows a result in one line.
func (s *Screen) caseLine(r grade.Result) {
	s.line("  %s %s %s  %s", s.badge(r.Verdict), pad(text.Safe(r.Case.Name), 24),
		s.paint(dim, fmt.Sprintf("%8s %10s", cpu(r.Run), memory(r.Run))), text.Clip(text.Safe(r.Message), 60))
}

func cpu(run proc.Result) string { return fmt.Sprintf("%.0f ms", milliseconds(run.CPU)) }

func memory(run proc.Result) string {
	megabytes := fmt.Sprintf("%.1f MB", float64(run.Memory)/(1<<20))
	if run.Memory == 0 {
		return "unknown MB"
	} else if !run.MemoryExact {
		return "≤" + megabytes
	}
	return megabytes
}

func count(n int, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return fmt.Sprint(n, " ", noun)
}

func pad(safe string, columns int) string {
	return safe + strings.Repeat(" ", max(0, columns-text.Width(safe)))
}

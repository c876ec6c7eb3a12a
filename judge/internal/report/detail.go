package report

import (
	"bytes"
	"fmt"
	"strings"

	"judgekit/judge/internal/base/compare"
	"judgekit/judge/internal/base/proc"
	"judgekit/judge/internal/base/text"
	"judgekit/judge/internal/grade"
	"judgekit/judge/internal/harness"
	"judgekit/judge/internal/kind/interactive"
	"judgekit/judge/internal/lang/trace"
)

// These sizes fit an 80-column terminal.
const (
	blockRows, blockWidth = 10, 64
	askedRows             = 50 // of debug prints that the user asked to see
	shownLines            = 6  // of a trace
)

// detail shows why a case did not pass, with up to stderrRows of its debug prints.
func (s *Screen) detail(r grade.Result, stderrRows int, rerun string) {
	s.caseLine(r, "")
	s.message(r.Message)
	if r.Run.Wall == 0 {
		return // it never ran
	}
	s.codeLines(r.Lines)
	s.block("input", head(r.Input))
	switch detail := r.Detail.(type) {
	case *compare.Difference:
		s.difference(detail)
	case interactive.Dialogue:
		s.block("dialogue", dialogueRows(detail.Lines))
	default:
		if len(r.Expected) > 0 || r.Case.Answer != "" && r.Verdict != harness.WA {
			s.block("expected", head(r.Expected))
		}
		s.block("output", head(r.Output))
	}
	s.stderr(r.Stderr, stderrRows)
	s.Hints(strings.Split(r.Hint, "\n"))
	s.labelled("rerun", rerun)
	s.line("")
}

func (s *Screen) codeLines(lines []trace.Line) {
	label := "at"
	for _, line := range lines[:min(len(lines), shownLines)] {
		s.labelled(label, s.paint(bold, text.Safe(line.String()))+"  "+text.Clip(readable(line.Text), 100))
		label = "from"
	}
}

func dialogueRows(lines []interactive.Line) (rows []string) {
	if len(lines) == 0 {
		return []string{"(nothing was said)"}
	}
	if len(lines) > blockRows {
		rows, lines = []string{"…"}, lines[len(lines)-blockRows:]
	}
	const speakerWidth = len("interactor: ")
	for _, line := range lines {
		speaker := pad(line.Speaker+":", speakerWidth)
		rows = append(rows, speaker+text.Clip(readable(line.Text), blockWidth-speakerWidth))
	}
	return rows
}

// stderr shows the last rows of what a program printed there.
func (s *Screen) stderr(printed []byte, most int) {
	if len(bytes.TrimSpace(printed)) == 0 {
		return
	}
	all := rows(strings.TrimRight(string(printed), "\n"))
	if len(all) > most+1 {
		all = append([]string{"…"}, all[len(all)-most:]...)
	}
	s.block("stderr", all)
}

// message shows the start of a message of any length.
func (s *Screen) message(message string) {
	if message == "" {
		return
	}
	for i, line := range strings.Split(message, "\n") {
		if i < 2*blockRows {
			s.line("      %s", MessageLine(line))
		} else if i == 2*blockRows {
			s.line("      …")
		}
	}
}

// MessageLine returns as much of a message's line as is shown.
func MessageLine(line string) string { return text.Clip(readable(line), 300) }

// labelled prints one safe row, unless it is empty.
func (s *Screen) labelled(label, row string) {
	if row != "" {
		s.block(label, []string{row})
	}
}

func (s *Screen) block(label string, rows []string) {
	for _, row := range rows {
		s.line("      %s %s", s.paint(dim, pad(label, 8)), row)
		label = ""
	}
}

func readable(line string) string {
	return text.Safe(strings.ReplaceAll(strings.TrimSuffix(line, "\r"), "\t", "    "))
}

// rows breaks text into safe rows that fit a block.
func rows(data string) (rows []string) {
	for _, line := range strings.Split(strings.TrimSuffix(data, "\n"), "\n") {
		row, rest := text.Cut(readable(line), blockWidth)
		rows = append(rows, row)
		for rest != "" {
			row, rest = text.Cut(rest, blockWidth)
			rows = append(rows, row)
		}
	}
	return rows
}

// head returns the first rows of a text.
func head(data []byte) []string {
	if len(data) == 0 {
		return []string{"(empty)"}
	}
	all := rows(string(data[:min(len(data), proc.ExcerptSize)]))
	if len(all) > blockRows+1 {
		return append(all[:blockRows], "…")
	}
	return all
}

// caseLine shows a result in one line, which ends with the start of a remark.
func (s *Screen) caseLine(r grade.Result, remark string) {
	figures := s.paint(dim, fmt.Sprintf("%8s %10s", cpu(r.Run.Usage), memory(r.Run.Usage)))
	remark, _, _ = strings.Cut(remark, "\n")
	name := pad(text.Safe(r.Case.Name), 24)
	s.line("  %s %s %s  %s", s.badge(r.Verdict), name, figures, text.Clip(text.Safe(remark), 60))
}

func cpu(used proc.Usage) string { return fmt.Sprintf("%.0f ms", milliseconds(used.CPU)) }

func memory(used proc.Usage) string {
	megabytes := fmt.Sprintf("%.1f MB", float64(used.Memory)/(1<<20))
	switch {
	case used.Memory == 0:
		return "unknown MB"
	case !used.MemoryExact:
		return "≤" + megabytes
	}
	return megabytes
}

package report

import (
	"cmp"
	"fmt"
	"strings"
	"unicode/utf8"

	"judgekit/judge/internal/compare"
	"judgekit/judge/internal/grade"
	"judgekit/judge/internal/proc"
	"judgekit/judge/internal/text"
)

// These sizes fit an 80-column terminal.
const (
	blockRows, blockWidth = 10, 64
	sideWidth, sideRows   = 28, 2 // of one side of a difference, and around its line
)

// Detail shows why a case did not pass.
func (s *Screen) Detail(r grade.Result, rerun string) {
	message := r.Message
	r.Message = ""
	s.caseLine(r)
	s.message(message)
	if r.Run.Wall == 0 {
		return // it never ran
	}
	s.block("input", head(string(r.Input)))
	if r.Difference != nil {
		s.difference(r.Difference)
	} else {
		if r.Case.Answer != "" {
			s.block("expected", head(string(r.Expected)))
		}
		s.block("output", head(string(r.Output)))
	}
	s.stderr(r.Run)
	s.block("rerun", []string{rerun})
	s.line("")
}

func (s *Screen) stderr(run proc.Result) {
	if all := rows(strings.TrimRight(string(run.Stderr.Tail), "\n")); len(all) > blockRows+1 {
		s.block("stderr", append([]string{"…"}, all[len(all)-blockRows:]...))
	} else if len(run.Stderr.Tail) > 0 {
		s.block("stderr", all)
	}
}

// message shows the start of a message of any length.
func (s *Screen) message(message string) {
	for i, line := range strings.Split(message, "\n") {
		if i == 2*blockRows {
			s.line("      …")
			break
		} else if message != "" {
			s.line("      %s", text.Clip(readable(line), 300))
		}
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
		for row, rest := text.Cut(readable(line), blockWidth); ; row, rest = text.Cut(rest, blockWidth) {
			if rows = append(rows, row); rest == "" {
				break
			}
		}
	}
	return rows
}

func head(data string) []string {
	if data == "" {
		return []string{"(empty)"}
	}
	all := rows(data[:min(len(data), proc.ExcerptSize)])
	if len(all) > blockRows+1 {
		return append(all[:blockRows], "…")
	}
	return all
}

// difference shows expected beside actual, with the lines that differ level.
func (s *Screen) difference(d *compare.Difference) {
	want, got := s.side(d.Expected, green), s.side(d.Actual, red)
	s.line("      %s", s.paint(dim, pad("expected", sideWidth+9)+"actual"))
	for i := range want {
		if want[i] != "" || got[i] != "" {
			s.line("      %s %s", cmp.Or(want[i], pad("", sideWidth+8)), got[i])
		}
	}
}

// side returns one side's rows, each of full width or empty: the lines before,
// the line itself, its marker, and the lines after.
func (s *Screen) side(p compare.Place, highlight style) (rows [2*sideRows + 2]string) {
	before, after := strings.SplitAfter(p.Before, "\n"), strings.SplitAfter(p.After, "\n")
	row := func(number int, plain, marked string) string {
		marked = text.Clip(marked, sideWidth-text.Width(plain))
		return s.paint(dim, fmt.Sprintf("%7d ", number)) + plain + s.paint(highlight, marked) +
			strings.Repeat(" ", max(0, sideWidth-text.Width(plain+marked)))
	}
	for distance := 1; distance <= sideRows; distance++ {
		// The oldest line that was kept is whole only if it is the first.
		if i := len(before) - 1 - distance; i > 0 || i == 0 && p.Line-distance == 1 && len(p.Before) < compare.Window-utf8.UTFMax {
			rows[sideRows-distance] = row(p.Line-distance, text.Clip(visible(before[i]), sideWidth), "")
		}
		if distance < len(after) && after[distance] != "" {
			rows[sideRows+1+distance] = row(p.Line+distance, text.Clip(visible(after[distance]), sideWidth), "")
		}
	}
	lead, rest := visible(before[len(before)-1]), visible(after[0])
	if len(after) == 1 && !p.Cut {
		rest += "(end)"
	}
	if room := sideWidth - min(text.Width(rest), sideWidth/2); text.Width(lead) > room {
		for chars := []rune(lead); text.Width(lead) > room; chars = chars[1:] {
			lead = "…" + string(chars)
		}
	}
	rows[sideRows] = row(p.Line, lead, rest)
	indent := 8 + text.Width(lead)
	rows[sideRows+1] = strings.Repeat(" ", indent) + s.paint(highlight, "^") + strings.Repeat(" ", max(0, sideWidth+7-indent))
	return rows
}

// visible shows white space too.
func visible(line string) string {
	return text.Safe(strings.NewReplacer(" ", "·", "\n", "↵").Replace(line))
}

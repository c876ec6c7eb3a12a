package report

import (
	"cmp"
	"fmt"
	"strings"

	"judgekit/judge/internal/base/compare"
	"judgekit/judge/internal/base/text"
)

// Two sides of these sizes fit an 80-column terminal.
const (
	numberWidth = 8 // of a line's number, with the space after it
	sideWidth   = 28
	sideRows    = 2 // shown before the line that differs, and after it
)

// difference shows expected beside actual, with the two lines that differ in one row.
func (s *Screen) difference(d *compare.Difference) {
	want, got := s.side(d.Expected, green), s.side(d.Actual, red)
	s.line("      %s", s.paint(dim, pad("expected", numberWidth+sideWidth+1)+"actual"))
	for i := range want {
		if want[i] != "" || got[i] != "" {
			s.line("      %s %s", cmp.Or(want[i], pad("", numberWidth+sideWidth)), got[i])
		}
	}
}

// side returns one side's rows, each of full width or empty: the lines before,
// the line itself, its marker, and the lines after.
func (s *Screen) side(p compare.Place, highlight style) (rows [2*sideRows + 2]string) {
	before := strings.SplitAfter(p.Before, "\n")
	after := strings.SplitAfter(p.After, "\n")
	row := func(number int, plain, marked string) string {
		marked = text.Clip(marked, sideWidth-text.Width(plain))
		return s.paint(dim, fmt.Sprintf("%*d ", numberWidth-1, number)) + plain + s.paint(highlight, marked) +
			pad("", sideWidth-text.Width(plain+marked))
	}
	for distance := 1; distance <= sideRows; distance++ {
		i := len(before) - 1 - distance
		if i > 0 || i == 0 && !p.CutBefore { // the oldest line that was kept may not be whole
			rows[sideRows-distance] = row(p.Line-distance, text.Clip(visible(before[i]), sideWidth), "")
		}
		if distance < len(after) && after[distance] != "" {
			rows[sideRows+1+distance] = row(p.Line+distance, text.Clip(visible(after[distance]), sideWidth), "")
		}
	}
	lead, rest := visible(before[len(before)-1]), visible(after[0])
	if len(after) == 1 && !p.CutAfter {
		rest += "(end)"
	}
	room := sideWidth - min(text.Width(rest), sideWidth/2)
	for chars := []rune(lead); text.Width(lead) > room; chars = chars[1:] {
		lead = "…" + string(chars)
	}
	rows[sideRows] = row(p.Line, lead, rest)
	indent := numberWidth + text.Width(lead)
	rows[sideRows+1] = pad("", indent) + s.paint(highlight, "^") + pad("", numberWidth+sideWidth-indent-1)
	return rows
}

// visible shows white space too.
func visible(line string) string {
	return text.Safe(strings.NewReplacer(" ", "·", "\n", "↵").Replace(line))
}

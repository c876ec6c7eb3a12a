package problem

import (
	"cmp"
	"path/filepath"
	"slices"
	"strings"
)

// A pattern is the text around a case's name in a file's name.
type pattern struct{ prefix, suffix string }

// A layout is one tool's way to name cases. The first answer pattern that has
// a file wins: beside an .ans, an .out is often a program's own output.
type layout struct {
	input    pattern
	answers  []pattern
	numbered bool // names are numbers, or a scratch in.txt and out.txt would be a case
}

var layouts = []layout{
	{pattern{"", ".in"}, []pattern{{"", ".ans"}, {"", ".out"}}, false},
	{pattern{"input", ".txt"}, []pattern{{"output", ".txt"}}, true},
	{pattern{"in", ".txt"}, []pattern{{"ans", ".txt"}, {"out", ".txt"}}, true},
	{pattern{"", ""}, []pattern{{"", ".a"}}, true},
}

const digits = "0123456789"

// caseName returns the name of the case that a file of this pattern belongs to.
func (l layout) caseName(p pattern, file string) (name string, ok bool) {
	end := len(file) - len(p.suffix)
	if end < len(p.prefix) || !strings.EqualFold(file[:len(p.prefix)], p.prefix) || !strings.EqualFold(file[end:], p.suffix) {
		return "", false
	}
	name = file[len(p.prefix):end]
	return name, !l.numbered || name != "" && strings.Trim(name, digits) == ""
}

// pair matches one folder's inputs with their expected outputs.
func pair(dir, namePrefix string, entries []entry) (cases []Case, orphans []string) {
	for _, l := range layouts {
		exact, folded := map[string]int{}, map[string]int{} // a name's index in cases
		for _, e := range entries {
			if name, ok := l.caseName(l.input, e.name); ok && !e.isDir {
				exact[name], folded[strings.ToLower(name)] = len(cases), len(cases)
				cases = append(cases, Case{Name: namePrefix + name, Input: filepath.Join(dir, e.name)})
			}
		}
		for _, answer := range l.answers {
			for _, e := range entries {
				name, ok := l.caseName(answer, e.name)
				if !ok || e.isDir {
					continue
				}
				i, found := exact[name]
				if !found {
					i, found = folded[strings.ToLower(name)]
				}
				if !found {
					orphans = append(orphans, filepath.Join(dir, e.name))
				} else if cases[i].Answer == "" {
					cases[i].Answer = filepath.Join(dir, e.name)
				}
			}
		}
	}
	slices.Sort(orphans)
	return cases, orphans
}

// naturalOrder sorts 2 before 10, and ignores letter case.
func naturalOrder(a, b string) int {
	for x, y := strings.ToLower(a), strings.ToLower(b); x != "" || y != ""; {
		restX, restY := strings.TrimLeft(x, digits), strings.TrimLeft(y, digits)
		var order int
		if restX != x && restY != y {
			m, n := strings.TrimLeft(x[:len(x)-len(restX)], "0"), strings.TrimLeft(y[:len(y)-len(restY)], "0")
			order, x, y = cmp.Or(len(m)-len(n), strings.Compare(m, n)), restX, restY
		} else if x == "" || y == "" {
			order = len(x) - len(y)
		} else {
			order, x, y = cmp.Compare(x[0], y[0]), x[1:], y[1:]
		}
		if order != 0 {
			return order
		}
	}
	return strings.Compare(a, b)
}

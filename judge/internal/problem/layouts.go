package problem

import (
	"path"
	"slices"
	"strings"
)

// A pattern is what stands around a case's name in the path of one of its files. Hydro's
// input1.txt has the prefix "input" and the suffix ".txt", and AtCoder's in/a.txt the
// folder "in".
type pattern struct{ folder, prefix, suffix string }

// A naming says what a layout allows as a case's name.
type naming int

const (
	anyName       naming = iota
	number               // only a number, as in in1.txt, so that a scratch in.txt and out.txt are no case
	stemAndNumber        // a stem, the prefix and a number, as in A_input0.txt
)

// A layout is one tool's way to name cases. The first answer pattern that has
// a file wins: beside an .ans, an .out is often a program's own output.
type layout struct {
	input   pattern
	answers []pattern
	naming  naming
	isMain  bool // it may hold main cases; see isMainCase
}

// themisInput is the ending of an input in Themis's layout. Such a file is a case only
// with its answer. Alone, it is most likely an input that someone tried a solution on.
const themisInput = ".inp"

var layouts = []layout{
	{pattern{"", "", ".in"}, []pattern{{"", "", ".ans"}, {"", "", ".out"}}, anyName, true},
	{pattern{"", "input", ".txt"}, []pattern{{"", "output", ".txt"}}, number, true},
	{pattern{"", "in", ".txt"}, []pattern{{"", "ans", ".txt"}, {"", "out", ".txt"}}, number, true},
	{pattern{"", "", ""}, []pattern{{"", "", ".a"}}, number, true},
	{pattern{"", "", themisInput}, []pattern{{"", "", ".out"}}, anyName, true},
	{pattern{"in", "", ".txt"}, []pattern{{"out", "", ".txt"}}, anyName, false},
	{pattern{"in", "", ".in"}, []pattern{{"out", "", ".out"}}, anyName, false},
	{pattern{"", "in_", ".txt"}, []pattern{{"", "out_", ".txt"}}, number, false},
	{pattern{"", "_input", ".txt"}, []pattern{{"", "_output", ".txt"}}, stemAndNumber, false},
}

// caseName returns the name, with its folders, of the case that a file of this
// pattern belongs to. Letter case does not matter in a pattern.
func (l layout) caseName(p pattern, file string) (name string, ok bool) {
	dir, name := path.Split(file)
	name, ok = cutSuffixFold(name, p.suffix)
	if !ok {
		return "", false
	}
	if p.folder != "" {
		parent, folder := path.Split(strings.TrimSuffix(dir, "/"))
		return parent + name, strings.EqualFold(folder, p.folder)
	}
	if l.naming == anyName {
		return dir + name, true
	}
	lead := strings.TrimRight(name, digits)
	serial := name[len(lead):]
	stem, ok := cutSuffixFold(lead, p.prefix)
	if l.naming == stemAndNumber {
		return dir + stem + "_" + serial, ok && serial != ""
	}
	return dir + serial, ok && serial != "" && stem == ""
}

func cutSuffixFold(s, suffix string) (string, bool) {
	end := len(s) - len(suffix)
	if end < 0 || !strings.EqualFold(s[end:], suffix) {
		return "", false
	}
	return s[:end], true
}

// Pair matches inputs with their expected outputs among slash-separated paths.
// An input may stay alone. Orphans are the expected outputs that do.
func Pair(files []string) (cases []Case, orphans []string) {
	// Whole pairs come first, because a file can fit several layouts.
	for _, l := range layouts {
		var pairs []Case
		pairs, files = l.takePairs(files)
		cases = append(cases, pairs...)
	}
	for _, file := range files {
		for _, l := range layouts {
			if name, ok := l.caseName(l.input, file); ok && l.input.suffix != themisInput {
				cases = append(cases, Case{Name: name, Input: file})
				break
			}
			if l.isAnswer(file) {
				orphans = append(orphans, file)
				break
			}
		}
	}
	slices.SortFunc(cases, func(a, b Case) int { return naturalOrder(a.Name, b.Name) })
	return cases, orphans
}

func (l layout) isAnswer(file string) bool {
	return slices.ContainsFunc(l.answers, func(p pattern) bool {
		_, ok := l.caseName(p, file)
		return ok
	})
}

// isMainCase reports whether a file, by its path in a problem, belongs to a main
// case: one in a main layout, directly in a case folder or anywhere below data.
// Those are surely meant as cases. So they hide loose files in the problem's own
// folder, and an expected output with no input is an error among them.
func isMainCase(file string) bool {
	folder, below, _ := strings.Cut(file, "/")
	inReach := strings.EqualFold(folder, "data") || !strings.Contains(below, "/")
	return IsCaseFolder(folder) && inReach && slices.ContainsFunc(layouts, func(l layout) bool {
		_, isInput := l.caseName(l.input, file)
		return l.isMain && (isInput || l.isAnswer(file))
	})
}

// takePairs returns the layout's complete cases, and the files that are no part of one.
func (l layout) takePairs(files []string) (pairs []Case, rest []string) {
	var inputs []Case
	exact, folded := map[string]int{}, map[string]int{} // a name's index in inputs
	for _, file := range files {
		if name, ok := l.caseName(l.input, file); ok {
			exact[name] = len(inputs)
			folded[strings.ToLower(name)] = len(inputs)
			inputs = append(inputs, Case{Name: name, Input: file})
		}
	}
	taken := map[string]bool{}
	for _, answer := range l.answers {
		for _, file := range files {
			name, ok := l.caseName(answer, file)
			if !ok {
				continue
			}
			i, found := exact[name]
			if !found {
				i, found = folded[strings.ToLower(name)]
			}
			if !found {
				continue
			}
			taken[file], taken[inputs[i].Input] = true, true
			if inputs[i].Answer == "" {
				inputs[i].Answer = file
			}
		}
	}
	pairs = slices.DeleteFunc(inputs, func(c Case) bool { return c.Answer == "" })
	rest = slices.DeleteFunc(slices.Clone(files), func(file string) bool { return taken[file] })
	return pairs, rest
}

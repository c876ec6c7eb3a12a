package problem

import (
	"cmp"
	"errors"
	"fmt"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"judgekit/judge/internal/base/text"
	"judgekit/judge/internal/harness"
)

// A Case is an input file and its expected output, if it has one.
type Case = harness.Case

// A Listing is what a problem's folder holds at one moment.
type Listing struct {
	Cases    []Case   // in natural order
	Orphans  []string // expected outputs with no input
	Folders  []string // in which a new or removed entry can change the listing
	Warnings []string
	loose    bool // some cases lie in the problem's folder itself
}

// List returns the problem's cases. An error means that some cannot be judged;
// the listing then holds all that was found.
func (p Problem) List() (Listing, error) {
	found := scan(p.Dir)
	l := Listing{Cases: found.cases, Folders: []string{p.Dir}}
	for _, c := range found.loose {
		// An interactive problem's cases need no answer. In any other, an input alone
		// beside the solution is most likely a scratch file.
		if hasAnswer(c) || p.IsInteractive() && path.Ext(c.Input) == ".in" {
			l.Cases = append(l.Cases, c)
			l.loose = true
		}
	}

	uses := map[string]int{}
	for _, c := range l.Cases {
		uses[c.Name]++
	}
	for i := range l.Cases {
		c := &l.Cases[i]
		if uses[c.Name] > 1 { // a name must pick one case
			c.Name = c.Input
		}
		c.Input = filepath.Join(p.Dir, c.Input)
		if hasAnswer(*c) {
			c.Answer = filepath.Join(p.Dir, c.Answer)
		}
	}
	slices.SortFunc(l.Cases, func(a, b Case) int { return naturalOrder(a.Name, b.Name) })
	for _, folder := range found.folders {
		l.Folders = append(l.Folders, filepath.Join(p.Dir, folder))
	}

	// Outside the main cases, a lone expected output may be any stray file. So may one
	// in a package that does not end in .ans, such as a compiled a.out.
	var refused, skipped []string
	for _, orphan := range found.orphans {
		file := filepath.Join(p.Dir, orphan)
		l.Orphans = append(l.Orphans, file)
		if isMainCase(orphan) && (p.pack == nil || path.Ext(orphan) == ".ans") {
			refused = append(refused, file)
		} else {
			skipped = append(skipped, file)
		}
	}
	if len(skipped) > 0 {
		l.Warnings = []string{DescribeOrphans(skipped)}
	}
	if found.err == nil && len(refused) > 0 {
		return l, errors.New(DescribeOrphans(refused))
	}
	return l, found.err
}

// Files returns the files of some cases.
func Files(cases []Case) (files []string) {
	for _, c := range cases {
		files = append(files, c.Input)
		if hasAnswer(c) {
			files = append(files, c.Answer)
		}
	}
	return files
}

// FilesHere returns those of the cases' files that lie directly in the current folder.
func (l Listing) FilesHere() []string {
	isElsewhere := func(file string) bool { return !text.IsSameFile(filepath.Dir(file), ".") }
	return slices.DeleteFunc(append(Files(l.Cases), l.Orphans...), isElsewhere)
}

// DescribeOrphans names the first few of some expected outputs with no input.
func DescribeOrphans(files []string) string {
	const shown = 5
	names := strings.Join(files[:min(len(files), shown)], ", ")
	if len(files) > shown {
		names += fmt.Sprintf(" and %d more", len(files)-shown)
	}
	return "an expected output has no input: " + names
}

// Select returns the case named glob or, if there is none, those whose name or
// file name it matches. An empty glob selects all, and none is an error.
func (l Listing) Select(glob string) ([]Case, error) {
	if len(l.Cases) == 0 {
		return nil, fmt.Errorf("no cases in %s; the add command stores one", l.Folders[0])
	}
	if glob == "" {
		return l.Cases, nil
	}
	if i := slices.IndexFunc(l.Cases, func(c Case) bool { return c.Name == glob }); i >= 0 {
		return l.Cases[i : i+1], nil
	}
	if _, err := path.Match(glob, ""); err != nil {
		return nil, fmt.Errorf("--case %q: %w", glob, err)
	}
	matches := func(name string) bool {
		matched, _ := path.Match(glob, name)
		return matched
	}
	var selected []Case
	for _, c := range l.Cases {
		if matches(c.Name) || matches(path.Base(c.Name)) || matches(filepath.Base(c.Input)) {
			selected = append(selected, c)
		}
	}
	if len(selected) == 0 {
		return nil, fmt.Errorf("no case matches %q; the first of %d is %s", glob, len(l.Cases), l.Cases[0].Name)
	}
	return selected, nil
}

const digits = "0123456789"

// naturalOrder sorts 2 before 10, and ignores letter case.
func naturalOrder(a, b string) int {
	x, y := strings.ToLower(a), strings.ToLower(b)
	for x != "" && y != "" {
		m, restX := cutNumber(x)
		n, restY := cutNumber(y)
		var order int
		if restX != x && restY != y {
			order = cmp.Or(len(m)-len(n), strings.Compare(m, n))
			x, y = restX, restY
		} else {
			order = cmp.Compare(x[0], y[0])
			x, y = x[1:], y[1:]
		}
		if order != 0 {
			return order
		}
	}
	return cmp.Or(len(x)-len(y), strings.Compare(a, b))
}

// cutNumber splits off the digits at the start of s, without leading zeros.
func cutNumber(s string) (number, rest string) {
	rest = strings.TrimLeft(s, digits)
	return strings.TrimLeft(s[:len(s)-len(rest)], "0"), rest
}

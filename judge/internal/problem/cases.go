package problem

import (
	"errors"
	"fmt"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
)

// A Case is an input file and its expected output, if it has one.
type Case struct{ Name, Input, Answer string }

// caseFolders are searched for cases; "data" with all that is below it.
var caseFolders = []string{"testdata", "test", "tests", "data"}

// Cases returns the problem's cases in natural order.
func (p Problem) Cases() ([]Case, error) {
	found := scan(p.Dir)
	if len(found.orphans) > 0 {
		return nil, fmt.Errorf("an expected output has no input: %s", strings.Join(found.orphans, ", "))
	}
	uses := map[string]int{}
	for _, c := range found.cases {
		uses[c.Name]++
	}
	for i, c := range found.cases {
		if uses[c.Name] > 1 { // a name must pick one case
			name, _ := filepath.Rel(p.Dir, c.Input)
			found.cases[i].Name = filepath.ToSlash(name)
		}
	}
	slices.SortFunc(found.cases, func(a, b Case) int { return naturalOrder(a.Name, b.Name) })
	return found.cases, found.err
}

// Select returns the case named glob or, if there is none, those whose name or
// file name it matches.
func Select(cases []Case, glob string) ([]Case, error) {
	if i := slices.IndexFunc(cases, func(c Case) bool { return c.Name == glob }); i >= 0 {
		return cases[i : i+1], nil
	}
	var selected []Case
	for _, c := range cases {
		for _, name := range []string{c.Name, path.Base(c.Name), filepath.Base(c.Input)} {
			if matches, err := path.Match(glob, name); err != nil {
				return nil, fmt.Errorf("--case %q: %w", glob, err)
			} else if matches {
				selected = append(selected, c)
				break
			}
		}
	}
	if len(selected) == 0 {
		return nil, fmt.Errorf("no case matches %q; the first of %d is %s", glob, len(cases), cases[0].Name)
	}
	return selected, nil
}

// Paths returns the files and folders whose change can change the cases.
func (p Problem) Paths() (files, folders []string) {
	found := scan(p.Dir)
	for _, c := range found.cases {
		files = append(files, c.Input, c.Answer)
	}
	return append(files, found.orphans...), append(found.folders, p.Dir)
}

type findings struct {
	cases   []Case
	orphans []string // expected outputs with no input
	folders []string
	loose   bool // the cases lie in the problem's folder itself
	err     error
}

func scan(dir string) (found findings) {
	entries, err := list(dir)
	found.err = err
	for _, entry := range entries {
		if name := strings.ToLower(entry.name); entry.isDir && slices.Contains(caseFolders, name) {
			found.search(filepath.Join(dir, entry.name), "", name == "data")
		}
	}
	if len(found.cases) == 0 {
		cases, _ := pair(dir, "", entries)
		found.cases = slices.DeleteFunc(cases, func(c Case) bool { return c.Answer == "" })
		found.loose = len(found.cases) > 0
	}
	return found
}

func (f *findings) search(dir, namePrefix string, below bool) {
	entries, err := list(dir)
	cases, orphans := pair(dir, namePrefix, entries)
	f.cases, f.orphans, f.err = append(f.cases, cases...), append(f.orphans, orphans...), errors.Join(f.err, err)
	f.folders = append(f.folders, dir)
	for _, entry := range entries {
		if sub := filepath.Join(dir, entry.name); below && entry.isDir && !(entry.isLink && linksUp(sub)) {
			f.search(sub, namePrefix+entry.name+"/", true)
		}
	}
}

// linksUp reports whether a link leads to a folder that it was reached through.
func linksUp(link string) bool {
	target, _ := os.Stat(link)
	for dir := link; dir != filepath.Dir(dir); {
		dir = filepath.Dir(dir)
		if info, err := os.Stat(dir); err == nil && os.SameFile(info, target) {
			return true
		}
	}
	return false
}

type entry struct {
	name          string
	isDir, isLink bool
}

// list returns a folder's entries, without hidden files and editors' backups.
func list(dir string) ([]entry, error) {
	files, err := os.ReadDir(dir)
	var entries []entry
	for _, file := range files {
		name, isLink := file.Name(), file.Type()&os.ModeSymlink != 0
		if !strings.ContainsAny(name[:1], ".#~") && !strings.HasSuffix(name, "~") && name != "__MACOSX" {
			entries = append(entries, entry{name, file.IsDir() || isLink && isDir(filepath.Join(dir, name)), isLink})
		}
	}
	return entries, err
}

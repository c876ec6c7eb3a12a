package problem

import (
	"errors"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"judgekit/judge/internal/base/text"
	"judgekit/judge/internal/problem/kattis"
)

// caseFolders are searched for cases, with all that is below them.
var caseFolders = []string{"testdata", "test", "tests", "data"}

// IsCaseFolder reports whether a folder of this name is searched for cases.
func IsCaseFolder(name string) bool { return slices.Contains(caseFolders, strings.ToLower(name)) }

// findings are what a problem's folder holds. Paths are slash-separated and
// relative to it.
type findings struct {
	cases   []Case   // those in subfolders
	loose   []Case   // those in the folder itself, if they count; some may have no answer
	orphans []string // expected outputs with no input
	folders []string // all that were searched
	err     error

	// isSure is set if the cases can only be this folder's own. Those in tests/a/, say,
	// might also belong to another problem below it.
	isSure bool
}

// places holds the files of a problem's folder, by where they lie.
type places struct {
	caseFolders []string // in and below testdata, test, tests and data
	inAndOut    []string // in and below in and out
	numbered    []string // in folders such as Test01
	own         []string // in the problem's folder itself
}

// scan finds a problem's cases. Each step is one rule of the reference's section on cases.
func scan(dir string) (found findings) {
	files := found.sortFiles(dir)

	// Every layout counts in the case folders, whose names are no part of a case's.
	found.cases, found.orphans = Pair(files.caseFolders)
	hasMainCase := slices.ContainsFunc(found.cases, func(c Case) bool { return isMainCase(c.Input) })
	for i, c := range found.cases {
		_, found.cases[i].Name, _ = strings.Cut(c.Name, "/")
	}

	// The folders in and out count if they hold a complete pair.
	if cases, orphans := Pair(files.inAndOut); slices.ContainsFunc(cases, hasAnswer) {
		found.cases = append(found.cases, cases...)
		found.orphans = append(found.orphans, orphans...)
	}

	// Themis has a folder for each case, such as Test01. Only its layout counts there.
	themis, _ := Pair(files.numbered)
	themis = slices.DeleteFunc(themis, func(c Case) bool { return !isThemis(c) })
	found.cases = append(found.cases, themis...)

	// With no main case, the files in the problem's own folder count too.
	if !hasMainCase {
		found.loose = looseCases(files.own, len(found.cases) > 0)
	}

	found.isSure = hasMainCase || len(themis) > 0 || slices.ContainsFunc(found.loose, hasAnswer) ||
		slices.ContainsFunc(found.orphans, isMainCase)
	return found
}

// sortFiles lists the files in every place where cases may lie.
func (f *findings) sortFiles(dir string) (files places) {
	entries, err := list(dir)
	f.err = err
	for _, entry := range entries {
		switch name := strings.ToLower(entry.name); {
		case IsCaseFolder(name) && (entry.isDir || entry.isDangling):
			files.caseFolders = append(files.caseFolders, f.walk(dir, entry.name)...)
		case entry.isDir && (name == "in" || name == "out"):
			files.inAndOut = append(files.inAndOut, f.walk(dir, entry.name)...)
		case entry.isDir && strings.TrimRight(name, digits) == "test":
			// Such a folder may be anything, so an error in it is not the problem's.
			files.numbered = append(files.numbered, new(findings).walk(dir, entry.name)...)
			f.folders = append(f.folders, entry.name)
		case !entry.isDir:
			files.own = append(files.own, entry.name)
		}
	}
	if kattis.Is(dir) {
		files.caseFolders = slices.DeleteFunc(files.caseFolders, kattis.Hides)
	}
	return files
}

// looseCases pairs the files in the problem's own folder. sum.inp with sum.out counts
// only if there is no other case: otherwise it is what a solution was last tried on.
func looseCases(own []string, hasOtherCases bool) []Case {
	all, _ := Pair(own)
	withoutThemis := slices.DeleteFunc(slices.Clone(all), isThemis)
	if hasOtherCases || slices.ContainsFunc(withoutThemis, hasAnswer) {
		return withoutThemis
	}
	return all
}

func isThemis(c Case) bool { return strings.EqualFold(path.Ext(c.Input), themisInput) }

func hasAnswer(c Case) bool { return c.Answer != "" }

func (f findings) isProblem() bool { return f.isSure || len(f.cases) > 0 || f.err != nil }

// walk returns the files in and below a folder of root.
func (f *findings) walk(root, folder string) (files []string) {
	f.folders = append(f.folders, folder)
	entries, err := list(filepath.Join(root, folder))
	f.err = errors.Join(f.err, err)
	for _, entry := range entries {
		path := folder + "/" + entry.name
		switch {
		case !entry.isDir:
			files = append(files, path)
		case !entry.isLink || !linksUp(filepath.Join(root, path)):
			files = append(files, f.walk(root, path)...)
		}
	}
	return files
}

// linksUp reports whether a link leads to a folder that it was reached through.
func linksUp(link string) bool {
	for dir := link; dir != filepath.Dir(dir); {
		dir = filepath.Dir(dir)
		if text.IsSameFile(dir, link) {
			return true
		}
	}
	return false
}

type entry struct {
	name                      string
	isDir, isLink, isDangling bool
}

// IsDebris reports whether a name is that of a hidden file or an editor's backup.
func IsDebris(name string) bool {
	return strings.IndexAny(name, ".#~") == 0 || strings.HasSuffix(name, "~") || name == "__MACOSX"
}

// list returns a folder's entries, without debris.
func list(dir string) ([]entry, error) {
	files, err := os.ReadDir(dir)
	var entries []entry
	for _, file := range files {
		if IsDebris(file.Name()) {
			continue
		}
		e := entry{name: file.Name(), isDir: file.IsDir(), isLink: file.Type()&os.ModeSymlink != 0}
		if e.isLink {
			target, err := os.Stat(filepath.Join(dir, e.name))
			e.isDangling = err != nil
			e.isDir = err == nil && target.IsDir()
		}
		entries = append(entries, e)
	}
	return entries, err
}

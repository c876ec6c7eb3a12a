package problem

import (
	"errors"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"judgekit/judge/internal/problem/kattis"
)

// caseFolders are searched for cases, with all that is below them.
var caseFolders = []string{"testdata", "test", "tests", "data"}

// IsCaseFolder reports whether a folder of this name is searched for cases.
func IsCaseFolder(name string) bool { return slices.Contains(caseFolders, strings.ToLower(name)) }

// findings are what a problem's folder holds. Paths are slash-separated and
// relative to it.
type findings struct {
	cases   []Case
	loose   []Case   // the inputs in the folder itself, if they are to count
	orphans []string // expected outputs with no input
	folders []string
	// isSure is set if there are main cases, or loose pairs or Themis folders in their place.
	isSure bool
	err    error
}

// scan looks for cases in all the places of a problem's folder.
func scan(dir string) (found findings) {
	var own, inCaseFolders, inAndOut, numbered []string
	entries, err := list(dir)
	found.err = err
	for _, entry := range entries {
		switch name := strings.ToLower(entry.name); {
		case IsCaseFolder(name) && (entry.isDir || entry.isDangling):
			inCaseFolders = append(inCaseFolders, found.walk(dir, entry.name)...)
		case entry.isDir && (name == "in" || name == "out"):
			inAndOut = append(inAndOut, found.walk(dir, entry.name)...)
		case entry.isDir && strings.TrimRight(name, digits) == "test":
			numbered = append(numbered, new(findings).walk(dir, entry.name)...)
			found.folders = append(found.folders, entry.name)
		case !entry.isDir:
			own = append(own, entry.name)
		}
	}
	if kattis.Is(dir) {
		inCaseFolders = slices.DeleteFunc(inCaseFolders, kattis.Hides)
	}

	found.cases, found.orphans = Pair(inCaseFolders)
	found.isSure = slices.ContainsFunc(found.cases, func(c Case) bool { return isMainCase(c.Input) })
	for i, c := range found.cases {
		_, found.cases[i].Name, _ = strings.Cut(c.Name, "/")
	}
	if cases, orphans := Pair(inAndOut); slices.ContainsFunc(cases, hasAnswer) {
		found.cases = append(found.cases, cases...)
		found.orphans = append(found.orphans, orphans...)
	}
	// Themis has a folder for each case, such as Test01. Only its layout counts there.
	themis, _ := Pair(numbered)
	themis = slices.DeleteFunc(themis, func(c Case) bool { return !isThemis(c) })
	found.cases = append(found.cases, themis...)
	if !found.isSure {
		found.loose, _ = Pair(own)
		// Beside any other case, sum.inp and sum.out are what a solution was last tried on.
		others := slices.DeleteFunc(slices.Clone(found.loose), isThemis)
		if len(found.cases) > 0 || slices.ContainsFunc(others, hasAnswer) {
			found.loose = others
		}
		found.isSure = len(themis) > 0 || slices.ContainsFunc(found.loose, hasAnswer) ||
			slices.ContainsFunc(found.orphans, isMainCase)
	}
	return found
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

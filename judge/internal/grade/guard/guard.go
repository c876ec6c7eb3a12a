// Package guard protects the cases that lie in the current folder, where
// solutions run. A solution written for named files opens sum.out for writing,
// and so would empty the very answer that it is compared with.
//
// Start at Around, which takes some work and the cases, and gives what became of them.
package guard

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"judgekit/judge/internal/base/text"
	"judgekit/judge/internal/lang/compile"
	"judgekit/judge/internal/problem"
)

// A Guard holds copies of the case files in the current folder.
type Guard struct {
	problem problem.Problem
	dir     string // of the copies; empty if there is nothing to guard
	saved   map[string]saved
	existed map[string]bool // the names in the current folder
}

type saved struct {
	copy string
	info fs.FileInfo
}

// Exposed returns those of the cases' files that lie directly in the current folder.
func Exposed(cases []problem.Case) (files []string) {
	here, _ := os.Stat(".")
	isHere := map[string]bool{}
	for _, c := range cases {
		for _, file := range []string{c.Input, c.Answer} {
			dir := filepath.Dir(file)
			if _, known := isHere[dir]; !known {
				info, err := os.Stat(dir)
				isHere[dir] = err == nil && os.SameFile(here, info)
			}
			if file != "" && isHere[dir] {
				files = append(files, file)
			}
		}
	}
	return files
}

// Around runs work, and then puts the files of the problem's cases back as they
// were. harm is a sentence on those that had changed, or "". work must read
// cases through the guard's Safe.
func Around(p problem.Problem, cases []problem.Case, work func(*Guard) error) (harm string, err error) {
	g, err := protect(p, cases)
	if err != nil {
		return "", err
	}
	err = work(g)
	harm, restoreErr := g.restore()
	return harm, errors.Join(restoreErr, err)
}

// protect copies the exposed files. The copies get a folder of their own, which
// outlives a failed restore.
func protect(p problem.Problem, cases []problem.Case) (*Guard, error) {
	g := &Guard{problem: p, saved: map[string]saved{}, existed: map[string]bool{}}
	files := Exposed(cases)
	if files == nil {
		return g, nil
	}
	entries, err := os.ReadDir(".")
	if err != nil {
		return nil, err
	}
	for _, entry := range entries {
		g.existed[entry.Name()] = true
	}
	if g.dir, err = os.MkdirTemp("", "judge-cases-"); err != nil {
		return nil, err
	}
	for _, file := range files {
		info, err := os.Stat(file)
		if err != nil || !info.Mode().IsRegular() {
			continue // judging the case says what is wrong with it
		}
		s := saved{filepath.Join(g.dir, filepath.Base(file)), info}
		if err := problem.Create(s.copy, problem.File(file)); err != nil {
			os.RemoveAll(g.dir)
			return nil, err
		}
		g.saved[file] = s
	}
	return g, nil
}

// Safe returns the cases with copies in place of their exposed files.
func (g *Guard) Safe(cases []problem.Case) []problem.Case {
	if g.dir == "" {
		return cases
	}
	safe := slices.Clone(cases)
	for i, c := range safe {
		safe[i].Input = cmp.Or(g.saved[c.Input].copy, c.Input)
		safe[i].Answer = cmp.Or(g.saved[c.Answer].copy, c.Answer)
	}
	return safe
}

// restore puts back what has changed. It keeps what it takes away in the cache's
// folder: the user may have
// changed a file meanwhile, which cannot be told from a program's doing.
func (g *Guard) restore() (harm string, err error) {
	if g.dir == "" {
		return "", nil
	}
	var changed []string
	var kept attic
	putBack := func(file string, restore func() error) {
		changed = append(changed, filepath.Base(file))
		if keepErr := kept.keep(file); keepErr != nil {
			err = errors.Join(err, keepErr)
		} else {
			err = errors.Join(err, restore())
		}
	}
	for file, s := range g.saved {
		if !s.isIntact(file) {
			putBack(file, func() error { return s.restore(file) })
		} else if now, err := os.Stat(file); err == nil && !now.ModTime().Equal(s.info.ModTime()) {
			os.Chtimes(file, s.info.ModTime(), s.info.ModTime()) // or --watch would take it for a save
		}
	}
	// A new sum.ans would win over sum.out the next time.
	listing, _ := g.problem.List()
	for _, c := range listing.Cases {
		isNew := c.Answer != "" && g.existed[filepath.Base(c.Input)] && !g.existed[filepath.Base(c.Answer)]
		if isNew && len(Exposed([]problem.Case{c})) == 2 {
			putBack(c.Answer, func() error { return os.Remove(c.Answer) })
		}
	}
	if err != nil {
		return "", fmt.Errorf("a case file was changed and cannot be put back; the originals are in %s: %w", g.dir, err)
	}
	os.RemoveAll(g.dir)
	if changed == nil {
		return "", nil
	}
	slices.Sort(changed)
	harm = fmt.Sprintf("%s changed during the run; the case files are back as they were",
		strings.Join(changed[:min(len(changed), 5)], ", "))
	if kept.dir != "" {
		harm += ", and what was written is in " + kept.dir
	}
	return harm, nil
}

// An attic is a new folder for the versions that one restore takes away.
type attic struct{ dir string }

// keep copies a file there, unless it is empty or gone.
func (a *attic) keep(file string) error {
	if info, err := os.Stat(file); err != nil || info.Size() == 0 || !info.Mode().IsRegular() {
		return nil
	}
	if a.dir == "" {
		parent := compile.CacheDir()
		os.MkdirAll(parent, 0o777)
		dir, err := os.MkdirTemp(parent, "displaced-")
		if err != nil {
			dir, err = os.MkdirTemp("", "displaced-")
		}
		if err != nil {
			return err
		}
		a.dir = dir
	}
	return problem.Create(filepath.Join(a.dir, filepath.Base(file)), problem.File(file))
}

// isIntact reports whether a file is as it was. It compares the content, since
// a program can keep a file's size and time.
func (s saved) isIntact(file string) bool {
	now, err := os.Stat(file)
	if err != nil || now.Size() != s.info.Size() || now.Mode() != s.info.Mode() {
		return false
	}
	return text.Sum(file, now.Size()) == text.Sum(s.copy, now.Size())
}

// restore puts the copy back. It writes into the same file where that still
// exists, so that links to it hold.
func (s saved) restore(file string) error {
	if now, err := os.Stat(file); err != nil || !os.SameFile(now, s.info) {
		os.Remove(file)
	}
	from, err := os.Open(s.copy)
	if err != nil {
		return err
	}
	defer from.Close()
	os.Chmod(file, 0o600)
	err = text.WriteFile(file, from)
	// Only the file's owner may set these, and the content matters more.
	os.Chmod(file, s.info.Mode())
	os.Chtimes(file, s.info.ModTime(), s.info.ModTime())
	return err
}

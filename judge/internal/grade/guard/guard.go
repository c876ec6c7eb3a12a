// Package guard protects the cases that lie in the current folder, where
// solutions run. A solution written for named files opens sum.out for writing,
// and so would empty the very answer that it is compared with.
//
// It takes some work and the cases, and gives a sentence on any harm. Start at
// Guard.Around. blame.go tells a program's write from a person's save.
package guard

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"judgekit/judge/internal/base/text"
	"judgekit/judge/internal/lang/compile"
	"judgekit/judge/internal/problem"
)

// A Guard watches over a problem's cases during some work. Set the exported
// fields, and call Around once.
type Guard struct {
	Problem problem.Problem
	Cases   []problem.Case
	// Again runs the work's programs once more, and reports whether they ended as
	// they had. It is called only if a case file has changed.
	Again func(context.Context) bool
	// Warn is told of files that the user has saved meanwhile.
	Warn func(warning string)

	dir     string                 // of the copies; empty if there is nothing to guard
	saved   map[string]fs.FileInfo // the files that have a copy, by their names
	existed map[string]bool        // all the names in the current folder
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

// Around runs work, which must read cases through Safe. It then puts back the
// case files that the programs have changed, and harm is a sentence on those, or
// "". Whichever version of a file it does not leave in place, it keeps elsewhere.
func (g *Guard) Around(ctx context.Context, work func() error) (harm string, err error) {
	files := Exposed(g.Cases)
	if files == nil {
		return "", work()
	}
	if err := g.protect(files); err != nil {
		os.RemoveAll(g.dir)
		return "", err
	}
	began := time.Now()
	workErr := work()
	harmed, saved := g.blame(ctx, time.Since(began))

	var written, earlier attic
	for _, name := range harmed {
		keepErr := written.keep(name)
		if keepErr == nil {
			keepErr = g.putBack(name)
		}
		err = errors.Join(err, keepErr)
	}
	for _, name := range saved {
		err = errors.Join(err, earlier.keep(g.copyOf(name)))
	}
	if err != nil {
		err = fmt.Errorf("a case file was changed and cannot be put back; the originals are in %s: %w", g.dir, err)
		return "", errors.Join(err, workErr)
	}
	os.RemoveAll(g.dir)
	if saved != nil {
		g.Warn(someOf(saved) + " changed during the run, but not by the solution, so that stays. " +
			"It was not judged" + earlier.mention("the earlier version"))
	}
	if harmed != nil {
		harm = someOf(harmed) + " changed during the run; the case files are back as they were" +
			written.mention("what was written")
	}
	return harm, workErr
}

func someOf(names []string) string { return strings.Join(names[:min(len(names), 5)], ", ") }

// protect copies the exposed files. The copies get a folder of their own, which
// outlives a failure to put them back.
func (g *Guard) protect(files []string) error {
	entries, err := os.ReadDir(".")
	if err != nil {
		return err
	}
	g.saved, g.existed = map[string]fs.FileInfo{}, map[string]bool{}
	for _, entry := range entries {
		g.existed[entry.Name()] = true
	}
	g.dir, err = os.MkdirTemp("", "judge-cases-")
	for _, file := range files {
		// If it is no regular file, judging the case says so.
		if info, _ := os.Stat(file); err == nil && info != nil && info.Mode().IsRegular() {
			g.saved[filepath.Base(file)] = info
			err = problem.Create(g.copyOf(file), problem.File(file))
		}
	}
	return err
}

func (g *Guard) copyOf(file string) string { return filepath.Join(g.dir, filepath.Base(file)) }

// Safe returns the cases with copies in place of their exposed files.
func (g *Guard) Safe(cases ...problem.Case) []problem.Case {
	if g.dir == "" {
		return cases
	}
	copies := map[string]string{}
	for _, file := range Exposed(cases) {
		if g.saved[filepath.Base(file)] != nil {
			copies[file] = g.copyOf(file)
		}
	}
	safe := slices.Clone(cases)
	for i, c := range safe {
		safe[i].Input, safe[i].Answer = cmp.Or(copies[c.Input], c.Input), cmp.Or(copies[c.Answer], c.Answer)
	}
	return safe
}

// putBack makes a file of the current folder as it was, which may be absent.
func (g *Guard) putBack(name string) error {
	if g.saved[name] == nil {
		return os.Remove(name)
	}
	// Where the file still exists it is written into, so that links to it hold.
	if now, err := os.Stat(name); err != nil || !os.SameFile(now, g.saved[name]) {
		os.Remove(name)
	}
	os.Chmod(name, 0o600)
	return g.recreate(name)
}

// recreate writes a file with the content, mode and time that the one of its name had.
func (g *Guard) recreate(path string) error {
	from, err := os.Open(g.copyOf(path))
	if err != nil {
		return err
	}
	defer from.Close()
	err = text.WriteFile(path, from)
	// Only the file's owner may set these, and the content matters more.
	info := g.saved[filepath.Base(path)]
	os.Chmod(path, info.Mode())
	os.Chtimes(path, info.ModTime(), info.ModTime())
	return err
}

// An attic is a new folder for the versions that are not left in place.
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

// mention returns the end of a sentence that says where something is kept.
func (a *attic) mention(what string) string {
	if a.dir == "" {
		return ""
	}
	return ", and " + what + " is in " + a.dir
}

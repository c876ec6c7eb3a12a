// Package guard protects the cases that lie in the current folder, where
// solutions run. A solution written for named files opens sum.out for writing,
// and so would empty the very answer that it is compared with.
//
// Start at Guard.Around, which runs some work and then undoes what its programs
// did to the cases. The user may have saved a case meanwhile, and that must stay.
// blame.go tells the two apart, with the snapshots of snapshot.go.
package guard

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"judgekit/judge/internal/base/text"
	"judgekit/judge/internal/lang/compile"
	"judgekit/judge/internal/problem"
)

// A Guard watches over a problem's cases during some work. Make one with all its
// exported fields, and call Around once.
type Guard struct {
	Problem problem.Problem
	Cases   []problem.Case
	// Warn is told of changed files that are left as they are.
	Warn func(warning string)
	// Status is told when the guard keeps the user waiting.
	Status func(status string)

	dir       string          // holds a backup of each guarded file; empty if there is none
	originals snapshot        // those files before the work, by their names
	existed   map[string]bool // all the names in the current folder before the work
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

// Around runs work, which must read cases through Safe. If a case file has changed
// by then, it calls again to find out who did that.
//
// It puts back the files that the programs changed, and harm is a sentence on
// those, or "". Other changes stay, with a warning. Either way, the version that
// does not end up in place is kept in another folder.
func (g *Guard) Around(ctx context.Context, work func() error, again Rerun) (harm string, err error) {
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
	blamed := g.blame(ctx, time.Since(began), again)

	var written, earlier archive
	for _, name := range blamed.solution {
		keepErr := written.keep(name)
		if keepErr == nil {
			keepErr = g.putBack(name)
		}
		err = errors.Join(err, keepErr)
	}
	for _, name := range blamed.others {
		err = errors.Join(err, earlier.keep(g.backupOf(name)))
	}
	if err != nil {
		err = fmt.Errorf("a case file was changed and cannot be put back; the originals are in %s: %w", g.dir, err)
		return "", errors.Join(err, workErr)
	}
	os.RemoveAll(g.dir)
	if blamed.others != nil {
		who := "but not by the solution"
		if blamed.isCutShort {
			who = "and the check of who did that was cut short"
		}
		g.Warn(someOf(blamed.others) + " changed during the run, " + who + ", so that stays. " +
			"It was not judged" + earlier.mention("the earlier version"))
	}
	if blamed.solution != nil {
		harm = someOf(blamed.solution) + " changed during the run; the case files are back as they were" +
			written.mention("what was written")
	}
	return harm, workErr
}

func someOf(names []string) string { return strings.Join(names[:min(len(names), 5)], ", ") }

// protect makes a backup of the exposed files. That is not in the workspace, since
// it must outlast the judge if a file cannot be put back.
func (g *Guard) protect(files []string) error {
	entries, err := os.ReadDir(".")
	if err != nil {
		return err
	}
	g.originals, g.existed = snapshot{}, map[string]bool{}
	for _, entry := range entries {
		g.existed[entry.Name()] = true
	}
	g.dir, err = os.MkdirTemp("", "judge-cases-")
	for _, file := range files {
		// What is not a regular file needs no backup. Judging its case reports the error.
		if info, _ := os.Stat(file); err == nil && info != nil && info.Mode().IsRegular() {
			err = problem.Create(g.backupOf(file), problem.File(file))
			g.originals[filepath.Base(file)] = version{info, versionOf(g.backupOf(file)).sum}
		}
	}
	return err
}

func (g *Guard) hasBackup(name string) bool { return g.originals[name].info != nil }

func (g *Guard) backupOf(file string) string { return filepath.Join(g.dir, filepath.Base(file)) }

// Safe returns the cases with copies in place of their exposed files.
func (g *Guard) Safe(cases ...problem.Case) []problem.Case {
	if g.dir == "" {
		return cases
	}
	copies := map[string]string{}
	for _, file := range Exposed(cases) {
		if g.hasBackup(filepath.Base(file)) {
			copies[file] = g.backupOf(file)
		}
	}
	safe := slices.Clone(cases)
	for i, c := range safe {
		safe[i].Input, safe[i].Answer = cmp.Or(copies[c.Input], c.Input), cmp.Or(copies[c.Answer], c.Answer)
	}
	return safe
}

// putBack restores a file of the current folder, or removes it if it is new.
func (g *Guard) putBack(name string) error {
	if !g.hasBackup(name) {
		return os.Remove(name)
	}
	// Where the file still exists it is written into, so that links to it hold.
	if now, err := os.Stat(name); err != nil || !os.SameFile(now, g.originals[name].info) {
		os.Remove(name)
	}
	os.Chmod(name, 0o600)
	return g.recreate(name)
}

// recreate writes a backup to a path with the same base name, with its old mode and time.
func (g *Guard) recreate(path string) error {
	from, err := os.Open(g.backupOf(path))
	if err != nil {
		return err
	}
	defer from.Close()
	err = text.WriteFile(path, from)
	// Only the file's owner may set these, and the content matters more.
	info := g.originals[filepath.Base(path)].info
	os.Chmod(path, info.Mode())
	os.Chtimes(path, info.ModTime(), info.ModTime())
	return err
}

// An archive is a folder for the versions that are not left in place. It is made
// when the first one comes.
type archive struct{ dir string }

// keep copies a file there, unless it is empty or gone.
func (a *archive) keep(file string) error {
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
func (a *archive) mention(what string) string {
	if a.dir == "" {
		return ""
	}
	return ", and " + what + " is in " + a.dir
}

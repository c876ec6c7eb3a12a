package guard

import (
	"io/fs"
	"math"
	"os"
	"path/filepath"
	"slices"

	"judgekit/judge/internal/base/text"
	"judgekit/judge/internal/problem"
)

// A snapshot holds the guarded files as they are at one moment, by their names.
type snapshot map[string]version

// A version is what a file holds. It is zero for a file that does not exist.
type version struct {
	info fs.FileInfo
	sum  string
}

func versionOf(path string) version {
	info, _ := os.Stat(path)
	return version{info, text.Sum(path, math.MaxInt64)}
}

// look takes a snapshot of the case files in the current folder. That includes a
// new expected output for an old input: a new sum.ans would win over sum.out.
func (g *Guard) look() snapshot {
	now := snapshot{}
	for name := range g.originals {
		now[name] = versionOf(name)
	}
	listing, _ := g.Problem.List()
	for _, c := range listing.Cases {
		name := filepath.Base(c.Answer)
		areBothHere := len(Exposed([]problem.Case{c})) == 2
		if areBothHere && g.existed[filepath.Base(c.Input)] && !g.existed[name] {
			now[name] = versionOf(name)
		}
	}
	return now
}

// isChanged reports whether a file differs in a snapshot from what it was before
// the work. The content counts, since a program can keep a file's size and time.
func (g *Guard) isChanged(name string, s snapshot) bool {
	now, was := s[name], g.originals[name]
	if now.info == nil || was.info == nil {
		return now.info != was.info
	}
	return now.info.Mode() != was.info.Mode() || now.sum != was.sum
}

// changedIn returns, in order, the names of the files that are changed in any of the snapshots.
func (g *Guard) changedIn(snapshots ...snapshot) (names []string) {
	for _, s := range snapshots {
		for name := range s {
			if g.isChanged(name, s) {
				names = append(names, name)
			}
		}
	}
	slices.Sort(names)
	return slices.Compact(names)
}

// restoreTimes gives their old times back to the files that were written with the
// text that they had. Otherwise --watch would take that for a save.
func (g *Guard) restoreTimes(now snapshot) {
	for name, was := range g.originals {
		if !text.IsUnchanged(now[name].info, was.info) && !g.isChanged(name, now) {
			os.Chtimes(name, was.info.ModTime(), was.info.ModTime())
		}
	}
}

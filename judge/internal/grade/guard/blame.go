package guard

import (
	"cmp"
	"context"
	"io/fs"
	"math"
	"os"
	"path/filepath"
	"slices"
	"time"

	"judgekit/judge/internal/base/proc"
	"judgekit/judge/internal/base/text"
	"judgekit/judge/internal/problem"
)

// blame returns the names of the case files that have changed: those that the
// programs harmed, and those that the user saved. took is how long the work ran.
//
// Nothing tells who wrote a file, so the programs run once more in a scratch
// folder. A file that they write there is theirs. If they end otherwise than they
// did, that proves nothing, and all changes are taken for theirs.
func (g *Guard) blame(ctx context.Context, took time.Duration) (harmed, saved []string) {
	before := g.changes()
	if len(before) == 0 {
		return nil, nil
	}
	// Nothing cuts the second run short, since that would undo a save. If the first
	// was cut short, there is no end to compare, and the second only runs as long.
	wasCut := ctx.Err() != nil
	scratch := filepath.Join(g.dir, ".scratch", "here") // so that ../sum.out is no copy
	ctx = proc.InFolder(context.WithoutCancel(ctx), scratch)
	if wasCut {
		var cancel context.CancelFunc
		ctx, cancel = context.WithTimeout(ctx, took+time.Second/2)
		defer cancel()
	}
	isProof := g.mirror(scratch) == nil && (g.Again(ctx) || wasCut)

	for name, now := range g.changes() { // the user may have saved more meanwhile
		there, _ := os.Stat(filepath.Join(scratch, name))
		// By its absolute path, a program writes the same into the real file again.
		isRewritten := now.sum == before[name].sum && !text.IsUnchanged(now.info, before[name].info)
		if !isProof || isRewritten || !text.IsUnchanged(there, g.saved[name]) {
			harmed = append(harmed, name)
		} else {
			saved = append(saved, name)
		}
	}
	slices.Sort(harmed)
	slices.Sort(saved)
	return harmed, saved
}

// A version is what a file holds now. It is zero for one that is gone.
type version struct {
	info fs.FileInfo
	sum  string
}

// changes returns the case files that are not as they were, by their names.
func (g *Guard) changes() map[string]version {
	changed := map[string]version{}
	look := func(name string) version {
		info, _ := os.Stat(name)
		return version{info, text.Sum(name, math.MaxInt64)}
	}
	for name, was := range g.saved {
		// The content counts, since a program can keep a file's size and time.
		now := look(name)
		if now.info == nil || now.info.Mode() != was.Mode() || now.sum != look(g.copyOf(name)).sum {
			changed[name] = now
		} else if !text.IsUnchanged(now.info, was) {
			os.Chtimes(name, was.ModTime(), was.ModTime()) // or --watch would take it for a save
		}
	}
	// A new sum.ans would win over sum.out the next time.
	listing, _ := g.Problem.List()
	for _, c := range listing.Cases {
		name := filepath.Base(c.Answer)
		if g.existed[filepath.Base(c.Input)] && !g.existed[name] && len(Exposed([]problem.Case{c})) == 2 {
			changed[name] = look(name)
		}
	}
	return changed
}

// mirror makes a folder that looks as the current one did: with copies of the
// case files, and links to all else, which a program may need.
func (g *Guard) mirror(dir string) error {
	err := os.MkdirAll(dir, 0o777)
	for name := range g.existed {
		if g.saved[name] != nil {
			err = cmp.Or(err, g.recreate(filepath.Join(dir, name)))
		} else {
			target, _ := filepath.Abs(name)
			os.Symlink(target, filepath.Join(dir, name)) // without it, a program may end otherwise
		}
	}
	return err
}

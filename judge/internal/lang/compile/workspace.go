package compile

import (
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"sync"
	"sync/atomic"
	"time"

	"judgekit/judge/internal/base/proc"
)

// A Workspace is a temporary folder. Programs run from copies in it, so
// nothing that happens to the cache can disturb a run.
type Workspace struct {
	Dir   string // emptied by Clear
	root  string
	slow  func(source string)
	told  sync.Map     // the sources that slow has been told of
	paths atomic.Int64 // how many NewPath has given out
	spent atomic.Int64 // nanoseconds, on all its builds

	// These tell of the builds since the last TrimCache.
	used      []string // the names of their entries in the cache
	hasStored bool
}

// Open makes a workspace. slow is told of a build that keeps the user waiting.
func Open(slow func(source string)) (*Workspace, error) {
	root, err := os.MkdirTemp("", "judge-")
	if err == nil {
		root, err = filepath.Abs(root)
	}
	if err != nil {
		return nil, err
	}
	w := &Workspace{Dir: filepath.Join(root, "work"), root: root, slow: slow}
	if err := os.Mkdir(w.Dir, 0o777); err != nil {
		w.Close()
		return nil, err
	}
	return w, nil
}

// NewPath returns a path in the workspace that nothing else has.
func (w *Workspace) NewPath() string {
	return filepath.Join(w.Dir, fmt.Sprint("file-", w.paths.Add(1)))
}

// tellSlow tells of a slow build once for each source, although --debug may build it twice.
func (w *Workspace) tellSlow(source string) {
	if _, isTold := w.told.LoadOrStore(source, true); !isTold {
		w.slow(source)
	}
}

// BuildTime returns how long the compilers have taken so far.
func (w *Workspace) BuildTime() time.Duration { return time.Duration(w.spent.Load()) }

// Clear removes the programs built so far, so that many problems take no more
// disk than one.
func (w *Workspace) Clear() {
	removeAll(w.Dir)
	os.Mkdir(w.Dir, 0o777) // the next build reports a failure
}

// Close removes all that the workspace's programs left: processes and files.
// It also trims the cache.
func (w *Workspace) Close() {
	w.TrimCache()
	proc.EndOrphans()
	removeAll(w.root)
}

// removeAll also removes folders that a program has made read-only. It follows no link.
func removeAll(dir string) {
	filepath.WalkDir(dir, func(path string, entry fs.DirEntry, err error) error {
		if err == nil && entry.IsDir() {
			os.Chmod(path, 0o700)
		}
		return nil
	})
	os.RemoveAll(dir)
}

// Package watch takes some work and the paths that it depends on, and repeats
// the work when they change. It polls, which needs no code for each system and
// sees a save by renaming like any other.
//
// Start at Repeat. paths.go lists what the verdict of a problem depends on.
package watch

import (
	"context"
	"io/fs"
	"maps"
	"os"
	"sync/atomic"
	"time"

	"judgekit/judge/internal/base/text"
)

const (
	interval = 150 * time.Millisecond
	settle   = 30 * time.Millisecond // for an editor to finish saving
)

// Paths are what a run depends on.
type Paths struct {
	Files []string
	// Exposed files may be written by the run itself, which then puts them back.
	// They are looked at only between runs.
	Exposed []string
	Folders []string // in which a new or removed entry may change the paths
}

// Repeat runs work, and again after each change, until ctx ends. A run that a
// change overtakes is cancelled.
func Repeat(ctx context.Context, list func() Paths, work func(context.Context)) {
	for ctx.Err() == nil {
		state := look(list)
		runCtx, cancel := context.WithCancel(ctx)
		var isIdle atomic.Bool
		done := make(chan struct{})
		go func() {
			defer close(done)
			work(runCtx)
			isIdle.Store(true)
		}()
		for ctx.Err() == nil && state.holds(list, isIdle.Load()) {
			time.Sleep(interval)
		}
		cancel()
		<-done
		time.Sleep(settle)
	}
}

// A state is what the paths looked like when a run began.
type state struct{ files, exposed, folders snapshot }

func look(list func() Paths) *state {
	// Folders first, so that an entry made during the listing shows next time.
	folders := take(list().Folders)
	paths := list()
	return &state{take(paths.Files), take(paths.Exposed), folders}
}

// holds reports whether nothing has changed that calls for a new run. isIdle is set between runs.
func (s *state) holds(list func() Paths, isIdle bool) bool {
	if !s.files.holds() || isIdle && !s.exposed.holds() {
		return false
	}
	if s.folders.holds() || !isIdle && len(s.exposed) > 0 {
		return true
	}
	// An editor's swap file, or a file that the solution writes, changes a folder too.
	// Only a change in the list of watched files starts a run.
	now := look(list)
	s.folders = now.folders
	return maps.EqualFunc(s.files, now.files, text.IsUnchanged) && maps.EqualFunc(s.exposed, now.exposed, text.IsUnchanged)
}

// A snapshot holds the state of some paths; nil for one that is missing.
type snapshot map[string]fs.FileInfo

func take(paths []string) snapshot {
	s := snapshot{}
	for _, path := range paths {
		s[path], _ = os.Stat(path)
	}
	return s
}

func (s snapshot) holds() bool {
	for path, before := range s {
		if now, _ := os.Stat(path); !text.IsUnchanged(before, now) {
			return false
		}
	}
	return true
}

// Package watch takes some work and the paths that it depends on, and repeats
// the work when they change. It polls, which needs no code for each system and
// sees a save by renaming like any other.
//
// Start at Repeat. paths.go lists what the verdict of a problem depends on.
package watch

import (
	"context"
	"maps"
	"time"

	"judgekit/judge/internal/base/text"
)

const (
	interval = 150 * time.Millisecond
	settle   = 30 * time.Millisecond // for an editor to finish saving
)

// Paths are what a run depends on.
type Paths struct {
	Files   []string
	Folders []string // in which a new or removed entry may change the paths
}

// Repeat runs work, and again after each change, until ctx ends. A run that a
// change overtakes is cancelled.
func Repeat(ctx context.Context, list func() Paths, work func(context.Context)) {
	for ctx.Err() == nil {
		state := look(list)
		runCtx, cancel := context.WithCancel(ctx)
		done := make(chan struct{})
		go func() {
			defer close(done)
			work(runCtx)
		}()
		for ctx.Err() == nil && state.holds(list) {
			time.Sleep(interval)
		}
		cancel()
		<-done
		time.Sleep(settle)
	}
}

// A state is what the paths looked like when a run began.
type state struct{ files, folders text.Snapshot }

func look(list func() Paths) *state {
	// Folders first, so that an entry made during the listing shows next time.
	folders := text.TakeSnapshot(list().Folders)
	return &state{text.TakeSnapshot(list().Files), folders}
}

// holds reports whether nothing has changed that calls for a new run.
func (s *state) holds(list func() Paths) bool {
	if !s.files.Holds() {
		return false
	}
	if s.folders.Holds() {
		return true
	}
	// An editor's swap file changes a folder too. Only a change in the list of watched
	// files starts a run.
	now := look(list)
	s.folders = now.folders
	return maps.EqualFunc(s.files, now.files, text.IsUnchanged)
}

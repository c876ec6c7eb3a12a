// Package watch repeats work when files change. It polls, which needs no code
// for each system and sees a save by renaming like any other.
package watch

import (
	"context"
	"io/fs"
	"maps"
	"os"
	"time"
)

const (
	interval = 150 * time.Millisecond
	settle   = 30 * time.Millisecond // for an editor to finish saving
)

// A Lister returns the files that matter, and the folders in which a new or
// removed entry may change that list.
type Lister func() (files, folders []string)

// Repeat runs work, and again after each change, until ctx ends. A run that a
// change overtakes is cancelled.
func Repeat(ctx context.Context, list Lister, work func(context.Context)) {
	for ctx.Err() == nil {
		files, folders := look(list)
		runCtx, cancel := context.WithCancel(ctx)
		done := make(chan struct{})
		go func() {
			defer close(done)
			work(runCtx)
		}()
		for ctx.Err() == nil && files.holds() {
			// A swap file, or one that the solution writes, touches the folder
			// but must not start a run.
			if !folders.holds() {
				var listed snapshot
				if listed, folders = look(list); !maps.EqualFunc(files, listed, same) {
					break
				}
			}
			time.Sleep(interval)
		}
		cancel()
		<-done
		time.Sleep(settle)
	}
}

// A snapshot holds the state of some paths; nil for one that is missing.
type snapshot map[string]fs.FileInfo

func look(list Lister) (files, folders snapshot) {
	// Folders first, so that an entry made during the listing shows next time.
	_, folderPaths := list()
	folders = take(folderPaths)
	filePaths, _ := list()
	return take(filePaths), folders
}

func take(paths []string) snapshot {
	s := snapshot{}
	for _, path := range paths {
		s[path], _ = os.Stat(path)
	}
	return s
}

func (s snapshot) holds() bool {
	for path, before := range s {
		if now, _ := os.Stat(path); !same(before, now) {
			return false
		}
	}
	return true
}

func same(a, b fs.FileInfo) bool {
	if a == nil || b == nil {
		return a == b
	}
	return os.SameFile(a, b) && a.Size() == b.Size() && a.ModTime().Equal(b.ModTime())
}

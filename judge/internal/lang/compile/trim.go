package compile

import (
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"judgekit/judge/internal/base/text"
)

const (
	maxEntries   = 100
	maxCacheSize = 256 << 20
	// largeListName is the file that lists the entries of the last large command.
	largeListName = "judge-large-command"
)

// TrimCache ends a command, or a run of --watch. If that has stored a build, it
// removes the least recently used entries beyond the cache's limits.
//
// The limits alone would make 110 problems push each other out, one after another.
// So the command's own entries always stay. Those of the last large command stay too,
// so that work on one problem does not cost the builds of the whole folder.
func (w *Workspace) TrimCache() {
	used, hasStored := w.used, w.hasStored
	w.used, w.hasStored = nil, false
	if !hasStored {
		return
	}

	// A command with over 50 builds is a large one, and takes the last one's place in the list.
	largeList := filepath.Join(CacheDir(), largeListName)
	if len(used) > maxEntries/2 {
		os.WriteFile(largeList, []byte(strings.Join(used, "\n")), 0o666)
	}
	listed, _ := text.ReadFile(largeList)
	used = append(used, strings.Fields(string(listed))...)

	var entries []fs.FileInfo
	files, _ := os.ReadDir(CacheDir())
	for _, file := range files {
		if info, err := file.Info(); err == nil && strings.HasPrefix(file.Name(), entryPrefix) {
			entries = append(entries, info)
		}
	}

	// From the newest on, entries fill the limits. Those that must stay count too.
	slices.SortFunc(entries, func(a, b fs.FileInfo) int { return b.ModTime().Compare(a.ModTime()) })
	var size int64
	for i, entry := range entries {
		size += entry.Size()
		isBeyondLimits := i >= maxEntries || size > maxCacheSize
		if isBeyondLimits && !slices.Contains(used, entry.Name()) {
			os.Remove(filepath.Join(CacheDir(), entry.Name()))
		}
	}
}

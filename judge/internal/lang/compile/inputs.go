package compile

import (
	"bytes"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"
)

// inputs record what a build read, to tell later whether it is stale.
type inputs struct {
	Real, RealSum string            // the compiler behind any shim
	Sums          map[string]string // of each file that it read
	// A new header can shadow one that was read: with -Ifirst -Isecond, a new first/a.h
	// takes the place of second/a.h. To see that, Namesakes lists every file and folder in
	// the SearchDirs whose name also stands in the path of a file that was read. If that
	// list changes, the build is stale.
	SearchDirs, Namesakes []string
}

// inputs describes the files that the compiler read, apart from the job's own copies. ok
// is false if the build must not be cached: it may have read other files too, or one of
// them has changed since the build began.
func (j job) inputs(built product, began time.Time) (in inputs, ok bool) {
	in = inputs{Real: built.Real, RealSum: toolSum(built.Real), Sums: map[string]string{}}
	maps.Copy(in.Sums, built.summed)
	for _, path := range built.read {
		if strings.HasPrefix(path, j.work) {
			continue
		}
		in.Sums[path] = fileSum(path)
		info, err := os.Stat(path)
		if err != nil || info.ModTime().After(began) && info.ModTime().Before(time.Now()) {
			return inputs{}, false
		}
	}
	if j.Language.IsC() {
		in.SearchDirs = append(j.searchDirs(), "/usr/local/include")
		in.Namesakes = in.findNamesakes()
	}
	readsUnlisted := bytes.Contains(j.Text, []byte(".incbin"))
	return in, !built.uncacheable && !readsUnlisted
}

// areCurrent reports whether a build would read the same again.
func (in inputs) areCurrent() bool {
	for path, sum := range in.Sums {
		if fileSum(path) != sum {
			return false
		}
	}
	return toolSum(in.Real) == in.RealSum && slices.Equal(in.findNamesakes(), in.Namesakes)
}

// findNamesakes makes the list of Namesakes. That reads each folder once, where looking
// for every header in every folder would take thousands of calls. A header that is
// included in quotes from its own folder is not covered here, but by the build's key.
func (in inputs) findNamesakes() (namesakes []string) {
	names := map[string]bool{}
	for path := range in.Sums {
		for _, name := range strings.Split(filepath.ToSlash(path), "/") {
			names[name] = true
		}
	}
	var search func(dir string, depth int)
	search = func(dir string, depth int) {
		entries, _ := os.ReadDir(filepath.Clean(dir))
		for _, entry := range entries {
			if !names[strings.TrimSuffix(entry.Name(), ".gch")] {
				continue
			}
			path := filepath.Join(dir, entry.Name())
			namesakes = append(namesakes, path)
			if depth > 0 && !entry.Type().IsRegular() {
				search(path, depth-1)
			}
		}
	}
	const deepest = 6 // an #include has no more folders than this, and a loop of links ends
	for _, dir := range in.SearchDirs {
		search(dir, deepest)
	}
	return namesakes
}

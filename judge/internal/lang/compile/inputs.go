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
	// A new header can take the place of one that was read. Rivals lists all in
	// the SearchDirs that has a name from those files' paths.
	SearchDirs, Rivals []string
}

// inputs describes the files that the compiler read, but for the job's own
// copies. It fails if they are not all known, or one changed since began.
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
		in.Rivals = in.findRivals()
	}
	readsUnlisted := bytes.Contains(j.Text, []byte(".incbin"))
	return in, !built.uncacheable && !readsUnlisted
}

// hold reports whether a build would read the same again.
func (in inputs) hold() bool {
	for path, sum := range in.Sums {
		if fileSum(path) != sum {
			return false
		}
	}
	return toolSum(in.Real) == in.RealSum && slices.Equal(in.findRivals(), in.Rivals)
}

// findRivals lists the Rivals. That costs one listing for each folder, where looking for
// every header in every folder would cost thousands of calls. Headers that are
// named in quotes beside their includer are in the key instead.
func (in inputs) findRivals() (rivals []string) {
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
			rivals = append(rivals, path)
			if depth > 0 && !entry.Type().IsRegular() {
				search(path, depth-1)
			}
		}
	}
	const deepest = 6 // an #include has no more folders than this, and a loop of links ends
	for _, dir := range in.SearchDirs {
		search(dir, deepest)
	}
	return rivals
}

package text

import (
	"io/fs"
	"os"
)

// A Snapshot holds the state of some paths at one moment: nil for one that is missing.
type Snapshot map[string]fs.FileInfo

// TakeSnapshot looks at the paths now.
func TakeSnapshot(paths []string) Snapshot {
	s := Snapshot{}
	for _, path := range paths {
		s[path], _ = os.Stat(path)
	}
	return s
}

// HasChanged reports whether one of its paths has been written, made or removed since.
func (s Snapshot) HasChanged(path string) bool {
	now, _ := os.Stat(path)
	return !IsUnchanged(s[path], now)
}

// Holds reports whether none of its paths has changed.
func (s Snapshot) Holds() bool {
	for path := range s {
		if s.HasChanged(path) {
			return false
		}
	}
	return true
}

// IsUnchanged reports whether two results of os.Stat show no write between them. nil
// stands for a missing file.
func IsUnchanged(a, b fs.FileInfo) bool {
	if a == nil || b == nil {
		return a == b
	}
	return a.Mode() == b.Mode() && a.Size() == b.Size() && a.ModTime().Equal(b.ModTime())
}

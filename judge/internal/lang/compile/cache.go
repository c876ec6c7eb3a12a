package compile

import (
	"archive/zip"
	"bytes"
	"encoding/json"
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"judgekit/judge/internal/base/text"
)

// The cache holds one zip file a build. A rename makes an entry appear whole,
// and zip's checksums expose damage. Any failure here is only a miss.

const (
	maxEntries   = 100
	maxCacheSize = 256 << 20
	entryPrefix  = "judge-build-"
	manifestName = "manifest.json"
)

// A manifest describes one cached build.
type manifest struct {
	Key     string
	Inputs  inputs
	Learned learned
	Files   []string
}

// CacheDir returns the folder of the cache, which may not exist.
func CacheDir() string {
	if dir := os.Getenv("JUDGE_CACHE"); dir != "" {
		return dir
	}
	if dir, err := os.UserCacheDir(); err == nil {
		return filepath.Join(dir, "judgekit")
	}
	return os.DevNull // holds nothing and takes nothing
}

func entryPath(key string) string { return filepath.Join(CacheDir(), entryPrefix+key+".zip") }

// restore unpacks the build, if the cache has it whole and up to date.
func (j *job) restore(key string) bool {
	entry, err := zip.OpenReader(entryPath(key))
	if err != nil {
		return false
	}
	defer entry.Close()
	var m manifest
	data, err := fs.ReadFile(entry, manifestName)
	if err != nil || json.Unmarshal(data, &m) != nil || m.Key != key || !m.Inputs.hold() {
		return false
	}
	for _, name := range m.Files {
		if unpack(entry, name, filepath.Join(j.out, name)) != nil {
			return false
		}
	}
	j.learned = m.Learned
	os.Chtimes(entryPath(key), time.Now(), time.Now()) // recently used entries stay
	return true
}

func unpack(entry fs.FS, name, path string) error {
	from, err := entry.Open(name)
	if err != nil {
		return err
	}
	defer from.Close()
	os.MkdirAll(filepath.Dir(path), 0o777)
	to, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o777)
	if err != nil {
		return err
	}
	_, err = io.Copy(to, from)
	return errors.Join(err, to.Close())
}

// store caches the build, unless an input changed while the compiler ran.
func (j *job) store(key string, began time.Time) {
	in, known := j.inputs(j.read, began)
	if !known || j.sourceChanged() || j.key() != key {
		return
	}
	m := manifest{Key: key, Inputs: in, Learned: j.learned}
	os.MkdirAll(CacheDir(), 0o777)
	file, err := os.CreateTemp(CacheDir(), entryPrefix)
	if err != nil {
		return
	}
	defer os.Remove(file.Name())
	if errors.Join(pack(file, j.out, m), file.Close()) == nil {
		os.Rename(file.Name(), entryPath(key))
	}
	trimCache()
}

// sourceChanged reports whether the compiler may have read another text than
// the one in the key.
func (j *job) sourceChanged() bool {
	now, err := text.ReadFile(j.path)
	return err != nil || !bytes.Equal(now, j.Text)
}

func pack(to io.Writer, dir string, m manifest) error {
	entry := zip.NewWriter(to)
	files := os.DirFS(dir)
	err := fs.WalkDir(files, ".", func(name string, info fs.DirEntry, err error) error {
		if err != nil || info.IsDir() {
			return err
		}
		m.Files = append(m.Files, name)
		from, err := files.Open(name)
		if err != nil {
			return err
		}
		defer from.Close()
		member, err := entry.CreateHeader(&zip.FileHeader{Name: name, Method: zip.Store})
		if err == nil {
			_, err = io.Copy(member, from)
		}
		return err
	})
	if err != nil {
		return err
	}
	member, err := entry.CreateHeader(&zip.FileHeader{Name: manifestName, Method: zip.Store})
	if err != nil {
		return err
	}
	return errors.Join(json.NewEncoder(member).Encode(m), entry.Close())
}

// trimCache removes the least recently used entries beyond the limits.
func trimCache() {
	var entries []fs.FileInfo
	files, _ := os.ReadDir(CacheDir())
	for _, file := range files {
		if info, err := file.Info(); err == nil && strings.HasPrefix(file.Name(), entryPrefix) {
			entries = append(entries, info)
		}
	}
	slices.SortFunc(entries, func(a, b fs.FileInfo) int { return b.ModTime().Compare(a.ModTime()) })
	var size int64
	for i, entry := range entries {
		size += entry.Size()
		if i >= maxEntries || size > maxCacheSize {
			os.Remove(filepath.Join(CacheDir(), entry.Name()))
		}
	}
}

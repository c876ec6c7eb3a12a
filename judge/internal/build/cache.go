package build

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

	"judgekit/judge/internal/text"
)

// The cache holds one zip file a build. A rename makes an entry appear whole,
// and zip's checksums expose damage. Any failure here is only a miss.

const (
	maxEntries   = 100
	maxCacheSize = 256 << 20
	entryPrefix  = "judge-build-"
	manifestName = "manifest.json"
)

// A manifest holds what became known only by building.
type manifest struct {
	Key, Real, RealSum, Class string
	Dependencies              map[string]string // path to fileSum
	Files                     []string
}

func cacheDir() string {
	if dir := os.Getenv("JUDGE_CACHE"); dir != "" {
		return dir
	}
	if dir, err := os.UserCacheDir(); err == nil {
		return filepath.Join(dir, "judgekit")
	}
	return os.DevNull // holds nothing and takes nothing
}

func entryPath(key string) string { return filepath.Join(cacheDir(), entryPrefix+key+".zip") }

// restore unpacks the build, if the cache has it whole and up to date.
func (j *job) restore(key string) bool {
	entry, err := zip.OpenReader(entryPath(key))
	if err != nil {
		return false
	}
	defer entry.Close()
	var m manifest
	data, err := fs.ReadFile(entry, manifestName)
	if err != nil || json.Unmarshal(data, &m) != nil || m.Key != key || toolSum(m.Real) != m.RealSum {
		return false
	}
	for path, sum := range m.Dependencies {
		if fileSum(path) != sum {
			return false
		}
	}
	for _, name := range m.Files {
		if unpack(entry, name, filepath.Join(j.vars["out"], name)) != nil {
			return false
		}
	}
	j.vars["real"], j.vars["class"] = m.Real, m.Class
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
	m := manifest{Key: key, Real: j.vars["real"], RealSum: toolSum(j.vars["real"]), Class: j.vars["class"], Dependencies: map[string]string{}}
	for _, path := range j.dependencies() {
		m.Dependencies[path] = fileSum(path)
		if info, err := os.Stat(path); err != nil || info.ModTime().After(began) && info.ModTime().Before(time.Now()) {
			return
		}
	}
	if now, err := text.ReadFile(j.path); err != nil || !bytes.Equal(now, j.source) || j.key() != key {
		return
	}
	os.MkdirAll(cacheDir(), 0o777)
	file, err := os.CreateTemp(cacheDir(), entryPrefix)
	if err != nil {
		return
	}
	defer os.Remove(file.Name())
	if errors.Join(pack(file, j.vars["out"], m), file.Close()) == nil {
		os.Rename(file.Name(), entryPath(key))
	}
	trimCache()
}

func pack(to io.Writer, dir string, m manifest) error {
	entry, files := zip.NewWriter(to), os.DirFS(dir)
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
	files, _ := os.ReadDir(cacheDir())
	for _, file := range files {
		if info, err := file.Info(); err == nil && strings.HasPrefix(file.Name(), entryPrefix) {
			entries = append(entries, info)
		}
	}
	slices.SortFunc(entries, func(a, b fs.FileInfo) int { return b.ModTime().Compare(a.ModTime()) })
	var size int64
	for i, entry := range entries {
		if size += entry.Size(); i >= maxEntries || size > maxCacheSize {
			os.Remove(filepath.Join(cacheDir(), entry.Name()))
		}
	}
}

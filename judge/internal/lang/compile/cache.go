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
	"time"

	"judgekit/judge/internal/base/text"
)

// The cache holds one zip file a build. A rename makes an entry appear whole,
// and zip's checksums expose damage. Any failure here is only a miss.

const (
	entryPrefix  = "judge-build-"
	manifestName = "manifest.json"
)

// A manifest describes one cached build.
type manifest struct {
	Key     string
	Inputs  inputs
	Product product
	Files   []string // the zip's own list has no checksum, so a damaged name would go unseen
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
func (j job) restore(key string) (built product, ok bool) {
	entry, err := zip.OpenReader(entryPath(key))
	if err != nil {
		return product{}, false
	}
	defer entry.Close()
	var m manifest
	data, err := fs.ReadFile(entry, manifestName)
	if err != nil || json.Unmarshal(data, &m) != nil || m.Key != key || !m.Inputs.areCurrent() {
		return product{}, false
	}
	for _, name := range m.Files {
		packed, err := entry.Open(name)
		path := filepath.Join(j.out, name)
		os.MkdirAll(filepath.Dir(path), 0o777)
		if err != nil || errors.Join(text.WriteFile(path, packed), packed.Close(), os.Chmod(path, 0o700)) != nil {
			return product{}, false
		}
	}
	os.Chtimes(entryPath(key), time.Now(), time.Now()) // recently used entries stay
	return m.Product, true
}

// store caches the build. It does not if the source or another input was saved during the
// build, since the program may then not be of the text that the key stands for.
func (j job) store(key string, built product, began time.Time) {
	in, known := j.inputs(built, began)
	now, err := text.ReadFile(j.path)
	if !known || err != nil || !bytes.Equal(now, j.Text) || j.key() != key {
		return
	}
	m := manifest{Key: key, Inputs: in, Product: built}
	os.MkdirAll(CacheDir(), 0o777)
	file, err := os.CreateTemp(CacheDir(), entryPrefix)
	if err != nil {
		return
	}
	defer os.Remove(file.Name())
	if errors.Join(pack(file, j.out, m), file.Close()) == nil {
		os.Rename(file.Name(), entryPath(key))
	}
	j.workspace.hasStored = true
}

// pack writes the files below dir, and then the manifest with their names.
func pack(to io.Writer, dir string, m manifest) error {
	entry := zip.NewWriter(to)
	add := func(name string, content io.Reader) error {
		member, err := entry.CreateHeader(&zip.FileHeader{Name: name, Method: zip.Store})
		if err == nil {
			_, err = io.Copy(member, content)
		}
		return err
	}
	err := fs.WalkDir(os.DirFS(dir), ".", func(name string, info fs.DirEntry, err error) error {
		if err != nil || info.IsDir() {
			return err
		}
		m.Files = append(m.Files, name)
		file, err := os.Open(filepath.Join(dir, name))
		if err != nil {
			return err
		}
		defer file.Close()
		return add(name, file)
	})
	data, _ := json.Marshal(m)
	return errors.Join(err, add(manifestName, bytes.NewReader(data)), entry.Close())
}

package intake

import (
	"archive/zip"
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"judgekit/judge/internal/base/text"
	"judgekit/judge/internal/problem"
	"judgekit/judge/internal/problem/kattis"
)

// The most that an archive may hold. More is a mistake, or a bomb.
const (
	maxFiles = 100_000
	maxSize  = 4 << 30
)

// An archive is the files of a zip or a folder, by their slash-separated paths. Those
// paths are only keys of a map. Nothing is written to them, so a name such as ../../x does
// no harm.
type archive struct {
	name     string
	contents map[string]problem.Content
	files    int
	size     uint64
	io.Closer
}

func openArchive(ctx context.Context, name string) (*archive, error) {
	a := &archive{name: name, contents: map[string]problem.Content{}, Closer: io.NopCloser(nil)}
	info, err := os.Stat(name)
	switch {
	case err != nil:
	case info.IsDir():
		err = a.readFolder(ctx)
	case info.Mode().IsRegular():
		err = a.readZip()
	default:
		err = fmt.Errorf("%s is neither a zip nor a folder", name)
	}
	if err != nil {
		a.Close()
		return nil, err
	}
	return a, nil
}

func (a *archive) add(file string, size uint64, content problem.Content) error {
	a.files++
	a.size += min(size, maxSize+1) // the sum cannot wrap around
	switch {
	case a.files > maxFiles:
		return fmt.Errorf("%s holds more than 100,000 files; nothing was stored", a.name)
	case a.size > maxSize:
		return fmt.Errorf("%s holds more than 4 GB unpacked; nothing was stored", a.name)
	case slices.ContainsFunc(strings.Split(file, "/"), problem.IsDebris):
	case a.contents[file] != nil:
		return fmt.Errorf("%s holds %s twice; nothing was stored", a.name, file)
	default:
		a.contents[file] = content
	}
	return nil
}

// readZip lists a zip. It can trust the stated sizes: the reader fails a file that exceeds its own.
func (a *archive) readZip() error {
	zipped, err := zip.OpenReader(a.name)
	if zipped == nil {
		return fmt.Errorf("%s is neither a zip nor a folder: %w", a.name, err)
	}
	a.Closer = zipped
	for _, file := range zipped.File {
		if file.Mode().IsDir() {
			continue
		}
		content := func() (io.ReadCloser, error) {
			const encrypted = 1 // a bit of the flags
			if !file.Mode().IsRegular() || file.Flags&encrypted != 0 {
				return nil, errors.New("it is a link, or has a password")
			}
			return file.Open()
		}
		name := path.Clean("/" + strings.ReplaceAll(file.Name, `\`, "/"))[1:]
		if err := a.add(name, file.UncompressedSize64, content); err != nil {
			return err
		}
	}
	return nil
}

func (a *archive) readFolder(ctx context.Context) error {
	return fs.WalkDir(os.DirFS(a.name), ".", func(name string, entry fs.DirEntry, err error) error {
		file := filepath.Join(a.name, name)
		switch {
		case err != nil || ctx.Err() != nil:
			return cmp.Or(ctx.Err(), fmt.Errorf("%s: %w", a.name, err))
		case entry.IsDir() && name != "." && problem.IsDebris(entry.Name()):
			return fs.SkipDir
		case entry.IsDir():
			return nil
		}
		return a.add(name, uint64(text.FileSize(file)), problem.File(file))
	})
}

// caseFiles returns the files that may belong to cases. Of a Kattis package,
// those are the ones in its sample and secret groups.
func (a *archive) caseFiles() (files []string) {
	var packages []string
	for file := range a.contents {
		files = append(files, file)
		if dir, name := path.Split(file); slices.Contains(kattis.Markers, name) {
			packages = append(packages, dir)
		}
	}
	for _, dir := range packages {
		isCase := func(file string) bool {
			return strings.HasPrefix(file, dir+"data/") && !kattis.Hides(file[len(dir):])
		}
		if slices.ContainsFunc(files, isCase) {
			isOtherPart := func(file string) bool { return strings.HasPrefix(file, dir) && !isCase(file) }
			files = slices.DeleteFunc(files, isOtherPart)
		}
	}
	slices.Sort(files)
	return files
}

// Package text moves text between its saved, typed and shown forms. Its parts
// stand alone: file.go opens and writes files, decode.go turns a file as people
// save it into plain UTF-8, shell.go splits and quotes command lines, and show.go
// makes any bytes safe for a terminal. typed.go reads from a terminal, and the
// terminal_ files know each system's own. snapshot.go tells whether files have changed.
package text

import (
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"syscall"
)

// Open opens a regular file for reading, and returns its size. Anything else
// is refused, because a named pipe would hang the judge beyond Ctrl-C's reach.
func Open(path string) (*os.File, int64, error) {
	file, err := os.OpenFile(path, os.O_RDONLY|syscall.O_NONBLOCK, 0)
	if err != nil {
		return nil, 0, err
	}
	info, err := file.Stat()
	if err != nil || !info.Mode().IsRegular() {
		file.Close()
		return nil, 0, fmt.Errorf("%s is not a regular file", path)
	}
	return file, info.Size(), nil
}

// ReadFile returns the decoded text of a regular file.
func ReadFile(path string) ([]byte, error) {
	file, _, err := Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	data, err := io.ReadAll(Decode(file))
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	return data, nil
}

// Start returns up to size bytes of a file's decoded text, or "" if it cannot be read.
func Start(path string, size int64) string {
	file, _, err := Open(path)
	if err != nil {
		return ""
	}
	defer file.Close()
	start, _ := io.ReadAll(io.LimitReader(Decode(file), size))
	return string(start)
}

// IsFile reports whether path leads to a regular file.
func IsFile(path string) bool {
	info, err := os.Stat(path)
	return err == nil && info.Mode().IsRegular()
}

// FileSize returns the bytes of a file, and 0 for one that is missing.
func FileSize(path string) int64 {
	info, err := os.Stat(path)
	if err != nil {
		return 0
	}
	return info.Size()
}

// IsDir reports whether path leads to a folder.
func IsDir(path string) bool {
	info, err := os.Stat(path)
	return err == nil && info.IsDir()
}

// IsMissing reports whether there is surely nothing at path, not even a broken link.
func IsMissing(path string) bool {
	_, err := os.Lstat(path)
	return errors.Is(err, fs.ErrNotExist)
}

// IsSameFile reports whether two paths lead to one file or folder.
func IsSameFile(a, b string) bool {
	infoA, _ := os.Stat(a)
	infoB, _ := os.Stat(b)
	return os.SameFile(infoA, infoB)
}

// Upwards returns dir and the folders above it, short of the root, as absolute paths.
func Upwards(dir string) (dirs []string) {
	for dir, _ = filepath.Abs(dir); dir != filepath.Dir(dir); dir = filepath.Dir(dir) {
		dirs = append(dirs, dir)
	}
	return dirs
}

// NearPath returns a path from the current folder if the file is in or below
// it, and else the path as it is.
func NearPath(path string) string {
	dir, _ := os.Getwd()
	if near, err := filepath.Rel(dir, path); err == nil && filepath.IsLocal(near) {
		return near
	}
	return path
}

// WriteFile fills a file from a stream of any length.
func WriteFile(path string, content io.Reader) error {
	file, err := os.Create(path)
	if err != nil {
		return err
	}
	return errors.Join(copyLean(file, content), file.Close())
}

// Within returns a path that is given from dir, as seen from the current folder. For "p"
// and "check.cpp", that is "p/check.cpp". An absolute path stays as it is.
func Within(dir, path string) string {
	if filepath.IsAbs(path) {
		return path
	}
	return filepath.Join(dir, path)
}

// Sum returns a checksum of the first limit bytes of a file, or "" if it cannot be read.
func Sum(path string, limit int64) string {
	file, _, err := Open(path)
	if err != nil {
		return ""
	}
	defer file.Close()
	sum := sha256.New()
	if copyLean(sum, io.LimitReader(file, limit)) != nil {
		return ""
	}
	return fmt.Sprintf("%x", sum.Sum(nil))
}

// copyLean is io.Copy with no buffer of its own: it uses the pool that io.Discard keeps. A
// new buffer for each of thousands of small files would raise the judge's memory.
func copyLean(to io.Writer, from io.Reader) error {
	_, err := io.Copy(io.Discard, io.TeeReader(from, to))
	return err
}

// Await calls read and returns its result, or returns early when ctx ends. A read of a
// terminal or a pipe cannot be interrupted, so it then goes on in the background.
func Await[T any](ctx context.Context, read func() (T, error)) (T, error) {
	type outcome struct {
		value T
		err   error
	}
	done := make(chan outcome, 1)
	go func() {
		value, err := read()
		done <- outcome{value, err}
	}()
	select {
	case <-ctx.Done():
		var none T
		return none, ctx.Err()
	case o := <-done:
		return o.value, o.err
	}
}

package text

import (
	"errors"
	"fmt"
	"io"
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
	// Discard lends its buffers, where a plain copy would make one for each file.
	_, err = io.Copy(io.Discard, io.TeeReader(content, file))
	return errors.Join(err, file.Close())
}

package grade

import (
	"fmt"
	"io"
	"os"
	"syscall"

	"judgekit/judge/internal/compare"
	"judgekit/judge/internal/proc"
	"judgekit/judge/internal/text"
)

// A File is a case's file, or a temporary one that Close removes.
type File struct {
	*os.File
	size      int64
	temporary bool
}

func (f *File) Close() error {
	if f.temporary {
		defer os.Remove(f.Name())
	}
	return f.File.Close()
}

// Open opens a case's file in the form that programs are fed. That is a real
// file, as on judges: nothing is copied, and a program may leave it unread.
func (g *Grader) Open(path string) (*File, error) { return g.open(path, true) }

func (g *Grader) open(path string, plain bool) (*File, error) {
	// Without O_NONBLOCK a named pipe would hang, and Go spends four more system calls.
	file, err := os.OpenFile(path, os.O_RDONLY|syscall.O_NONBLOCK, 0)
	if err != nil {
		return nil, err
	}
	info, err := file.Stat()
	if err != nil || !info.Mode().IsRegular() {
		file.Close()
		return nil, fmt.Errorf("%s is not a regular file", path)
	}
	original := &File{File: file, size: info.Size()}
	if !plain || g.Problem.Compare.Mode == compare.Bytes || text.IsPlain(file, info.Size()) {
		return original, nil
	}
	defer original.Close()
	converted, err := g.create()
	if err != nil {
		return nil, err
	}
	if converted.size, err = io.Copy(converted, text.UnixLines(text.Decode(file))); err == nil {
		_, err = converted.Seek(0, io.SeekStart)
	}
	if err != nil {
		converted.Close()
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	return converted, nil
}

func (g *Grader) create() (*File, error) {
	file, err := os.CreateTemp(g.scratch, "")
	return &File{File: file, temporary: true}, err
}

// decode reads a file from its start, whatever a program has read of it.
func (g *Grader) decode(file *File) io.Reader {
	whole := io.NewSectionReader(file, 0, file.size)
	if g.Problem.Compare.Mode == compare.Bytes {
		return whole
	}
	return text.Decode(whole)
}

// start returns as much of a file as a Result holds.
func (g *Grader) start(file *File) []byte {
	if file == nil {
		return nil
	}
	data, _ := io.ReadAll(io.LimitReader(g.decode(file), proc.ExcerptSize))
	return data
}

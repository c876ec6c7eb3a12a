package grade

import (
	"bytes"
	"fmt"
	"io"
	"os"

	"judgekit/judge/internal/base/proc"
	"judgekit/judge/internal/base/text"
)

// A file is a case's file, or a temporary one that Close removes.
type file struct {
	*os.File
	size      int64
	raw       bool // its bytes are not to be decoded
	temporary bool
}

// Close does nothing for a nil file, which stands for a missing answer.
func (f *file) Close() {
	if f == nil {
		return
	}
	f.File.Close()
	if f.temporary {
		os.Remove(f.Name())
	}
}

// decoded reads the file from its start, whatever a program has read of it.
func (f *file) decoded() io.Reader {
	whole := io.NewSectionReader(f, 0, f.size)
	if f.raw {
		return whole
	}
	return text.Decode(whole)
}

// Start returns as much of the file as a Result holds.
func (f *file) Start() []byte {
	if f == nil {
		return nil
	}
	data, _ := io.ReadAll(io.LimitReader(f.decoded(), proc.ExcerptSize))
	return data
}

// A desk opens and makes the files of runs.
type desk struct {
	scratch string // a folder for the temporary ones
	raw     bool   // case files are used byte for byte
}

func (d desk) open(path string) (*file, error) {
	opened, size, err := text.Open(path)
	if err != nil {
		return nil, err
	}
	return &file{File: opened, size: size, raw: d.raw}, nil
}

// openPlain opens a case's file in the form that programs are fed. That is a
// real file, as on judges. A clean one is not copied.
func (d desk) openPlain(path string) (*file, error) {
	original, err := d.open(path)
	if err != nil || d.raw || text.IsPlain(original, original.size) {
		return original, err
	}
	defer original.Close()
	converted, err := d.create(text.Plain(original))
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	return converted, nil
}

// create returns a temporary file with this content, to be read from its start.
func (d desk) create(content io.Reader) (*file, error) {
	created, err := os.CreateTemp(d.scratch, "")
	if err != nil {
		return nil, err
	}
	f := &file{File: created, raw: true, temporary: true}
	f.size, err = io.Copy(f.File, content)
	if err == nil {
		_, err = f.Seek(0, io.SeekStart)
	}
	if err != nil {
		f.Close()
		return nil, err
	}
	return f, nil
}

func (d desk) createEmpty() (*file, error) { return d.create(bytes.NewReader(nil)) }

package harness

import (
	"context"
	"fmt"
	"io"
	"os"
	"path/filepath"

	"judgekit/judge/internal/base/proc"
	"judgekit/judge/internal/base/text"
)

// A Trial is a case while it is judged: its files are open, and the program is
// ready to start. The trial closes and removes all that is opened or made
// through it.
type Trial struct {
	// Judge is this trial's own copy, for a Runner or a Decider to adjust. The
	// input is already the Stdin of its Command.
	Judge
	Input  *File // in its plain form; nil if the case names none
	Answer *File // nil if the case has none

	output  proc.Excerpt
	opened  []*os.File
	folders []string
	private string // the folder that was made for the program to start in; empty if none was
}

func (t *Trial) open(c Case) (err error) {
	if t.Runner == nil {
		t.Runner = Streams{}
	}
	if err := t.EnterPrivateFolder(); err != nil {
		return err
	}
	if c.Input != "" {
		if t.Input, err = t.Open(c.Input); err != nil {
			return err
		}
		if t.Input, err = t.Plain(t.Input); err != nil {
			return err
		}
		t.Command.Stdin = t.Input.File // a real file, as on the judges
	}
	if c.Answer != "" {
		if t.Answer, err = t.Open(c.Answer); err != nil {
			return err
		}
		// A right output must fit, however long it is.
		if limit := &t.Command.Limits.Output; *limit > 0 && !t.FixedOutputLimit {
			*limit = max(*limit, 2*t.Answer.Size)
		}
	}
	if t.Prepare != nil {
		return t.Prepare(t)
	}
	return nil
}

// Close ends the trial. A Judge closes those that it makes.
func (t *Trial) Close() {
	for _, file := range t.opened {
		file.Close()
	}
	for _, folder := range t.folders {
		os.RemoveAll(folder)
	}
	t.leavePrivateFolder()
}

// Run has the Runner run the program. It keeps the start of the output for the
// Result, however little of it read takes.
func (t *Trial) Run(ctx context.Context, read func(io.Reader) error) (Result, error) {
	t.output = proc.Excerpt{HeadSize: max(t.KeepOutput, proc.ExcerptSize)}
	return t.Runner.Run(ctx, t, func(output io.Reader) error {
		defer t.output.Drain(output)
		return read(io.TeeReader(output, &t.output))
	})
}

// StdinSize returns the bytes of the program's stdin, or 0 if that is no file.
func (t *Trial) StdinSize() int64 {
	info, err := t.Command.Stdin.Stat()
	if err != nil || !info.Mode().IsRegular() {
		return 0
	}
	return info.Size()
}

// IsInputUnread reports whether stdin has content, of which the program has read none. The
// two share the file's offset. That is no proof: mmap and /dev/stdin leave it at 0 too.
func (t *Trial) IsInputUnread() bool {
	// A pipe or a terminal has no offset, but no size either.
	offset, _ := t.Command.Stdin.Seek(0, io.SeekCurrent)
	return offset == 0 && t.StdinSize() > 0
}

// Folder makes a new, empty folder.
func (t *Trial) Folder() (string, error) {
	folder, err := os.MkdirTemp(t.Scratch, "")
	if err == nil {
		t.folders = append(t.folders, folder)
	}
	return folder, err
}

// Open opens a regular file.
func (t *Trial) Open(path string) (*File, error) {
	file, size, err := text.Open(path)
	if err != nil {
		return nil, err
	}
	t.opened = append(t.opened, file)
	return &File{File: file, Size: size, raw: t.Raw}, nil
}

// Create makes a file with exactly this content, and opens it.
func (t *Trial) Create(content io.Reader) (*File, error) {
	folder, err := t.Folder()
	if err != nil {
		return nil, err
	}
	path := filepath.Join(folder, "file")
	if err := text.WriteFile(path, content); err != nil {
		return nil, err
	}
	file, err := t.Open(path)
	if err == nil {
		file.raw = true
	}
	return file, err
}

// Plain returns a case's file in the form that programs are fed: UTF-8 with no
// mark, and LF. That is the file itself if it is clean or raw, and else a copy.
func (t *Trial) Plain(file *File) (*File, error) {
	if file.raw || text.IsPlain(file, file.Size) {
		return file, nil
	}
	plain, err := t.Create(text.UnixLines(file.Content()))
	if err != nil {
		return nil, fmt.Errorf("%s: %w", file.Name(), err)
	}
	return plain, nil
}

// A File is an open file of a trial.
type File struct {
	*os.File
	Size int64
	raw  bool // its bytes are not to be decoded
}

// Content reads the file from its start, whatever a program has read of it.
// Unless the file is raw, that is as UTF-8 with no mark.
func (f *File) Content() io.Reader {
	whole := io.NewSectionReader(f, 0, f.Size)
	if f.raw {
		return whole
	}
	return text.Decode(whole)
}

// Start returns as much of the file as a Result holds, and nothing of a nil one.
func (f *File) Start() []byte {
	if f == nil {
		return nil
	}
	data, _ := io.ReadAll(io.LimitReader(f.Content(), proc.ExcerptSize))
	return data
}

package proc

import (
	"bytes"
	"errors"
	"io"
	"os"
	"time"
)

// A pipe carries one of a program's outputs. It ends when the program does,
// even if a child of the program keeps it open.
type pipe struct {
	reader, writer *os.File
	held           bool // it was still open for writing after the program's exit, so a child has it
}

func newPipe() (*pipe, error) {
	reader, writer, err := os.Pipe()
	return &pipe{reader: reader, writer: writer}, err
}

func (p *pipe) Read(buf []byte) (int, error) {
	n, err := p.reader.Read(buf)
	if errors.Is(err, os.ErrDeadlineExceeded) {
		n, p.held = readBuffered(p.reader, buf)
		if n > 0 {
			return n, nil
		}
	}
	if err != nil {
		return n, io.EOF
	}
	return n, nil
}

// stopWaiting makes Read end when the pipe is empty. The program must have
// exited, so that all that it wrote is already there.
func (p *pipe) stopWaiting() {
	if p.reader.SetReadDeadline(time.Unix(1, 0)) != nil { // Windows has no deadlines on pipes
		time.AfterFunc(time.Second, p.close)
	}
}

func (p *pipe) close() {
	if p != nil {
		p.reader.Close()
		p.writer.Close()
	}
}

// A meter counts the bytes of a program's output. At the output limit it stops the
// program, and reports the end of the output.
type meter struct {
	*pipe
	process *Process
	total   int64
}

func (m *meter) Read(buf []byte) (int, error) {
	n, err := m.pipe.Read(buf)
	m.total += int64(n)
	if over(m.total, m.process.command.Limits.Output) {
		m.process.Stop(OutputLimit)
		return 0, io.EOF
	}
	return n, err
}

// holdsUp reports whether the judge is holding the program up, by being slow to read its
// output. A program that is blocked in a write while this pipe is empty is writing to
// another pipe, and that is its own fault.
func (m *meter) holdsUp(activity Activity) bool {
	return activity == Writing && Unread(m.reader) > 0
}

const (
	// ExcerptSize is how much of a stream is worth showing.
	ExcerptSize = 4 << 10
	// longestTrace holds the longest stack trace that a runtime prints.
	longestTrace = 128 << 10
)

// An Excerpt keeps the ends of a stream of any length.
type Excerpt struct {
	Head, Tail         []byte
	HeadSize, TailSize int // Tail holds at least TailSize bytes, and at most twice that

	reportsThread bool // the stream has had threadReport in it, even if that is cut off by now
}

// threadReport is how Python and Java begin to report a thread's uncaught exception.
const threadReport = "Exception in thread "

func (e *Excerpt) Write(data []byte) (int, error) {
	room := e.HeadSize - len(e.Head)
	e.Head = append(e.Head, data[:min(len(data), room)]...)
	last := data[max(0, len(data)-e.TailSize):]
	if len(e.Tail)+len(last) > 2*e.TailSize {
		e.Tail = append(e.Tail[:0], e.Tail[len(e.Tail)-e.TailSize:]...)
	}
	seam := max(0, len(e.Tail)-len(threadReport)) // the report may be split between two writes
	e.Tail = append(e.Tail, last...)
	e.reportsThread = e.reportsThread || bytes.Contains(e.Tail[seam:], []byte(threadReport))
	return len(data), nil
}

// Drain reads r to its end, through io.Discard's shared buffers.
func (e *Excerpt) Drain(r io.Reader) { io.Copy(io.Discard, io.TeeReader(r, e)) }

// End returns as much of the end of a message as is worth showing, in memory of its own.
func End(message []byte) []byte { return bytes.Clone(message[max(0, len(message)-ExcerptSize):]) }

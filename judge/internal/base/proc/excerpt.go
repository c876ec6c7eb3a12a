package proc

import (
	"io"
	"strings"
)

const (
	// ExcerptSize is how much of a stream is worth showing.
	ExcerptSize = 4 << 10
	// longTail holds the longest stack trace that a runtime prints.
	longTail = 128 << 10
)

// An Excerpt keeps the ends of a stream of any length.
type Excerpt struct {
	Head, Tail         []byte
	HeadSize, TailSize int // Tail holds at least TailSize bytes, and at most twice that
}

func (e *Excerpt) Write(data []byte) (int, error) {
	room := e.HeadSize - len(e.Head)
	e.Head = append(e.Head, data[:min(len(data), room)]...)
	last := data[max(0, len(data)-e.TailSize):]
	if len(e.Tail)+len(last) > 2*e.TailSize {
		e.Tail = append(e.Tail[:0], e.Tail[len(e.Tail)-e.TailSize:]...)
	}
	e.Tail = append(e.Tail, last...)
	return len(data), nil
}

// Drain reads r to its end, through io.Discard's shared buffers.
func (e *Excerpt) Drain(r io.Reader) { io.Copy(io.Discard, io.TeeReader(r, e)) }

// DrainLong is Drain for messages: it keeps a start to show, and an end that
// holds a whole stack trace.
func (e *Excerpt) DrainLong(r io.Reader) {
	e.HeadSize, e.TailSize = ExcerptSize, longTail
	e.Drain(r)
}

// End returns as much of the end of a message as is worth showing, in memory of its own.
func End(message string) string { return strings.Clone(message[max(0, len(message)-ExcerptSize):]) }

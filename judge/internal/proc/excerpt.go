package proc

import "io"

// ExcerptSize is how much of each end of a stream is worth showing.
const ExcerptSize = 4 << 10

// An Excerpt keeps both ends of a stream of any length.
type Excerpt struct {
	Head, Tail []byte
	HeadSize   int // if Head is to hold more than ExcerptSize
}

func (e *Excerpt) Write(data []byte) (int, error) {
	e.Head = append(e.Head, data[:min(len(data), max(e.HeadSize, ExcerptSize)-len(e.Head))]...)
	last := data[max(0, len(data)-ExcerptSize):]
	kept := copy(e.Tail, e.Tail[max(0, len(e.Tail)+len(last)-ExcerptSize):])
	e.Tail = append(e.Tail[:kept], last...)
	return len(data), nil
}

// Drain reads r to its end, through io.Discard's shared buffers.
func (e *Excerpt) Drain(r io.Reader) { io.Copy(io.Discard, io.TeeReader(r, e)) }

// Ends returns the text to search for a message that may be at either end.
func (e *Excerpt) Ends() string { return string(e.Tail) + "\n" + string(e.Head) }

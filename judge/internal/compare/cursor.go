package compare

import (
	"bytes"
	"encoding/binary"
	"io"
	"math/bits"
	"sync"
	"unicode/utf8"
)

// Window is how many bytes a cursor can see behind and ahead of itself. It
// bounds the excerpts, and the length of a number.
const Window = 1024

type buffer [64<<10 + 2*Window]byte

var buffers = sync.Pool{New: func() any { return new(buffer) }}

// A cursor is a position in a stream.
type cursor struct {
	in           io.Reader
	buf          *buffer
	next, end    int // buf[next:end] is read but not passed
	line, column int // of buf[0]
	drained      bool
	err          error
}

func newCursor(in io.Reader) *cursor {
	return &cursor{in: in, buf: buffers.Get().(*buffer), line: 1, column: 1}
}

func (c *cursor) release() { buffers.Put(c.buf) }

// ahead returns the coming bytes: at least n, unless the stream ends first.
func (c *cursor) ahead(n int) []byte {
	for c.end-c.next < n && !c.drained {
		if c.end > len(c.buf)/2 {
			dropped := c.next - Window
			c.line, c.column = c.position(dropped)
			c.next, c.end = Window, copy(c.buf[:], c.buf[dropped:c.end])
		}
		read, err := c.in.Read(c.buf[c.end:])
		c.end += read
		if c.drained = err != nil; err != io.EOF {
			c.err = err
		}
	}
	return c.buf[c.next:c.end]
}

func (c *cursor) atEnd() bool  { return len(c.ahead(1)) == 0 }
func (c *cursor) atWord() bool { return !c.atEnd() && !isSpace(c.buf[c.next]) }

func (c *cursor) skipSpace() (onlyNewlines bool) {
	onlyNewlines = true
	for ; !c.atEnd() && isSpace(c.buf[c.next]); c.next++ {
		onlyNewlines = onlyNewlines && c.buf[c.next] == '\n'
	}
	return onlyNewlines
}

// word returns the word around the cursor, and how much of it is still ahead.
func (c *cursor) word() (word []byte, rest int) {
	c.ahead(Window)
	start, end := wordAround(c.buf[:c.end], c.next, Window)
	return c.buf[start:end], end - c.next
}

// wordAround returns the bounds of the word at i, up to reach bytes each way.
func wordAround(data []byte, i, reach int) (start, end int) {
	for start = i; start > max(0, i-reach) && !isSpace(data[start-1]); {
		start--
	}
	for end = i; end < min(len(data), i+reach) && !isSpace(data[end]); {
		end++
	}
	return start, end
}

func (c *cursor) place() Place {
	c.ahead(Window)
	start, at := max(0, c.next-Window), c.next
	// Streams can part inside a character; the place is where it begins.
	for back := 1; back < utf8.UTFMax && back <= c.next-start; back++ {
		if _, size := utf8.DecodeRune(c.buf[c.next-back : c.end]); size > back {
			at = c.next - back
		}
	}
	line, column := c.position(at)
	return Place{
		Line: line, Column: column,
		Before: string(c.buf[start:at]), After: string(c.buf[at:min(c.end, c.next+Window)]),
		Cut: c.end-c.next >= Window,
	}
}

// position returns the line and column of buf[i]. Counting only here keeps the
// comparison itself as fast as bytes.Equal.
func (c *cursor) position(i int) (line, column int) {
	passed := c.buf[:i]
	line, column = c.line+bytes.Count(passed, []byte{'\n'}), c.column
	if line > c.line {
		passed, column = passed[bytes.LastIndexByte(passed, '\n')+1:], 1
	}
	// A character is any byte but 10xxxxxx, which holds across chunks too.
	for ; len(passed) >= 8; passed = passed[8:] {
		eight := binary.LittleEndian.Uint64(passed)
		column += 8 - bits.OnesCount64(eight&^(eight<<1)&0x8080808080808080)
	}
	for _, b := range passed {
		if utf8.RuneStart(b) {
			column++
		}
	}
	return line, column
}

package compare

import (
	"bytes"
	"io"
	"sync"
	"unicode/utf8"
)

// window is how many bytes a cursor can see behind and ahead of itself. It
// bounds the excerpts, and the length of a number.
const window = 1024

type buffer [64<<10 + 2*window]byte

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
			c.makeRoom()
		}
		read, err := c.in.Read(c.buf[c.end:])
		c.end += read
		c.drained = err != nil
		if err != io.EOF {
			c.err = err
		}
	}
	return c.buf[c.next:c.end]
}

// makeRoom frees the buffer of all that lies more than a window behind the cursor. It
// never splits a character, so that columns stay right.
func (c *cursor) makeRoom() {
	dropped := c.characterStart(c.next - window)
	c.line, c.column = c.position(dropped)
	c.next -= dropped
	c.end = copy(c.buf[:], c.buf[dropped:c.end])
}

// characterStart returns where the character that holds buf[i] begins.
func (c *cursor) characterStart(i int) int {
	for back := 1; back < utf8.UTFMax && back <= i; back++ {
		if _, size := utf8.DecodeRune(c.buf[i-back : c.end]); size > back {
			return i - back
		}
	}
	return i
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

// skipLineEnd passes the white space before a newline, and reports whether one comes.
// It also returns how many bytes it has passed.
func (c *cursor) skipLineEnd() (passed int, atNewline bool) {
	for ; !c.atEnd() && isSpace(c.buf[c.next]); c.next++ {
		if c.buf[c.next] == '\n' {
			return passed, true
		}
		passed++
	}
	return passed, false
}

// word returns the word around the cursor, and how much of it is still ahead.
func (c *cursor) word() (word []byte, rest int) {
	c.ahead(window)
	start, end := wordAround(c.buf[:c.end], c.next, window)
	return c.buf[start:end], end - c.next
}

func (c *cursor) backToWordStart() { c.next, _ = wordAround(c.buf[:c.end], c.next, window) }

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
	c.ahead(window)
	start := max(0, c.next-window)
	at := c.characterStart(c.next) // streams can part inside a character
	line, column := c.position(at)
	return Place{
		Line:      line,
		Column:    column,
		Before:    string(c.buf[start:at]),
		After:     string(c.buf[at:min(c.end, c.next+window)]),
		CutBefore: c.next >= window,
		CutAfter:  c.end-c.next >= window,
	}
}

// position returns the line and column of buf[i]. Lines are counted here, on demand, and
// not as bytes are passed. That keeps the comparison as fast as bytes.Equal.
func (c *cursor) position(i int) (line, column int) {
	passed := c.buf[:i]
	newlines := bytes.Count(passed, []byte{'\n'})
	if newlines == 0 {
		return c.line, c.column + utf8.RuneCount(passed)
	}
	lastLine := passed[bytes.LastIndexByte(passed, '\n')+1:]
	return c.line + newlines, 1 + utf8.RuneCount(lastLine)
}

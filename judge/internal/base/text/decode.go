package text

import (
	"bufio"
	"bytes"
	"encoding/binary"
	"errors"
	"io"
	"strings"
	"unicode/utf16"
	"unicode/utf8"
)

const markUTF8, markUTF16LE, markUTF16BE = "\xef\xbb\xbf", "\xff\xfe", "\xfe\xff"

// mark returns the byte order mark that start begins with, if any.
func mark(start []byte) string {
	for _, m := range []string{markUTF8, markUTF16LE, markUTF16BE} {
		if bytes.HasPrefix(start, []byte(m)) {
			return m
		}
	}
	return ""
}

// Decode drops a byte order mark, and turns marked UTF-16 into UTF-8. Other
// bytes pass untouched.
func Decode(r io.Reader) io.Reader {
	in := bufio.NewReaderSize(r, 512)
	start, _ := in.Peek(len(markUTF8)) // a read error comes again with the next read
	found := mark(start)
	in.Discard(len(found))
	switch found {
	case markUTF16LE:
		return &utf16Reader{in: bufio.NewReader(in), order: binary.LittleEndian}
	case markUTF16BE:
		return &utf16Reader{in: bufio.NewReader(in), order: binary.BigEndian}
	}
	return in
}

// Plain reads r as a clean file would have been saved: UTF-8 with no mark, and LF.
func Plain(r io.Reader) io.Reader { return UnixLines(Decode(r)) }

// IsPlain reports whether Decode and UnixLines are sure to leave a file as it is.
func IsPlain(file io.ReaderAt, size int64) bool {
	chunk := make([]byte, min(size, 64<<10))
	for offset := int64(0); offset < size; offset += int64(len(chunk)) {
		n, err := file.ReadAt(chunk, offset)
		if err != nil && err != io.EOF {
			return false
		}
		if offset == 0 && mark(chunk[:n]) != "" || bytes.IndexByte(chunk[:n], '\r') >= 0 {
			return false
		}
	}
	return true
}

// IsUTF8 reports whether the start of a text is UTF-8. It may end in the middle of a character.
func IsUTF8(start string) bool {
	for i, char := range start {
		// A wrong byte is read as U+FFFD, but the text may also hold that very character.
		isWrong := char == utf8.RuneError && !strings.HasPrefix(start[i:], string(char))
		if isWrong {
			return !utf8.FullRuneInString(start[i:])
		}
	}
	return true
}

type utf16Reader struct {
	in      *bufio.Reader
	order   binary.ByteOrder
	decoded bytes.Buffer
}

func (r *utf16Reader) Read(p []byte) (int, error) {
	for r.decoded.Len() < len(p) {
		units, err := r.in.Peek(4)
		if err != nil && err != io.EOF {
			return 0, err
		} else if len(units) == 0 {
			break
		}
		char, size := rune(-1), 2
		if len(units) >= 2 {
			char = rune(r.order.Uint16(units))
		}
		if utf16.IsSurrogate(char) && len(units) == 4 {
			if pair := utf16.DecodeRune(char, rune(r.order.Uint16(units[2:]))); pair != utf8.RuneError {
				char, size = pair, 4
			}
		}
		if !utf8.ValidRune(char) {
			return 0, errors.New("the text is marked as UTF-16, but holds half a character")
		}
		r.in.Discard(size)
		r.decoded.WriteRune(char)
	}
	return r.decoded.Read(p)
}

// UnixLines turns CRLF into LF. A lone CR stays.
func UnixLines(r io.Reader) io.Reader {
	return unixLines{bufio.NewReaderSize(r, 16)} // the smallest buffer: it only serves to peek, and larger reads go past it
}

type unixLines struct{ in *bufio.Reader }

func (r unixLines) Read(p []byte) (int, error) {
	n, err := r.in.Read(p)
	kept := bytes.IndexByte(p[:n], '\r')
	if kept < 0 {
		return n, err
	}
	for i := kept; i < n; i++ {
		if p[i] != '\r' || i+1 == n || p[i+1] != '\n' {
			p[kept] = p[i]
			kept++
		}
	}
	if p[kept-1] == '\r' { // the read may have split a pair
		if next, _ := r.in.Peek(1); string(next) == "\n" {
			p[kept-1], _ = r.in.ReadByte()
		}
	}
	return kept, err
}

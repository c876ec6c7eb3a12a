package text

import (
	"bufio"
	"bytes"
	"errors"
	"fmt"
	"io"
	"runtime"
)

// ErrLongLine means that a typed line has reached the LineLimit.
var ErrLongLine = errors.New("the terminal may have cut a long line short")

// ReadTyped reads what a person types or pastes at a terminal, up to the EndKey.
// On every system, each line of the result ends in LF. Only white space gives nil.
func ReadTyped(terminal io.Reader) ([]byte, error) {
	// A Windows console cuts a line to the size of the read that asks for it.
	in := bufio.NewReaderSize(terminal, 64<<10)
	var typed []byte
	var longest int
	for isAtEnd := false; !isAtEnd; {
		read, err := in.ReadBytes('\n')
		isAtEnd = err == io.EOF
		if err != nil && !isAtEnd {
			return nil, err
		}
		if len(read) > 0 {
			line := bytes.TrimRight(read, "\r\n")
			typed = fmt.Appendf(typed, "%s\n", line)
			longest = max(longest, len(line))
		}
	}
	if runtime.GOOS == "windows" {
		in.ReadBytes('\n') // the Enter after Ctrl-Z, which would begin the next text
	}
	if longest >= LineLimit {
		return nil, ErrLongLine
	}
	if len(bytes.TrimSpace(typed)) == 0 {
		return nil, nil
	}
	return typed, nil
}

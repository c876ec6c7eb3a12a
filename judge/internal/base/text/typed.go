package text

import (
	"bufio"
	"bytes"
	"errors"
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
	var err error
	for err == nil {
		var line []byte
		line, err = in.ReadBytes('\n')
		if len(line) > 0 {
			typed = append(append(typed, bytes.TrimRight(line, "\r\n")...), '\n')
		}
	}
	if err != io.EOF {
		return nil, err
	}
	if runtime.GOOS == "windows" {
		in.ReadBytes('\n') // the Enter after Ctrl-Z, which would begin the next text
	}
	for _, line := range bytes.Split(typed, []byte("\n")) {
		if len(line) >= LineLimit {
			return nil, ErrLongLine
		}
	}
	if len(bytes.TrimSpace(typed)) == 0 {
		return nil, nil
	}
	return typed, nil
}

package proc

import (
	"errors"
	"io"
	"os"
	"time"
)

// A pipe carries one of a program's outputs. It ends when the program does,
// even if a child of the program keeps it open.
type pipe struct {
	reader, writer *os.File
	held           bool // a child kept it open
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

// stopWaiting is for when the program has exited, so that all that it wrote is
// already in the pipe.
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

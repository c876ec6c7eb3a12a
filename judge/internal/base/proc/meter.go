package proc

import (
	"io"
	"sync/atomic"
)

// A meter reads a program's output, and ends both at the output limit.
type meter struct {
	stream     io.Reader
	process    *Process
	total      atomic.Int64
	atLastPoll int64
}

func (m *meter) Read(buf []byte) (int, error) {
	n, err := m.stream.Read(buf)
	if over(m.total.Add(int64(n)), m.process.command.Limits.Output) {
		m.process.Stop(OutputLimit)
		return 0, io.EOF
	}
	return n, err
}

// holdsUp reports whether the program waits because the judge is behind with
// its output. If little has come, it is blocked on a pipe of its own.
func (m *meter) holdsUp(activity Activity) bool {
	const halfAPipe = 32 << 10
	total := m.total.Load()
	isFlowing := total-m.atLastPoll >= halfAPipe
	m.atLastPoll = total
	return activity == Writing && isFlowing
}

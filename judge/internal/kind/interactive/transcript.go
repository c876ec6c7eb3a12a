package interactive

import (
	"strings"
	"sync"
	"sync/atomic"
)

// A Line is one line of a dialogue.
type Line struct {
	Speaker string // "solution" or "interactor"
	Text    string
}

const (
	keptTurns = 16
	turnSize  = 1 << 10 // bytes kept of the end of a turn
)

// A transcript keeps the last turns of a dialogue, in constant memory. A turn
// is all that one side says before the other speaks.
type transcript struct {
	count atomic.Int64 // of the reads so far

	mu    sync.Mutex
	turns [keptTurns]turn // a ring
	last  int
}

type turn struct {
	speaker string
	text    []byte
}

func (t *transcript) add(speaker string, data []byte) {
	t.count.Add(1)
	t.mu.Lock()
	defer t.mu.Unlock()
	if t.turns[t.last].speaker != speaker {
		t.last = (t.last + 1) % keptTurns
		t.turns[t.last] = turn{speaker, t.turns[t.last].text[:0]}
	}
	text := append(t.turns[t.last].text, data[max(0, len(data)-turnSize):]...)
	if len(text) > turnSize {
		text = append(text[:0], text[len(text)-turnSize:]...)
	}
	t.turns[t.last].text = text
}

// lines returns what is kept, the oldest first.
func (t *transcript) lines() (lines []Line) {
	t.mu.Lock()
	defer t.mu.Unlock()
	for i := range keptTurns {
		turn := t.turns[(t.last+1+i)%keptTurns]
		if turn.speaker == "" {
			continue
		}
		for _, line := range strings.Split(strings.TrimSuffix(string(turn.text), "\n"), "\n") {
			lines = append(lines, Line{turn.speaker, line})
		}
	}
	return lines
}

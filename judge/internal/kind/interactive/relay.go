package interactive

import (
	"os"
	"sync"
	"sync/atomic"
	"time"

	"judgekit/judge/internal/base/proc"
)

// A relay carries one side's words to the other, through two pipes:
//
//	speakersEnd → from → (the judge) → to → listenersEnd
type relay struct {
	speakersEnd, from *os.File
	to, listenersEnd  *os.File
	speaker           string
	said              *transcript

	drained  chan struct{} // closed when all that was said has been passed on
	released chan struct{}
	release  func() // lets the listener read the end of its input, once drained
	flooded  atomic.Bool
}

func newRelay(said *transcript, speaker string) (r *relay, err error) {
	r = &relay{speaker: speaker, said: said, drained: make(chan struct{}), released: make(chan struct{})}
	r.release = sync.OnceFunc(func() { close(r.released) })
	if r.from, r.speakersEnd, err = proc.BlockingPipe(); err != nil {
		return nil, err
	}
	if r.listenersEnd, r.to, err = proc.BlockingPipe(); err != nil {
		r.close()
		return nil, err
	}
	return r, nil
}

// run copies until the speaker's output ends. After limit bytes it calls overLimit and
// copies no more; a limit of 0 is none.
func (r *relay) run(limit int64, overLimit func()) {
	buf := make([]byte, 32<<10)
	for total := int64(0); ; {
		n, err := r.from.Read(buf)
		if err != nil {
			break
		}
		total += int64(n)
		if limit > 0 && total > limit {
			r.flooded.Store(true)
			overLimit()
			break
		}
		r.said.add(r.speaker, buf[:n]) // first, so that it stands before the reply
		r.to.Write(buf[:n])            // an error means that the listener is gone
	}
	close(r.drained)
	<-r.released
	r.to.Close()
}

// awaitDrained waits for the relay once both sides have exited. It gives up on a
// pipe that a process which the judge cannot end holds open.
func (r *relay) awaitDrained() {
	patience := time.NewTimer(5 * time.Second)
	defer patience.Stop()
	select {
	case <-r.drained:
	case <-patience.C:
	}
}

func (r *relay) close() {
	r.release()
	for _, end := range []*os.File{r.speakersEnd, r.from, r.to, r.listenersEnd} {
		end.Close()
	}
}

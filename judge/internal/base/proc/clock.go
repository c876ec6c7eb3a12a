package proc

import (
	"sync"
	"time"
)

var (
	// still is held for writing while no program may start: during a pause, and
	// while orphans are told apart from runs.
	still  sync.RWMutex
	origin = time.Now() // moved forward by each pause; guarded by still
)

// clock tells how long the judge has run, without its pauses.
func clock() time.Duration {
	still.RLock()
	defer still.RUnlock()
	return time.Since(origin)
}

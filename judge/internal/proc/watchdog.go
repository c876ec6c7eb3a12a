package proc

import (
	"context"
	"os"
	"sync"
	"time"
)

// usage is what a running program and its children have used so far.
type usage struct {
	cpu    time.Duration
	memory int64
}

// A watchdog polls a program and kills it at a limit. Kernel limits would not
// do: Go and Java cannot start under RLIMIT_AS, and Go ignores RLIMIT_CPU.
type watchdog struct {
	mu      sync.Mutex
	process *os.Process // nil once it has exited
	timer   *time.Timer
	broke   Limit // why it was killed, which no signal can tell
	peak    usage
}

func watch(ctx context.Context, process *os.Process, limits Limits) *watchdog {
	dog := &watchdog{process: process}
	dog.mu.Lock()
	defer dog.mu.Unlock()
	var wall time.Duration
	lastPoll := time.Now()
	dog.timer = time.AfterFunc(pollInterval, func() {
		used := sample(process.Pid)
		dog.mu.Lock()
		defer dog.mu.Unlock()
		if dog.process == nil {
			return
		}
		// A long gap means that the judge was suspended, through no fault of the program.
		wall, lastPoll = wall+min(time.Since(lastPoll), 500*time.Millisecond), time.Now()
		dog.peak = usage{max(dog.peak.cpu, used.cpu), max(dog.peak.memory, used.memory)}
		switch {
		case ctx.Err() != nil:
			dog.kill(WallLimit) // any reason will do: Run returns the context's error
		case used.memory > limits.Memory:
			dog.kill(MemoryLimit)
		case used.cpu > limits.CPU:
			dog.kill(CPULimit)
		case wall > limits.Wall:
			dog.kill(WallLimit)
		default:
			dog.timer.Reset(pollInterval)
		}
	})
	return dog
}

// stop records a limit broken elsewhere, and kills the program if it still runs.
func (dog *watchdog) stop(limit Limit) {
	dog.mu.Lock()
	defer dog.mu.Unlock()
	dog.kill(limit)
}

func (dog *watchdog) kill(limit Limit) {
	if dog.broke == NoLimit {
		dog.broke = limit
	}
	if dog.process != nil {
		kill(dog.process)
	}
}

func (dog *watchdog) retire() {
	dog.mu.Lock()
	defer dog.mu.Unlock()
	dog.process = nil
	dog.timer.Stop()
}

package proc

import (
	"context"
	"os"
	"sync"
	"time"
)

// An Activity is what a program and its children are doing at one moment. Where
// they do several things, the highest counts.
type Activity int

const (
	Unknown  Activity = iota // it is not running, and the system does not tell why
	Exited                   // it has ended, though the judge may not have collected it yet
	Asleep                   // blocked on anything but its own stdin and stdout
	Reading                  // blocked on stdin
	Writing                  // blocked on stdout
	Runnable                 // on a core, or waiting for one
)

// A sample is what a running program and its children have used so far.
type sample struct {
	cpu      time.Duration
	memory   int64
	activity Activity
}

const (
	// traceTime is how long a program may take to print where it was.
	traceTime = 3 * time.Second
	// longestGap bounds what one poll adds to the wall time. A longer gap means
	// that the judge itself was stopped or starved.
	longestGap = 200 * time.Millisecond
)

// A watchdog polls a program and stops it at a limit. Kernel limits would not
// do: Go and Java cannot start under RLIMIT_AS, and Go ignores RLIMIT_CPU.
type watchdog struct {
	ctx     context.Context
	command Command
	process *os.Process
	began   time.Duration // on the clock that stops while the judge is paused

	mu          sync.Mutex
	exited      bool
	timer       *time.Timer
	lastPoll    time.Duration
	used        sample        // the highest figures so far; they stay as they are once it is stopped
	chargedWall time.Duration // wall time that counts against the limit
	written     int64         // the size of the output file
	forgivenCPU time.Duration // under PerWrite, the CPU time used before the last write
	stopped     bool
	broke       Limit         // the limit at which it was stopped; its exit status only shows a kill
	traced      time.Duration // when it was asked for a trace; 0 if it was not
}

func (dog *watchdog) watch(ctx context.Context, process *os.Process, cmd Command, began time.Duration) {
	*dog = watchdog{ctx: ctx, command: cmd, process: process, began: began, lastPoll: began}
	dog.mu.Lock()
	defer dog.mu.Unlock()
	dog.timer = time.AfterFunc(cmd.interval(), func() { dog.poll(measure(process.Pid)) })
}

func (cmd *Command) interval() time.Duration {
	if cmd.PollSeldom {
		return 150 * time.Millisecond
	}
	return pollInterval
}

func (dog *watchdog) poll(current sample) {
	now := clock()
	dog.mu.Lock()
	defer dog.mu.Unlock()
	if dog.exited {
		return
	}
	dog.timer.Reset(dog.command.interval())
	switch {
	case dog.ctx.Err() != nil:
		dog.kill(NoLimit)
	case dog.traced > 0:
		// It is printing its trace. Go first copies a full stack to one of twice the size,
		// so memory may grow well beyond the limit before that counts as a runaway.
		runaway := over(current.memory, 4*max(dog.command.Limits.Memory, 64<<20))
		if runaway || now-dog.traced > traceTime {
			dog.kill(NoLimit)
		}
	case !dog.stopped:
		dog.record(current, now)
		dog.enforce(now)
	}
}

// record adds a sample to the peaks, and charges the time since the last poll to the wall
// limit, unless the program is not to blame for it.
func (dog *watchdog) record(current sample, now time.Duration) {
	gap := min(now-dog.lastPoll, longestGap)
	switch {
	case current.activity == Runnable:
		// It may have waited for a core. Only its time on one is charged, so a busy
		// machine gives no TLE.
		dog.chargedWall += min(gap, max(0, current.cpu-dog.used.cpu))
	case dog.command.Excused == nil || !dog.command.Excused(current.activity):
		dog.chargedWall += gap
	}
	dog.lastPoll = now
	dog.used.cpu = max(dog.used.cpu, current.cpu)
	dog.used.memory = max(dog.used.memory, current.memory)
}

// enforce stops a program that is over a limit. If the program can print a trace, it is
// sent the signal for that, and poll kills it later.
func (dog *watchdog) enforce(now time.Duration) {
	broke := dog.brokenLimit(dog.used.memory, dog.used.cpu)
	switch {
	case broke == NoLimit:
	case broke == OutputLimit || dog.command.TraceSignal == 0 || askForTrace(dog.process, dog.command.TraceSignal) != nil:
		dog.kill(broke)
	default:
		dog.stopped, dog.broke, dog.traced = true, broke, now
	}
}

// brokenLimit returns the first limit that these figures, the wall time or the
// output file are over.
func (dog *watchdog) brokenLimit(memory int64, cpu time.Duration) Limit {
	if dog.command.OutputFile != "" {
		if info, err := os.Stat(dog.command.OutputFile); err == nil && info.Size() > dog.written {
			dog.written = info.Size()
			if dog.command.PerWrite {
				dog.forgivenCPU, dog.chargedWall = cpu, 0
			}
		}
	}
	switch limits := dog.command.Limits; {
	case over(memory, limits.Memory):
		return MemoryLimit
	case over(dog.written, limits.Output):
		return OutputLimit
	case over(cpu-dog.forgivenCPU, limits.CPU):
		return CPULimit
	case over(dog.chargedWall, limits.Wall):
		return WallLimit
	}
	return NoLimit
}

// Stop kills the program. Its Result then names the given limit, which may be NoLimit,
// unless it had already broken another.
func (dog *watchdog) Stop(broke Limit) {
	dog.mu.Lock()
	defer dog.mu.Unlock()
	dog.kill(broke)
}

func (dog *watchdog) kill(broke Limit) {
	dog.stopped = true
	if dog.broke == NoLimit {
		dog.broke = broke
	}
	if !dog.exited {
		kill(dog.process)
	}
}

// retire ends the watch over a program that has exited, and reports whether it was stopped.
func (dog *watchdog) retire() bool {
	dog.mu.Lock()
	defer dog.mu.Unlock()
	dog.exited = true
	dog.timer.Stop()
	return dog.stopped
}

var (
	// startLock is held for reading while a program starts. It is held for writing while
	// none may start: during a pause, and while the judge looks for orphans, since a
	// program that is just starting would look like one.
	startLock sync.RWMutex
	origin    = time.Now() // moved forward by each pause; guarded by startLock
)

// clock tells how long the judge has run, without its pauses.
func clock() time.Duration {
	startLock.RLock()
	defer startLock.RUnlock()
	return time.Since(origin)
}

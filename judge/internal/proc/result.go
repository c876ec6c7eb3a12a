package proc

import (
	"fmt"
	"os"
	"regexp"
	"strconv"
	"sync"
	"syscall"
	"time"
)

// A Limit names the one of the Limits that a run broke.
type Limit int

const (
	NoLimit Limit = iota
	CPULimit
	WallLimit
	MemoryLimit
	OutputLimit
)

// A Result is how a run ended and what it used.
type Result struct {
	Limits      Limits
	Broke       Limit
	Status      int            // -1 after a signal
	Signal      syscall.Signal // 0 after an exit
	CPU, Wall   time.Duration
	Memory      int64 // peak resident bytes; 0 where the system does not tell
	MemoryExact bool  // if not, Memory is only an upper bound
	Stderr      Excerpt
}

// record fills in the result, checking the limits again: a program can break
// one and exit between two polls.
func (r *Result) record(state *os.ProcessState, dog *watchdog) {
	r.Status, r.Broke = state.ExitCode(), dog.broke
	if status := state.Sys().(syscall.WaitStatus); status.Signaled() {
		r.Signal = status.Signal()
	}
	r.CPU = max(state.UserTime()+state.SystemTime(), dog.peak.cpu)
	r.Memory, r.MemoryExact = peakMemory(state)
	if r.Broke == MemoryLimit && !r.MemoryExact || dog.peak.memory > r.Memory {
		r.Memory, r.MemoryExact = dog.peak.memory, true
	}
	switch {
	case r.Broke != NoLimit:
	case r.MemoryExact && r.Memory > r.Limits.Memory:
		r.Broke = MemoryLimit
	case r.CPU > r.Limits.CPU:
		r.Broke = CPULimit
	}
}

// Fault says in words what went wrong. It is empty after a clean run.
func (r Result) Fault() string {
	switch r.Broke {
	case CPULimit:
		return fmt.Sprintf("used over %v of CPU time", r.Limits.CPU)
	case WallLimit:
		return fmt.Sprintf("still running after %v: asleep, blocked or short of CPU", r.Limits.Wall)
	case MemoryLimit:
		return fmt.Sprintf("used over %s of memory", Size(r.Limits.Memory))
	case OutputLimit:
		return fmt.Sprintf("printed over %s", Size(r.Limits.Output))
	}
	var fault string
	switch {
	case signalCauses[r.Signal] != "":
		fault = "killed by " + signalCauses[r.Signal]
	case r.Signal != 0:
		fault = fmt.Sprintf("killed by signal %d (%v)", r.Signal, r.Signal)
	case r.Status > 255: // a Windows exception code
		fault = fmt.Sprintf("exit status %#x", r.Status)
	case r.Status != 0:
		fault = fmt.Sprintf("exit status %d", r.Status)
	default:
		return ""
	}
	// A long trace pushes the runtime's own words out of the end of stderr.
	if line := crashLine().FindString(r.Stderr.Ends()); line != "" {
		fault += fmt.Sprintf("; %.160s", line)
	}
	return fault
}

var signalCauses = map[syscall.Signal]string{
	syscall.SIGSEGV: "SIGSEGV: segmentation fault, such as a bad index or pointer",
	syscall.SIGABRT: "SIGABRT: aborted, as by a failed assertion or an uncaught exception",
	syscall.SIGFPE:  "SIGFPE: arithmetic error, such as division by zero",
	syscall.SIGILL:  "SIGILL: illegal instruction, often a missing return",
	syscall.SIGKILL: "SIGKILL, which the judge did not send",
}

var crashLine = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`(?m)^(panic: |fatal error: |Exception in thread |\w+Error\b).*`)
})

// Size writes a limit in the largest unit that suits it.
func Size(bytes int64) string {
	switch {
	case bytes >= 1<<20:
		return strconv.FormatFloat(float64(bytes*100>>20)/100, 'f', -1, 64) + " MB"
	case bytes%(1<<10) == 0:
		return fmt.Sprintf("%d KB", bytes>>10)
	}
	return fmt.Sprintf("%d bytes", bytes)
}

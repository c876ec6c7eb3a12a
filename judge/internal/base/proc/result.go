package proc

import (
	"fmt"
	"os"
	"strings"
	"syscall"
	"time"

	"judgekit/judge/internal/base/text"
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

// Usage is what a run took.
type Usage struct {
	CPU, Wall   time.Duration
	Memory      int64 // peak resident bytes; 0 where the system does not tell
	MemoryExact bool  // if not, Memory is only an upper bound
}

// Max returns the most of each figure in two usages.
func (u Usage) Max(other Usage) Usage {
	u.CPU, u.Wall = max(u.CPU, other.CPU), max(u.Wall, other.Wall)
	if other.Memory > u.Memory {
		u.Memory, u.MemoryExact = other.Memory, other.MemoryExact
	}
	return u
}

// A Result is how a run ended and what it used.
type Result struct {
	Usage
	Limits Limits
	Broke  Limit
	Status int            // -1 after a signal
	Signal syscall.Signal // 0 after an exit
	Stderr Excerpt
}

// result joins the system's figures for a program that has exited with the watchdog's.
func (p *Process) result(state *os.ProcessState, atExit Usage) Result {
	p.mu.Lock()
	defer p.mu.Unlock()
	r := Result{Limits: p.command.Limits, Broke: p.broke, Status: state.ExitCode(), Stderr: p.stderr}
	if status := state.Sys().(syscall.WaitStatus); status.Signaled() {
		r.Signal = status.Signal()
	}
	if p.traced > 0 { // printing the trace took time and memory, so the figures from before it count
		r.Usage = Usage{CPU: p.used.cpu, Wall: p.traced - p.began, Memory: p.used.memory, MemoryExact: true}
		return r
	}

	// The system's figures at the exit can miss the children, and the polls can miss a
	// short peak. So the higher of the two counts.
	r.Usage = atExit
	r.CPU = max(r.CPU, p.used.cpu)
	if r.Broke == MemoryLimit && !r.MemoryExact || p.used.memory > r.Memory {
		r.Memory, r.MemoryExact = p.used.memory, true
	}

	// A program can break a limit and exit between two polls.
	if r.Broke == NoLimit {
		var provenMemory int64
		if r.MemoryExact {
			provenMemory = r.Memory
		}
		r.Broke = p.brokenLimit(provenMemory, r.CPU)
	}
	if r.Broke == NoLimit && r.says(p.command.OutOfMemory) {
		r.Broke = MemoryLimit
	}
	return r
}

// says reports whether the program died with these words on stderr. A Java thread can die
// alone, and the program then still exits with 0.
func (r Result) says(words string) bool {
	if words == "" {
		return false
	}
	stderr := string(r.Stderr.Tail)
	endedThread := strings.Contains(stderr, `" `+words) // as in: Exception in thread "a" WORDS
	return endedThread || r.Status > 0 && strings.Contains(stderr, words)
}

// Clean reports whether the program exited with status 0, within its limits.
func (r Result) Clean() bool { return r.Broke == NoLimit && r.Status == 0 }

// HidesCrash reports whether a run is clean although an uncaught exception has ended one of
// its threads. People start main in a thread to get a big stack, and Python and Java then exit with 0.
func (r Result) HidesCrash() bool { return r.Clean() && r.Stderr.reportsThread }

// Fault says in words what went wrong. It is empty after a clean run.
func (r Result) Fault() string {
	switch {
	case r.Broke == CPULimit:
		return fmt.Sprintf("used over %v of CPU time", r.Limits.CPU)
	case r.Broke == WallLimit:
		return fmt.Sprintf("still running after %v: asleep or blocked", r.Limits.Wall)
	case r.Broke == MemoryLimit:
		return fmt.Sprintf("used over %s of memory", text.Size(r.Limits.Memory))
	case r.Broke == OutputLimit:
		return fmt.Sprintf("printed over %s", text.Size(r.Limits.Output))
	case signalCauses[r.Signal] != "":
		return "killed by " + signalCauses[r.Signal]
	case r.Signal != 0:
		return fmt.Sprintf("killed by signal %d (%v)", r.Signal, r.Signal)
	case r.Status != 0:
		status, format := uint32(r.Status), "exit status %d"
		if status > 255 { // a Windows exception code
			format = "exit status %#x"
		}
		return strings.TrimSuffix(fmt.Sprintf(format+": %s", status, statusCauses[status]), ": ")
	}
	return ""
}

var signalCauses = map[syscall.Signal]string{
	syscall.SIGSEGV: "SIGSEGV: segmentation fault, such as a bad index or pointer",
	syscall.SIGABRT: "SIGABRT: aborted, as by a failed assertion or an uncaught exception",
	syscall.SIGFPE:  "SIGFPE: arithmetic error, such as division by zero",
	syscall.SIGILL:  "SIGILL: illegal instruction, often a missing return",
	syscall.SIGTRAP: "SIGTRAP: a trap, from a missing return or a check of --debug",
	syscall.SIGKILL: "SIGKILL, which the judge did not send",
}

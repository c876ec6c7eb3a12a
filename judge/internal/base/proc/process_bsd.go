//go:build unix && !linux

package proc

import (
	"fmt"
	"os"
	"os/exec"
	"runtime"
	"strconv"
	"strings"
	"syscall"
	"time"
)

const pollInterval = 100 * time.Millisecond

var maxrssUnit = func() int64 {
	if runtime.GOOS == "darwin" {
		return 1
	}
	return 1 << 10
}()

// measure asks ps, since there is no /proc. It gives the time as MINUTES:SECONDS.
func measure(pid int) (used sample) {
	out, _ := exec.Command("ps", "-o", "rss=", "-o", "state=", "-o", "time=", "-p", strconv.Itoa(pid)).Output()
	var kilobytes, minutes int64
	var state string
	var seconds float64
	fields, _ := fmt.Sscanf(strings.Join(strings.Fields(string(out)), " "), "%d %s %d:%f",
		&kilobytes, &state, &minutes, &seconds)
	used.memory = kilobytes << 10
	used.cpu = time.Duration(minutes)*time.Minute + time.Duration(seconds*float64(time.Second))
	// Without the time, a program that spins would never reach a limit.
	if fields == 4 && strings.HasPrefix(state, "R") {
		used.activity = Runnable
	}
	return used
}

func aboveOwnPeak(bytes int64) bool {
	var own syscall.Rusage
	return syscall.Getrusage(syscall.RUSAGE_SELF, &own) == nil && bytes > int64(own.Maxrss)*maxrssUnit
}

func askForTrace(process *os.Process, signal syscall.Signal) error { return process.Signal(signal) }

func family(pid int) []int            { return []int{pid} }
func tieToJudge(*syscall.SysProcAttr) {}
func enlargePipe(int)                 {}

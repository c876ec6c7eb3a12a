//go:build unix && !linux

package proc

import (
	"fmt"
	"os/exec"
	"runtime"
	"strconv"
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

func tieToJudge(*syscall.SysProcAttr) {}

// EndOrphans does nothing here: a process that left its group cannot be found.
func EndOrphans() {}

// sample asks ps, since there is no /proc. CPU time is checked after the exit.
func sample(pid int) usage {
	out, _ := exec.Command("ps", "-o", "rss=", "-p", strconv.Itoa(pid)).Output()
	var kilobytes int64
	fmt.Sscan(string(out), &kilobytes)
	return usage{memory: kilobytes << 10}
}

func aboveOwnPeak(bytes int64) bool {
	var own syscall.Rusage
	return syscall.Getrusage(syscall.RUSAGE_SELF, &own) == nil && bytes > int64(own.Maxrss)*maxrssUnit
}

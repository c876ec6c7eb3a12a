package proc

import (
	"bytes"
	"fmt"
	"os"
	"strconv"
	"strings"
	"sync"
	"sync/atomic"
	"syscall"
	"time"
)

const (
	pollInterval = 10 * time.Millisecond
	maxrssUnit   = 1 << 10
	clockTick    = 10 * time.Millisecond
)

// adoptOrphans makes the judge, not init, the parent of abandoned processes.
var adoptOrphans = sync.OnceFunc(func() {
	const setChildSubreaper = 36
	syscall.RawSyscall(syscall.SYS_PRCTL, setChildSubreaper, 1, 0)
})

// tieToJudge kills the program when the thread that started it ends. That is
// when the judge does, as long as no goroutine exits locked to its thread.
// Locking around each run would be surer, but slows tiny cases.
func tieToJudge(attr *syscall.SysProcAttr) {
	adoptOrphans()
	attr.Pdeathsig = syscall.SIGKILL
}

// EndOrphans ends the processes that finished runs left behind, also those
// that escaped their process group.
func EndOrphans() {
	starting.Lock()
	defer starting.Unlock()
	for found := true; found; { // ending one orphans its own children
		found = false
		for _, pid := range children(os.Getpid()) {
			group, err := syscall.Getpgid(pid)
			_, isRun := running.Load(pid)
			_, inRun := running.Load(group)
			if err == nil && !isRun && !inRun && group != syscall.Getpgrp() && syscall.Kill(pid, syscall.SIGKILL) == nil {
				syscall.Wait4(pid, nil, 0, nil)
				found = true
			}
		}
	}
}

func children(pid int) (pids []int) {
	threads, _ := os.ReadDir(fmt.Sprintf("/proc/%d/task", pid))
	for _, thread := range threads {
		list, _ := os.ReadFile(fmt.Sprintf("/proc/%d/task/%s/children", pid, thread.Name()))
		for _, word := range strings.Fields(string(list)) {
			pids = append(pids, int(integer(word)))
		}
	}
	return pids
}

func sample(pid int) (used usage) {
	family := []int{pid}
	for i := 0; i < len(family); i++ {
		stat, _ := os.ReadFile(fmt.Sprintf("/proc/%d/stat", family[i]))
		fields := strings.Fields(string(stat[bytes.LastIndexByte(stat, ')')+1:]))
		if len(fields) < 22 {
			continue // it has just exited
		}
		for _, ticks := range fields[11:15] { // user and system, its own and its reaped children's
			used.cpu += time.Duration(integer(ticks)) * clockTick
		}
		used.memory = max(used.memory, integer(fields[21])*int64(os.Getpagesize()))
		family = append(family, children(family[i])...)
	}
	if len(family) > 1 { // Pss counts a page that they share once, but is slow to read
		var shares int64
		for _, member := range family {
			shares += kilobytes(fmt.Sprintf("/proc/%d/smaps_rollup", member), "\nPss:") << 10
		}
		used.memory = max(used.memory, shares)
	}
	return used
}

// ownPeak only grows, so an old reading settles most questions.
var ownPeak atomic.Int64

func aboveOwnPeak(bytes int64) bool {
	if bytes <= ownPeak.Load() {
		return false
	}
	const slack = 1 << 20 // the kernel's counters lag by some pages a core
	peak := kilobytes("/proc/self/status", "VmHWM:")<<10 + slack
	ownPeak.Store(peak)
	return bytes > peak
}

func kilobytes(path, label string) (n int64) {
	data, _ := os.ReadFile(path)
	_, rest, _ := strings.Cut(string(data), label)
	fmt.Sscan(rest, &n)
	return n
}

func integer(word string) int64 {
	n, _ := strconv.ParseInt(word, 10, 64)
	return n
}

package proc

import (
	"fmt"
	"os"
	"strconv"
	"strings"
	"syscall"
	"time"
)

// SeesDetails reports whether this system tells what a program waits for, and finds
// all its children. Only Linux does.
const SeesDetails = true

const (
	pollInterval = 10 * time.Millisecond
	maxrssUnit   = 1 << 10
	clockTick    = 10 * time.Millisecond
)

// Places among the fields of /proc/PID/stat that follow the program's name.
const (
	stateField    = 0
	firstCPUField = 11 // user and system, its own and its reaped children's
	lastCPUField  = 14
	residentField = 21
)

// measure samples a program and all its descendants.
func measure(pid int) (used sample) {
	members := []int{pid}
	for i := 0; i < len(members); i++ {
		member := members[i]
		fields := statFields(fmt.Sprintf("/proc/%d/stat", member))
		if fields == nil {
			used.activity = max(used.activity, Exited)
			continue
		}
		for _, ticks := range fields[firstCPUField : lastCPUField+1] {
			used.cpu += time.Duration(integer(ticks)) * clockTick
		}
		used.memory = max(used.memory, integer(fields[residentField])*int64(os.Getpagesize()))
		for _, thread := range threads(member) {
			members = append(members, childrenOf(thread)...)
			if used.activity != Runnable {
				used.activity = max(used.activity, activityOf(thread))
			}
		}
	}
	if len(members) > 1 { // Pss counts a page that they share once, but is slow to read
		var shares int64
		for _, member := range members {
			shares += labelledSize(fmt.Sprintf("/proc/%d/smaps_rollup", member), "\nPss:")
		}
		used.memory = max(used.memory, shares)
	}
	return used
}

// activityOf tells what the thread with this folder in /proc is doing.
func activityOf(thread string) Activity {
	fields := statFields(thread + "/stat")
	switch {
	case fields == nil || fields[stateField] == "Z" || fields[stateField] == "X":
		return Exited
	case fields[stateField] == "R":
		return Runnable
	}
	// This holds the number and the arguments of the call that it is blocked in.
	call := strings.Fields(readProc(thread + "/syscall"))
	switch {
	case len(call) == 0: // some containers hide the file
		return Unknown
	case call[0] == "running":
		return Runnable
	}
	switch integer(call[0]) {
	case syscall.SYS_READ, syscall.SYS_READV:
		if call[1] == "0x0" {
			return Reading
		}
	case syscall.SYS_WRITE, syscall.SYS_WRITEV:
		if call[1] == "0x1" {
			return Writing
		}
	}
	return Asleep
}

// family returns a process and its descendants.
func family(pid int) []int {
	members := []int{pid}
	for i := 0; i < len(members); i++ {
		members = append(members, children(members[i])...)
	}
	return members
}

func children(pid int) (pids []int) {
	for _, thread := range threads(pid) {
		pids = append(pids, childrenOf(thread)...)
	}
	return pids
}

func childrenOf(thread string) (pids []int) {
	for _, word := range strings.Fields(readProc(thread + "/children")) {
		pids = append(pids, int(integer(word)))
	}
	return pids
}

// threads returns the folders of a process's threads.
func threads(pid int) (folders []string) {
	tasks := fmt.Sprintf("/proc/%d/task/", pid)
	entries, _ := os.ReadDir(tasks)
	for _, entry := range entries {
		folders = append(folders, tasks+entry.Name())
	}
	return folders
}

// statFields returns the fields of a stat file that follow the program's name,
// or nil for a process that is gone.
func statFields(path string) []string {
	stat := readProc(path)
	afterName := stat[strings.LastIndexByte(stat, ')')+1:]
	fields := strings.Fields(afterName)
	if len(fields) <= residentField {
		return nil
	}
	return fields
}

// labelledSize returns the bytes of a line such as "VmHWM: 1024 kB".
func labelledSize(path, label string) int64 {
	_, rest, _ := strings.Cut(readProc(path), label)
	var kilobytes int64
	fmt.Sscan(rest, &kilobytes)
	return kilobytes << 10
}

// readProc returns the start of a file in /proc, or "". It is called thousands
// of times a second, and takes three system calls where os.ReadFile takes ten.
func readProc(path string) string {
	fd, err := syscall.Open(path, syscall.O_RDONLY|syscall.O_CLOEXEC, 0)
	if err != nil {
		return ""
	}
	defer syscall.Close(fd)
	var buf [4096]byte
	n, _ := syscall.Read(fd, buf[:])
	return string(buf[:max(n, 0)])
}

func integer(word string) int64 {
	n, _ := strconv.ParseInt(word, 10, 64)
	return n
}

package proc

import (
	"os"
	"path"
	"runtime/debug"
	"slices"
	"sync"
	"sync/atomic"
	"syscall"
	"unsafe"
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

// askForTrace sends the signal to the running thread that has used the most time,
// or else to the first. Go cannot trace what another thread is running.
func askForTrace(process *os.Process, signal syscall.Signal) error {
	busiest, most := process.Pid, int64(0)
	for _, thread := range threads(process.Pid) {
		fields := statFields(thread + "/stat")
		if fields != nil && fields[stateField] == "R" && integer(fields[firstCPUField]) > most {
			busiest, most = int(integer(path.Base(thread))), integer(fields[firstCPUField])
		}
	}
	return syscall.Tgkill(process.Pid, busiest, signal)
}

// EndOrphans ends the processes that finished runs left behind, also those
// that escaped their process group.
func EndOrphans() { endChildren(isOrphan) }

// spareChildren notes the judge's children, which it may have inherited from a
// shell. It returns a function that ends all later ones. That is for a run in the
// judge's own process group, whose orphans nothing else tells apart.
func spareChildren() func() {
	spared := children(os.Getpid())
	return func() { endChildren(func(pid int) bool { return !slices.Contains(spared, pid) }) }
}

func endChildren(isDoomed func(pid int) bool) {
	still.Lock()
	defer still.Unlock()
	for found := true; found; { // ending one orphans its own children
		found = false
		for _, pid := range children(os.Getpid()) {
			if isDoomed(pid) && syscall.Kill(pid, syscall.SIGKILL) == nil {
				syscall.Wait4(pid, nil, 0, nil)
				found = true
			}
		}
	}
}

// isOrphan reports whether a child of the judge belongs to no run in progress.
// The judge's own group is spared, since it holds such helpers as a clipboard's.
func isOrphan(pid int) bool {
	group, err := syscall.Getpgid(pid)
	_, isRun := running.Load(pid)
	_, inRun := running.Load(group)
	return err == nil && !isRun && !inRun && group != syscall.Getpgrp()
}

// enlargePipe lets one side of a dialogue run 1 MiB ahead, as on Kattis.
func enlargePipe(fd int) {
	const setPipeSize = 1031
	syscall.RawSyscall(syscall.SYS_FCNTL, uintptr(fd), setPipeSize, 1<<20)
}

// Unread returns how many bytes wait in a pipe, which may be given by either end.
func Unread(pipe *os.File) int {
	var count int32
	if conn, err := pipe.SyscallConn(); err == nil {
		conn.Control(func(fd uintptr) {
			syscall.Syscall(syscall.SYS_IOCTL, fd, syscall.TIOCINQ, uintptr(unsafe.Pointer(&count)))
		})
	}
	return int(count)
}

// ownPeak only grows until ForgetPeak, so an old reading settles most questions.
var ownPeak atomic.Int64

func aboveOwnPeak(bytes int64) bool {
	if bytes <= ownPeak.Load() {
		return false
	}
	const slack = 1 << 20 // the kernel's counters lag by some pages a core
	peak := labelledSize("/proc/self/status", "VmHWM:") + slack
	ownPeak.Store(peak)
	return bytes > peak
}

// ForgetPeak returns the judge's garbage to the system and resets its peak, so
// that later memory figures are exact above what it holds now. No program may
// be running: it would have inherited the old peak.
func ForgetPeak() {
	const lean = 14 << 20 // the judge's own code and buffers, with nothing to gain
	if labelledSize("/proc/self/status", "VmHWM:") <= lean {
		return
	}
	debug.FreeOSMemory()
	const resetPeak = "5"
	os.WriteFile("/proc/self/clear_refs", []byte(resetPeak), 0)
	ownPeak.Store(0)
}

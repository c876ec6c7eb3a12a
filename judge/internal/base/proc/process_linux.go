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

// tieToJudge has the kernel kill the program if the judge dies.
//
// Strictly, the kernel does so when the thread that started the program ends. Go ends a
// thread only if a goroutine exits while locked to it, and the judge has none that does.
// Locking each run to its thread would be surer, but slows tiny cases.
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

// spareChildren returns a function that ends every child of the judge but those that it
// has now, which it may have inherited from a shell.
//
// That is for a run in the foreground. It shares the judge's process group, so the
// processes that it leaves behind cannot be found by their group.
func spareChildren() func() {
	spared := children(os.Getpid())
	return func() { endChildren(func(pid int) bool { return !slices.Contains(spared, pid) }) }
}

func endChildren(shouldEnd func(pid int) bool) {
	startLock.Lock()
	defer startLock.Unlock()
	for found := true; found; { // ending one orphans its own children
		found = false
		for _, pid := range children(os.Getpid()) {
			if shouldEnd(pid) && syscall.Kill(pid, syscall.SIGKILL) == nil {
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

// ownPeak is the last reading of the judge's own peak memory. The peak only grows until
// ForgetPeak, so a figure below this reading needs no new one.
var ownPeak atomic.Int64

// aboveOwnPeak reports whether a child's peak is higher than the judge's, and so is its own.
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

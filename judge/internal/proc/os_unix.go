//go:build unix

package proc

import (
	"os"
	"sync"
	"syscall"
)

var (
	starting sync.RWMutex // held for reading between a fork and its entry in running
	running  sync.Map     // the process groups of the runs in progress
)

// start gives the program a process group, so that its children end with it.
func start(args []string, attr *os.ProcAttr) (*os.Process, error) {
	attr.Sys = &syscall.SysProcAttr{Setpgid: true}
	tieToJudge(attr.Sys)
	starting.RLock()
	defer starting.RUnlock()
	process, err := os.StartProcess(args[0], args, attr)
	if err == nil {
		running.Store(process.Pid, true)
	}
	return process, err
}

func kill(process *os.Process) {
	syscall.Kill(-process.Pid, syscall.SIGKILL)
	process.Kill() // it may have left its group
}

// finish kills what is left of a program's group, and reports if there was any.
func finish(pid int) bool {
	running.Delete(pid)
	return syscall.Kill(-pid, syscall.SIGKILL) == nil
}

// readBuffered reads without waiting. held means empty, yet open for writing.
func readBuffered(file *os.File, buf []byte) (n int, held bool) {
	if conn, err := file.SyscallConn(); err == nil {
		conn.Control(func(fd uintptr) { n, err = syscall.Read(int(fd), buf) })
		held = err == syscall.EAGAIN
	}
	return max(n, 0), held
}

// AllowStack lets later programs use more than memory bytes of stack, so that
// the memory limit is the one that stops a deep recursion. They inherit the
// judge's own limit: setting theirs after the start would be a race.
func AllowStack(memory int64) {
	var limit syscall.Rlimit
	if syscall.Getrlimit(syscall.RLIMIT_STACK, &limit) == nil {
		// Not unlimited: the C library sizes each new thread's stack by it.
		raise(&limit.Cur, limit.Max, min(memory, 2<<30)+64<<20)
		syscall.Setrlimit(syscall.RLIMIT_STACK, &limit)
	}
}

// raise is generic because systems differ on the sign of a limit.
func raise[T int64 | uint64](soft *T, hard T, to int64) { *soft = max(*soft, min(hard, T(to))) }

// peakMemory is exact only above the judge's own peak: the kernel starts a
// child's figure at its parent's.
func peakMemory(state *os.ProcessState) (bytes int64, exact bool) {
	bytes = int64(state.SysUsage().(*syscall.Rusage).Maxrss) * maxrssUnit
	return bytes, aboveOwnPeak(bytes)
}

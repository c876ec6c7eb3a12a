//go:build unix

package proc

import (
	"os"
	"os/signal"
	"sync"
	"syscall"
	"time"
)

// running holds the process ids of the runs in progress.
var running sync.Map

// start starts the program in a process group of its own, so that its children end with it.
func start(cmd Command) (*os.Process, error) {
	attr := &os.ProcAttr{
		Dir:   cmd.Dir,
		Env:   cmd.Env,
		Files: []*os.File{cmd.Stdin, cmd.Stdout, cmd.Stderr},
		Sys:   &syscall.SysProcAttr{Setpgid: !cmd.Foreground},
	}
	tieToJudge(attr.Sys)
	if cmd.Stack > 0 {
		allowStack(cmd.Stack)
	}
	startLock.RLock()
	defer startLock.RUnlock()
	process, err := os.StartProcess(cmd.Args[0], cmd.Args, attr)
	if err == nil {
		running.Store(process.Pid, true)
	}
	return process, err
}

// signalRun reaches a program's group and its descendants, which may have left it.
func signalRun(pid int, signal syscall.Signal) {
	for _, member := range family(pid) {
		syscall.Kill(member, signal)
	}
	syscall.Kill(-pid, signal)
}

func kill(process *os.Process) { signalRun(process.Pid, syscall.SIGKILL) }

// finish kills what is left of a program's group, and reports if there was any.
func finish(pid int) bool {
	running.Delete(pid)
	return syscall.Kill(-pid, syscall.SIGKILL) == nil
}

// PauseWithJudge makes Ctrl-Z stop the running programs too, which the
// terminal does not do for groups of their own. They resume with the judge.
func PauseWithJudge() {
	stop := make(chan os.Signal, 1)
	signal.Notify(stop, syscall.SIGTSTP)
	go func() {
		for range stop {
			pause()
		}
	}()
}

func pause() {
	startLock.Lock()
	defer startLock.Unlock()
	signalAll := func(signal syscall.Signal) {
		running.Range(func(pid, _ any) bool {
			signalRun(pid.(int), signal)
			return true
		})
	}
	resumed := make(chan os.Signal, 1)
	signal.Notify(resumed, syscall.SIGCONT)
	defer signal.Stop(resumed)

	began := time.Now()
	signalAll(syscall.SIGSTOP)
	syscall.Kill(os.Getpid(), syscall.SIGSTOP) // Go cannot give SIGTSTP its default action back
	<-resumed
	signalAll(syscall.SIGCONT)
	origin = origin.Add(time.Since(began))
}

// readBuffered reads what a pipe holds, without waiting. held is set if it is empty, and
// some process still has it open for writing.
func readBuffered(file *os.File, buf []byte) (n int, held bool) {
	if conn, err := file.SyscallConn(); err == nil {
		conn.Control(func(fd uintptr) { n, err = syscall.Read(int(fd), buf) })
		held = err == syscall.EAGAIN
	}
	return max(n, 0), held
}

// BlockingPipe is os.Pipe without Go's poller, which would double the cost of
// each exchange in a dialogue. Closing it does not interrupt a read.
func BlockingPipe() (reader, writer *os.File, err error) {
	var ends [2]int
	syscall.ForkLock.RLock()
	defer syscall.ForkLock.RUnlock()
	if err := syscall.Pipe(ends[:]); err != nil {
		return nil, nil, os.NewSyscallError("pipe", err)
	}
	syscall.CloseOnExec(ends[0])
	syscall.CloseOnExec(ends[1])
	enlargePipe(ends[0])
	return os.NewFile(uintptr(ends[0]), "pipe"), os.NewFile(uintptr(ends[1]), "pipe"), nil
}

// raising keeps two starts from lowering each other's stack limit.
var raising sync.Mutex

// allowStack lets later programs use more than memory bytes of stack. It raises the
// judge's own limit for them to inherit, since setting theirs after the start would be a race.
// It also turns off core dumps, which a crash would leave in the user's folder.
func allowStack(memory int64) {
	raising.Lock()
	defer raising.Unlock()
	var limit syscall.Rlimit
	if syscall.Getrlimit(syscall.RLIMIT_STACK, &limit) == nil {
		// Not unlimited: the C library sizes each new thread's stack by it.
		raise(&limit.Cur, limit.Max, min(memory, 2<<30)+StackHeadroom)
		syscall.Setrlimit(syscall.RLIMIT_STACK, &limit)
	}
	if syscall.Getrlimit(syscall.RLIMIT_CORE, &limit) == nil {
		limit.Cur = 0
		syscall.Setrlimit(syscall.RLIMIT_CORE, &limit)
	}
}

// raise lifts a soft limit, as far as the hard one allows. It is generic because
// systems differ on the sign of a limit.
func raise[T int64 | uint64](soft *T, hard T, to int64) { *soft = max(*soft, min(hard, T(to))) }

// GrowStack does nothing here, where a program's stack is not in its file. See allowStack.
func GrowStack(string, int64) {}

// usageAtExit returns what a program has used. Its peak is exact only above the
// judge's own: the kernel starts a child's figure at its parent's.
func usageAtExit(state *os.ProcessState) Usage {
	peak := int64(state.SysUsage().(*syscall.Rusage).Maxrss) * maxrssUnit
	return Usage{CPU: state.UserTime() + state.SystemTime(), Memory: peak, MemoryExact: aboveOwnPeak(peak)}
}

// statusCauses is empty here, where a crash is a signal.
var statusCauses map[uint32]string

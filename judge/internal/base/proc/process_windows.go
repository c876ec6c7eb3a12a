package proc

import (
	"encoding/binary"
	"errors"
	"fmt"
	"os"
	"sync"
	"syscall"
	"time"
	"unsafe"
)

// Each run has a Job Object, which measures the program together with its
// children, and ends them all when it is closed: also when the judge dies.

const pollInterval = 15 * time.Millisecond // a tick of the system's clock

var (
	kernel32 = syscall.NewLazyDLL("kernel32.dll")

	createJob    = kernel32.NewProc("CreateJobObjectW")
	setJob       = kernel32.NewProc("SetInformationJobObject")
	queryJob     = kernel32.NewProc("QueryInformationJobObject")
	assignJob    = kernel32.NewProc("AssignProcessToJobObject")
	terminateJob = kernel32.NewProc("TerminateJobObject")
	queryMemory  = kernel32.NewProc("K32GetProcessMemoryInfo")
	resume       = syscall.NewLazyDLL("ntdll.dll").NewProc("NtResumeProcess")
)

// jobLimits is JOBOBJECT_EXTENDED_LIMIT_INFORMATION.
type jobLimits struct {
	_          [2]int64
	flags      uint32
	_          [2]uintptr
	_          uint32
	_          uintptr
	_          [2]uint32
	_          [8 - unsafe.Sizeof(uintptr(0))]byte // C aligns what follows to 8 bytes, and 32-bit Go does not
	_          [6]uint64
	_          [3]uintptr
	peakMemory uintptr
}

// jobTimes is JOBOBJECT_BASIC_ACCOUNTING_INFORMATION. Its unit is 100 ns.
type jobTimes struct {
	user, kernel int64
	_            [4]int64
}

// processMemory is PROCESS_MEMORY_COUNTERS.
type processMemory struct {
	_            [2]uint32
	peakResident uintptr
	_            [7]uintptr
}

// jobMembers is JOBOBJECT_BASIC_PROCESS_ID_LIST.
type jobMembers struct {
	_, count uint32
	ids      [16]uintptr
}

const timesClass, membersClass, limitsClass = 1, 3, 9

const readAccess = 0x10 | syscall.PROCESS_QUERY_INFORMATION // 0x10 is PROCESS_VM_READ

// A job is a run in progress.
type job struct {
	handle, process syscall.Handle
	residentOnly    bool

	mu       sync.Mutex
	cpu      time.Duration
	lastBusy time.Time // when cpu was last seen to grow
}

var jobs sync.Map // by the program's process id

// start starts the program suspended, so that it makes no child outside its job.
func start(cmd Command) (*os.Process, error) {
	const suspended, killOnClose, noCrashDialog = 0x4, 0x2000, 0x400
	const setQuota, suspendResume = 0x100, 0x800
	process, err := os.StartProcess(cmd.Args[0], cmd.Args, &os.ProcAttr{
		Dir:   cmd.Dir,
		Env:   cmd.Env,
		Files: []*os.File{cmd.Stdin, cmd.Stdout, cmd.Stderr},
		Sys:   &syscall.SysProcAttr{CreationFlags: suspended},
	})
	if err != nil {
		return nil, err
	}
	handle, _, _ := createJob.Call(0, 0) // a failure of these two shows when they are joined
	j := &job{handle: syscall.Handle(handle), residentOnly: cmd.ResidentOnly}
	const access = setQuota | suspendResume | readAccess | syscall.PROCESS_TERMINATE
	j.process, _ = syscall.OpenProcess(access, false, uint32(process.Pid))
	jobs.Store(process.Pid, j)

	limits := jobLimits{flags: killOnClose | noCrashDialog}
	setJob.Call(handle, limitsClass, uintptr(unsafe.Pointer(&limits)), unsafe.Sizeof(limits))
	if ok, _, err := assignJob.Call(handle, uintptr(j.process)); ok == 0 {
		process.Kill()
		process.Wait()
		finish(process.Pid)
		return nil, fmt.Errorf("cannot put %s in a Job Object: %w", cmd.Args[0], err)
	}
	resume.Call(uintptr(j.process))
	return process, nil
}

// measure samples a program's job. Its memory is what all its processes have
// committed, or the resident peak if that is more, as under Wine.
func measure(pid int) sample {
	found, ok := jobs.Load(pid)
	if !ok {
		return sample{activity: Exited}
	}
	j := found.(*job)
	times := query[jobTimes](j, timesClass)
	used := sample{cpu: 100 * time.Duration(times.user+times.kernel), memory: j.residentPeak()}
	if !j.residentOnly {
		used.memory = max(used.memory, int64(query[jobLimits](j, limitsClass).peakMemory))
	}

	// Windows does not tell what a program waits for, only whether its time grows.
	j.mu.Lock()
	defer j.mu.Unlock()
	if used.cpu > j.cpu {
		j.cpu, j.lastBusy = used.cpu, time.Now()
	}
	if time.Since(j.lastBusy) < 4*pollInterval {
		used.activity = Runnable
	}
	return used
}

// query returns one class of information about a job.
func query[T any](j *job, class uintptr) (info T) {
	queryJob.Call(uintptr(j.handle), class, uintptr(unsafe.Pointer(&info)), unsafe.Sizeof(info), 0)
	return info
}

// residentPeak returns the highest peak of a process in the job. That may be a
// child's: the java on the PATH is often only a launcher.
func (j *job) residentPeak() (peak int64) {
	read := func(process syscall.Handle) {
		var memory processMemory
		queryMemory.Call(uintptr(process), uintptr(unsafe.Pointer(&memory)), unsafe.Sizeof(memory))
		peak = max(peak, int64(memory.peakResident))
	}
	read(j.process) // it is no member once it has exited
	members := query[jobMembers](j, membersClass)
	for _, id := range members.ids[:min(int(members.count), len(members.ids))] {
		if process, err := syscall.OpenProcess(readAccess, false, uint32(id)); err == nil {
			read(process)
			syscall.CloseHandle(process)
		}
	}
	return peak
}

// usageAtExit returns what a program has used. It must come before finish.
func usageAtExit(state *os.ProcessState) Usage {
	used := measure(state.Pid())
	return Usage{CPU: used.cpu, Memory: used.memory, MemoryExact: true}
}

func kill(process *os.Process) {
	if j, ok := jobs.Load(process.Pid); ok {
		terminateJob.Call(uintptr(j.(*job).handle), 1)
	}
}

// finish closes a program's job, which leaves no child to look for.
func finish(pid int) bool {
	if j, ok := jobs.LoadAndDelete(pid); ok {
		syscall.CloseHandle(j.(*job).handle)
		syscall.CloseHandle(j.(*job).process)
	}
	return false
}

// GrowStack lets a built program use more than memory bytes of stack, up to 1 GB.
// The size stands in its header, where linkers put 1 or 2 MB.
func GrowStack(program string, memory int64) {
	const headerPlace, stackPlace = 0x3c, 24 + 72 // in the file, and from that header on
	file, err := os.OpenFile(program, os.O_RDWR, 0)
	if err != nil {
		return
	}
	defer file.Close()
	var header [4]byte
	if _, err := file.ReadAt(header[:], headerPlace); err == nil {
		size := binary.LittleEndian.AppendUint32(nil, uint32(min(memory+StackHeadroom, 1<<30)))
		file.WriteAt(size, int64(binary.LittleEndian.Uint32(header[:]))+stackPlace)
	}
}

// statusCauses holds the exit statuses with which Windows ends a program that crashed.
var statusCauses = map[uint32]string{
	3:          "which is also how a failed assertion or an uncaught C++ exception ends",
	0xC0000005: "access violation, such as a bad index or pointer",
	0xC000001D: "illegal instruction, from a missing return or a check of --debug",
	0xC0000094: "division by zero",
	0xC0000095: "integer overflow",
	0xC00000FD: "stack overflow",
	0xC0000135: "a DLL is missing; is the compiler's folder on the PATH?",
	0xC0000139: "a DLL does not fit; does another compiler's come first on the PATH?",
	0xC0000374: "the heap is damaged, as by a write past an array",
	0xC0000409: "aborted, as by a failed assertion or an uncaught exception",
}

func askForTrace(*os.Process, syscall.Signal) error { return errors.ErrUnsupported }
func readBuffered(*os.File, []byte) (int, bool)     { return 0, false }

// BlockingPipe is os.Pipe, which always blocks here.
func BlockingPipe() (reader, writer *os.File, err error) { return os.Pipe() }

// PauseWithJudge does nothing here: there is no Ctrl-Z.
func PauseWithJudge() {}

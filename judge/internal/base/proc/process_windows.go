package proc

import (
	"errors"
	"os"
	"os/exec"
	"strconv"
	"syscall"
	"time"
)

// Windows gives no memory figure and no process groups, so only the wall clock
// and the output limit stop a run. CPU time is checked after the exit.

const pollInterval = 50 * time.Millisecond

func start(cmd Command) (*os.Process, error) {
	files := []*os.File{cmd.Stdin, cmd.Stdout, cmd.Stderr}
	return os.StartProcess(cmd.Args[0], cmd.Args, &os.ProcAttr{Dir: cmd.Dir, Env: cmd.Env, Files: files})
}

func kill(process *os.Process) {
	exec.Command("taskkill", "/T", "/F", "/PID", strconv.Itoa(process.Pid)).Run()
	process.Kill()
}

func askForTrace(*os.Process, syscall.Signal) error { return errors.ErrUnsupported }
func finish(int) bool                               { return false }
func readBuffered(*os.File, []byte) (int, bool)     { return 0, false }
func measure(int) sample                            { return sample{} }
func peakMemory(*os.ProcessState) (int64, bool)     { return 0, false }

// BlockingPipe is os.Pipe, which always blocks here.
func BlockingPipe() (reader, writer *os.File, err error) { return os.Pipe() }

// AllowStack does nothing here: a program's stack is fixed when it is linked.
func AllowStack(int64) {}

// PauseWithJudge does nothing here: there is no Ctrl-Z.
func PauseWithJudge() {}

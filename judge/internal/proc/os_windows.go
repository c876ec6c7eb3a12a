package proc

import (
	"os"
	"os/exec"
	"strconv"
	"time"
)

// Windows gives no memory figure and no process groups, so only the wall clock
// and the output limit stop a run. CPU time is checked after the exit.

const pollInterval = 50 * time.Millisecond

func start(args []string, attr *os.ProcAttr) (*os.Process, error) {
	return os.StartProcess(args[0], args, attr)
}

func kill(process *os.Process) {
	exec.Command("taskkill", "/T", "/F", "/PID", strconv.Itoa(process.Pid)).Run()
	process.Kill()
}

func finish(int) bool                           { return false }
func readBuffered(*os.File, []byte) (int, bool) { return 0, false }
func sample(int) usage                          { return usage{} }
func peakMemory(*os.ProcessState) (int64, bool) { return 0, false }

// EndOrphans does nothing here: orphans cannot be found.
func EndOrphans() {}

// AllowStack does nothing here: a program's stack is fixed when it is linked.
func AllowStack(int64) {}

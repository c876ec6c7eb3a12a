//go:build unix

package testkit

import (
	"bytes"
	"fmt"
	"os"
	"syscall"
	"testing"
	"time"
)

// AwaitEnd waits for a process to end. It fails well before an actor would end by itself.
func AwaitEnd(t testing.TB, pid int) {
	t.Helper()
	for range 2000 {
		stat, _ := os.ReadFile(fmt.Sprintf("/proc/%d/stat", pid))
		if syscall.Kill(pid, 0) != nil || bytes.Contains(stat, []byte(") Z ")) {
			return
		}
		time.Sleep(5 * time.Millisecond)
	}
	t.Errorf("process %d is still running", pid)
}

package proc

import (
	"bytes"
	"context"
	"os"
	"os/exec"
	"runtime"
	"syscall"
	"testing"
	"time"
)

// TestMain lets the test binary stand in for a JVM, and for the launcher that starts one.
func TestMain(m *testing.M) {
	switch os.Args[len(os.Args)-1] {
	case "launch":
		exec.Command(os.Args[0], "touch").Run()
	case "touch":
		held := bytes.Repeat([]byte{1}, 150<<20)
		time.Sleep(20 * time.Second)
		runtime.KeepAlive(held)
	case "commit":
		const commitAndReserve = 0x3000
		syscall.NewLazyDLL("kernel32.dll").NewProc("VirtualAlloc").Call(0, 150<<20, commitAndReserve, syscall.PAGE_READWRITE)
	default:
		m.Run()
	}
}

func TestResidentOnlyCountsWhatIsTouched(t *testing.T) {
	self, _ := os.Executable()
	for role, want := range map[string]Limit{"commit": NoLimit, "touch": MemoryLimit, "launch": MemoryLimit} {
		command := Command{Args: []string{self, role}, Limits: Limits{Memory: 100 << 20}, ResidentOnly: true}
		if got, err := Run(context.Background(), command, nil); err != nil || got.Broke != want {
			t.Errorf("%s: got %+v, %v", role, got.Usage, err)
		}
	}
}

package e2e

import (
	"fmt"
	"io"
	"os"
	"strings"
	"syscall"
	"testing"
	"unsafe"

	"judgekit/judge/internal/base/text"
)

// typeAt starts the judge at a real terminal, and types keys there. Its stderr is
// what the terminal shows.
func (d *desk) typeAt(keys string, args ...string) *process {
	keyboard, err := os.OpenFile("/dev/ptmx", os.O_RDWR|syscall.O_NOCTTY, 0)
	if err != nil {
		d.Skip("there is no pseudo-terminal: ", err)
	}
	d.Cleanup(func() { keyboard.Close() })
	var locked, number uint32
	syscall.Syscall(syscall.SYS_IOCTL, keyboard.Fd(), syscall.TIOCSPTLCK, uintptr(unsafe.Pointer(&locked)))
	syscall.Syscall(syscall.SYS_IOCTL, keyboard.Fd(), syscall.TIOCGPTN, uintptr(unsafe.Pointer(&number)))
	terminal, err := os.OpenFile(fmt.Sprint("/dev/pts/", number), os.O_RDWR|syscall.O_NOCTTY, 0)
	d.must(err)
	defer terminal.Close()

	p := d.prepare(args...)
	p.cmd.Stdin, p.cmd.Stderr = terminal, terminal
	p.cmd.Env = append(p.cmd.Env, "TERM=xterm")
	d.must(p.cmd.Start())
	go io.Copy(&p.stderr, keyboard)
	go keyboard.WriteString(keys)
	return p
}

func (p *process) awaitShown(fragment string) {
	p.await(fragment, func() bool { return strings.Contains(p.stderr.String(), fragment) })
}

func TestAddAtAPrompt(t *testing.T) {
	d := newDesk(t, oneCase)
	const end = "\x04" // Ctrl-D
	d.typeAt("1 2\n"+end+"3\n"+end, "add").wait(0).awaitShown(fmt.Sprint("a line of ", text.LineLimit, " bytes or more. For that, use --input"))
	if input, answer := d.read("testdata/custom-1.in"), d.read("testdata/custom-1.out"); input != "1 2\n" || answer != "3\n" {
		t.Errorf("it stored %q and %q", input, answer)
	}
	if d.typeAt(strings.Repeat("7", 5000)+"\n"+end+end, "add").wait(2).awaitShown("cut a long line"); d.exists("testdata/custom-2.in") {
		t.Error("a cut line was stored")
	}
}

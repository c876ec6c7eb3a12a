package report

import (
	"errors"
	"os"
	"strings"
	"testing"

	"judgekit/judge/internal/base/text"
)

func TestColourOnlyOnATerminalThatWantsIt(t *testing.T) {
	terminal, err := os.Open("/dev/zero") // like a terminal, it is a character device
	if err != nil || !text.IsTerminal(terminal) {
		t.Skip("on this system, no file can stand in for a terminal")
	}
	defer terminal.Close()
	for _, c := range []struct {
		file          *os.File
		term, noColor string
		want          bool
	}{{terminal, "xterm", "", true}, {terminal, "xterm", "1", false}, {terminal, "dumb", "", false}, {nil, "xterm", "", false}} {
		t.Setenv("TERM", c.term)
		t.Setenv("NO_COLOR", c.noColor)
		var out strings.Builder
		NewScreen(&out, c.file).Fault(errors.New(""))
		if got := strings.Contains(out.String(), "\x1b["); got != c.want {
			t.Errorf("%+v: got %q", c, out.String())
		}
	}
}

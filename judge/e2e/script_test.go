//go:build unix

package e2e

import (
	"os"
	"strings"
	"testing"
)

func TestScript(t *testing.T) {
	d := newDesk(t, files{"elsewhere/.keep": "", "empty/.keep": ""})
	d.program = "sh"
	d.start("-c", `mkdir 'a "kit"' && cd "$1" && cp -R go.mod judge scripts rook "$OLDPWD/a \"kit\""`, "sh", kitRoot).wait(0)
	d.must(os.Symlink(`../a "kit"/scripts/judge.sh`, d.path("elsewhere/link")))
	starts := d.spy("go", "")
	judgeFile, source := d.path(`a "kit"/.cache/judge.exe`), `../a "kit"/judge/internal/cli/commands.go`
	d.dir, d.program = d.path("elsewhere"), d.path("elsewhere/link")
	d.must(os.Symlink("../spy.log", d.path("spy.log")))

	if out := d.start().wait(0, "Building the judge", "rook").stdout.String(); strings.Contains(out, "ERROR") {
		t.Errorf("judge/ was taken for a problem:\n%s", out)
	}
	built := starts()
	if d.start("rook", "--case", "sample-*").wait(0, "3 of 3"); starts() != built {
		t.Error("an unchanged run started go")
	}
	d.start("rook", "--cmd", "echo 'a  b'").wait(1, "a··b", "link' test")

	judge := d.start("rook", "-j", "1", "--cmd", binDir+"/actor pid=main.pid sleep")
	pid := d.awaitPID("main.pid")
	judge.interrupt()
	d.awaitEnd(pid)

	d.must(os.Truncate(judgeFile, 1000))
	d.start("--help").wait(0, "Building the judge", "Example:")
	d.edit(source, strings.Replace(d.read(source), "Example:", "Instance:", 1))
	d.start("--help").wait(0, "Instance:")
	template := `../a "kit"/judge/internal/tool/intake/templates/main.go.txt`
	d.edit(template, strings.Replace(d.read(template), "Replace", "Rewrite", 1))
	if d.start("new", "p").wait(0); !strings.Contains(d.read("p/main.go"), "Rewrite") {
		t.Error("an edit to an embedded file was missed")
	}
	d.checkNoTemporaryFile()

	d.program = d.path(`../a "kit"/scripts/judge.sh`)
	d.setenv("PATH=" + d.path("../empty"))
	d.start().wait(2, "Go is not on the PATH")
}

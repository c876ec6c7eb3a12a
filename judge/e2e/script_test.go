//go:build unix

package e2e

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestScript(t *testing.T) {
	d := newDesk(t, files{"elsewhere/.keep": "", "empty/.keep": ""})
	// The copy has the judge's main.go, and takes the rest from this checkout, where
	// Go has compiled it already. A file of its own stands for a source at any depth.
	const kit = `a "kit"/`
	for _, name := range []string{"scripts/judge.sh", "judge/main.go", "rook/main.go", "rook/problem.json", "rook/testdata/sample-1.in", "rook/testdata/sample-1.out"} {
		content, err := os.ReadFile(filepath.Join(kitRoot, name))
		d.must(err)
		d.write(files{kit + name: string(content)})
	}
	d.write(files{
		kit + "go.mod":               fmt.Sprintf("module judgekit/judge/copy\ngo 1.22\nrequire judgekit v0.0.0\nreplace judgekit => %q\n", kitRoot),
		kit + "judge/greet.go":       "package main\nimport _ \"embed\"\n//go:embed a/b/c/name.txt\nvar name string\nfunc init() { println(`Hello`, name) }\n",
		kit + "judge/a/b/c/name.txt": "Ann",
	})
	d.must(os.Symlink(`../a "kit"/scripts/judge.sh`, d.path("elsewhere/link")))
	path := d.env[0]
	starts := d.spy("go", "")
	d.setenv(strings.Replace(path, "=", "="+d.path("bin")+":", 1)) // with the actor too
	judgeFile := d.path(kit + ".cache/judge.exe")
	d.dir, d.program = d.path("elsewhere"), d.path("elsewhere/link")
	d.must(os.Symlink("../spy.log", d.path("spy.log")))

	if out := d.start().wait(0, "Building the judge", "rook").stdout.String(); strings.Contains(out, "ERROR") {
		t.Errorf("judge/ was taken for a problem:\n%s", out)
	}
	built := starts()
	if d.start("rook", "--case", "sample-*").wait(0, "1 of 1"); starts() != built {
		t.Error("an unchanged run started go")
	}
	d.start("rook", "--cmd", "echo 'a  b'").wait(1, "a··b", "link' test")

	judge := d.start("rook", "-j", "1", "--cmd", "actor pid=main.pid sleep")
	pid := d.awaitPID("main.pid")
	judge.interrupt()
	d.awaitEnd(pid)

	d.write(files{"../" + kit + "judge/main.go": "package main\nfunc main() {}"}) // which links sooner
	d.start().wait(0, "Building the judge")
	d.must(os.Truncate(judgeFile, 1000))
	d.start().wait(0, "Building the judge", "Hello Ann")
	source := "../" + kit + "judge/greet.go"
	d.edit(source, strings.Replace(d.read(source), "Hello", "Howdy", 1))
	d.start().wait(0, "Howdy Ann")
	d.edit("../"+kit+"judge/a/b/c/name.txt", "Bob")
	d.start().wait(0, "Howdy Bob")
	d.checkNoTemporaryFile()

	d.program = d.path(`../a "kit"/scripts/judge.sh`)
	d.setenv("PATH=" + d.path("../empty"))
	d.start().wait(2, "Go is not on the PATH")
}

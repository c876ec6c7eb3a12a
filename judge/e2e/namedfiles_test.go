//go:build unix

package e2e

import (
	"fmt"
	"os"
	"strings"
	"testing"
)

func TestNamedFiles(t *testing.T) {
	d := newDesk(t, files{
		"problem.json": `{"inputFile": "paint.in", "outputFile": "paint.out", "time": "10s"}`,
		"copy":         "#!/bin/sh\necho debug\ncat - paint.in >>paint.out\n",
	})
	for i := range 8 {
		d.write(files{fmt.Sprint("tests/", i, ".in"): fmt.Sprint(i, "\r\n"), fmt.Sprint("tests/", i, ".out"): fmt.Sprint(i)})
	}
	d.verdict("AC", "-j", "8", "--cmd", "sh copy")
	d.verdict("AC", "--cmd", "cat paint.in", "--output-file", "")
	d.verdict("AC", "--cmd", "tee paint.out", "--input-file", "")
	d.start("--cmd", "cat paint.in").wait(1, "WA", "the output file paint.out was not written")
	d.verdict("OLE", "--case", "0", "--cmd", "sh -c 'actor flood=70 >paint.out'")
	d.verdict("RE", "--cmd", "false")
	// A word that is also a folder's name stays as it is, and still reaches the folder.
	d.verdict("AC", "--case", "1", "--cmd", `sh -c '[ $0 = tests ] && cat $0/1.out >paint.out' tests`)

	d.write(files{"gen": "#!/bin/sh\necho 5"})
	d.start(hunt("--runs", "3", "--brute", "copy", "--cmd", "./copy")...).wait(0)
	d.start(hunt("--brute", "gen", "--cmd", "./copy")...).wait(2, "the brute force gen failed: the output file")
	d.stdin = "typed\n"
	if got := d.start("run", "--cmd", "./copy").wait(0, "debug").stdout.String(); got != d.stdin {
		t.Errorf("run printed %q", got)
	}
	if left, _ := os.ReadDir(d.dir); len(left) != 4 {
		t.Errorf("the folder holds %v", left)
	}
	d.checkNoTemporaryFile()
}

func TestASolutionThatOpensFilesGetsAHint(t *testing.T) {
	d := newDesk(t, oneCase)
	const source = "package main\nimport \"os\"\nfunc main() { if _, err := os.Open(\"a.in\"); err == nil { os.WriteFile(\"a.out\", []byte(\"1\"), 0o666) } }"
	d.write(files{"main.go": source})
	const flags = "--input-file a.in --output-file a.out"
	d.start().wait(1, flags+" --remember")
	d.verdict("AC", strings.Fields(flags)...)
}

func TestTheHintLooksIntoOwnHeaders(t *testing.T) {
	d := newDesk(t, oneCase)
	d.need("gcc")
	d.write(files{
		"io.h":   "#include <stdio.h>\n#define SET_IO(name) if (!freopen(name \".in\", \"r\", stdin)) return 1\n",
		"main.c": "#include \"io.h\"\nint main() { SET_IO(\"a\"); }",
	})
	d.start().wait(1, "--input-file NAME.in")
}

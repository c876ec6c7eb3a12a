//go:build unix

package e2e

import (
	"fmt"
	"io/fs"
	"os"
	"strings"
	"syscall"
	"testing"
)

// tree returns the files below a folder of the desk.
func (d *desk) tree(dir string) (names []string) {
	fs.WalkDir(os.DirFS(d.path(dir)), ".", func(name string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() {
			names = append(names, name)
		}
		return nil
	})
	return names
}

func TestAFreshAttemptAtRook(t *testing.T) {
	d := newDesk(t, nil)
	d.setenv("JUDGE_KIT=" + kitRoot)
	d.start("new", "_rook", "--like", "rook").wait(0, "_rook --watch")
	if got := d.read("_rook/main.go"); got != "package main\n\nfunc numRookCaptures(board [][]byte) int {\n}\n" {
		t.Errorf("the stub is\n%s", got)
	}
	if d.exists("_rook/README.md") || d.exists("_rook/main_test.go") || !d.exists("_rook/gen/main.go") || !d.exists("_rook/brute/main.go") {
		t.Errorf("it holds %v", d.tree("_rook"))
	}
	d.start("_rook", "--cmd", "echo 3").wait(1, "Available Captures for Rook (1s, 64 MB", "of 32 cases")
	d.write(files{"_rook/main.go": "mine"})
	if d.start("new", "_rook", "--like", "rook").wait(2, "already exists"); d.read("_rook/main.go") != "mine" {
		t.Error("an attempt was overwritten")
	}
}

func TestAFreshAttemptAtAnyProblem(t *testing.T) {
	d := newDesk(t, files{
		"old/problem.json": `{"checker": "check.c", "interactor": "../talk", "function": "Counter"}`, "talk": "",
		"old/check.c": `#include "lib/t.h"`, "old/lib/t.h": "", "old/1.in": "", "old/1.out": "", "old/notes.txt": "", "old/main.go": counter,
		"old/brute/b.c":     `#include "../main.go"`,
		"pack/problem.yaml": "validation: custom", "pack/data/secret/1.in": "", "pack/data/secret/1.ans": "",
		"pack/output_validators/v/run": "#!/bin/sh\nexit 43", "pack/submissions/accepted/a.py": "", "mine.py": "",
	})
	d.start("new", "a/b", "--like", "old", "--time", "3s").wait(0)
	if got := fmt.Sprint(d.tree("a/b")); got != "[1.in 1.out brute/b.c check.c lib/t.h main.go problem.json]" {
		t.Errorf("it holds %s", got)
	}
	stub, settings := d.read("a/b/main.go"), d.read("a/b/problem.json")
	if !strings.Contains(stub, "type Counter struct {\n}") || !strings.Contains(stub, "func (c *Counter) Add(n int) {\n}") || strings.Contains(stub, "helper") {
		t.Errorf("the stub is\n%s", stub)
	}
	if !strings.Contains(settings, `"../../talk"`) || !strings.Contains(settings, `"check.c"`) || !strings.Contains(settings, `"3s"`) {
		t.Errorf("the settings are %s", settings)
	}

	d.start("new", "c", "--like", "pack", "--template", "mine.py").wait(0)
	if d.verdict("WA", "c", "--cmd", "true"); d.exists("c/problem.json") || d.exists("c/submissions") || !d.exists("c/main.py") {
		t.Errorf("it holds %v", d.tree("c"))
	}

	before := d.tree(".")
	d.must(syscall.Mkfifo(d.path("old/brute/pipe"), 0o666))
	d.start("new", "x/y", "--like", "old").wait(2, "nothing was made")
	d.start("new", "x", "--like", "absent").wait(2, "no folder absent")
	d.start("new", "x", "--order", "any").wait(2, "set function too")
	if after := d.tree("."); len(after) != len(before)+1 || d.exists("x") {
		t.Errorf("something is left: %v", after)
	}
}

func TestNewTakesSettings(t *testing.T) {
	d := newDesk(t, nil)
	d.start("new", "c-sum", "--time", "1s", "--tolerance", ".5", "--input-file", "in").wait(0)
	d.write(files{"c-sum/testdata/1.in": "", "c-sum/testdata/1.out": "1"})
	d.start("c", "--cmd", "echo 1.2").wait(0, "(1s, 256 MB, tolerance 0.5, in)")
	d.start("new", "c-sum", "--checker", "--time", "3s").wait(2, "test c-sum --time 3s --remember")
	if d.start("new", "c-s", "--checker", "--stress").wait(0, "to add to c-sum, write that"); !d.exists("c-s/checker") || d.exists("c-sum/checker") {
		t.Error("the checker is not in a new problem")
	}
}

func TestRemember(t *testing.T) {
	d := newDesk(t, files{
		"p/1.in": "", "p/1.out": "1", "p/checker/main.go": "broken", "reject": script("exit=1"), "q/1.in": "", "q/1.out": "",
		"real.json":         `{"title": "<T>", "tolerance": 0.5}`,
		"pack/problem.yaml": "problem_format_version: 2025-09", "pack/data/secret/1.in": "", "pack/data/secret/1.yaml": "args: [a]",
	})
	d.must(os.Symlink("../real.json", d.path("p/problem.json")))
	for _, c := range []struct{ flags, verdict, stored string }{
		{"--compare tokens", "AC", `"checker": ""`},
		{"--compare exact", "WA", `"title": "<T>"`},
		{"--checker reject --time 9s", "WA", `"checker": "../reject"`},
		{"--tolerance 0.3", "AC", `"time": "9s"`},
	} {
		d.verdict(c.verdict, append(strings.Fields(c.flags), "p", "--cmd", "echo 1.2", "--remember")...)
		if d.verdict(c.verdict, "p", "--cmd", "echo 1.2"); !strings.Contains(d.read("real.json"), c.stored) {
			t.Errorf("after %s: %s", c.flags, d.read("real.json"))
		}
	}
	kept := d.read("real.json")
	for _, flag := range []string{"--checker", "--interactor"} {
		if d.start("p", flag, "typo.cpp", "--time", "1s", "--remember").wait(2, "nothing is remembered", "typo.cpp"); d.read("real.json") != kept {
			t.Errorf("%s stored a file that does not exist", flag)
		}
	}
	d.start("p", "q", "--time", "1s", "--remember").wait(2, "takes one problem")
	d.start("pack", "--cmd", "true", "--time", "1s", "--remember").wait(2, "nothing is remembered", "args")

	before := d.read("real.json")
	d.program = "sh"
	d.start("-c", "trap '' XFSZ; ulimit -f 0; judge p --time 1s --remember").wait(2, "nothing is remembered")
	if d.read("real.json") != before || d.exists("pack/problem.json") || d.exists("q/problem.json") {
		t.Error("a refused command changed the settings")
	}
}

func TestThemisCases(t *testing.T) {
	d := newDesk(t, files{
		"sum/Test01/SUM.INP": "1", "sum/Test01/sum.out": "1", "sum/test2/sum.inp": "2", "sum/test2/sum.out": "2",
		"sum/sum.inp": "scratch", "sum/sum.out": "", "sum/test3/1.in": "", "sum/test3/1.out": "other",
		"old/1.in": "1", "old/1.out": "1", "old/sum.inp": "scratch", "old/sum.out": "",
		"p/tests/a.inp": "1", "p/tests/a.out": "1", "p/tests/b.inp": "",
	})
	d.start("sum", "--cmd", "cat").wait(0, "2 of 2 cases", "Test01/SUM")
	d.start("p", "--cmd", "cat").wait(0, "1 of 1 case")
	d.start("old", "--cmd", "cat").wait(0, "1 of 1 case")
	d.start("add", "p", "--from", "sum/test2").wait(0, "p/testdata/sum.in")
}

//go:build unix

package main

import (
	"regexp"
	"strings"
	"testing"
)

func TestPracticeLoop(t *testing.T) {
	d := newDesk(t, files{"in.txt": "\ufeff3\r\n1 -2 9000000000\r\n", "out.txt": "8999999999\n", "go.mod": "module mine\ngo 1.22\n"})
	d.start("new", "sum").wait(0)
	d.start("add", "sum", "--input", "in.txt", "--output", "out.txt").wait(0, "custom-1.out")
	d.stdin = "1\n4\n"
	d.start("add", "sum").wait(0, "custom-2.in, with no expected output")
	d.stdin = ""
	d.start("add", "sum").wait(2, "nothing was entered")
	d.start().wait(0, "1 of 2 cases passed, 1 NA")

	right := d.read("sum/main.go")
	wrong := strings.Replace(right, "Fprintln(w, sum)", "Fprintln(w, sum%5)", 1)
	d.write(files{"sum/main.go": wrong})
	d.start("new", "sum").wait(2, "already exists")
	d.start("new", "sum", "--stress").wait(0)
	d.start("stress", "sum").wait(2, "not written yet")
	d.write(files{"sum/brute/main.go": right})
	d.start("new", "sum", "--stress").wait(0, "nothing was changed")
	if d.read("sum/main.go") != wrong || d.read("sum/brute/main.go") != right {
		t.Error("new overwrote a file")
	}
	if d.start("stress", "sum", "--seed", "1").wait(1); d.read("sum/testdata/stress-1.in") != "1\n5\n" {
		t.Error("the smallest failing input was not kept")
	}
	d.write(files{"sum/main.go": right})
	d.start("paste", "sum", "--go", "1.12").wait(0)
	d.program = "go"
	d.start("vet", "./...").wait(0)
}

func TestNewRefusesNamesWithOneThatWorks(t *testing.T) {
	d := newDesk(t, files{"Taken/notes.txt": "", "file": "", "go.mod": "module mine\ngo 1.22\n"})
	for _, name := range []string{"../out", "/abs", "a/../../b", "two sum", "围棋", "-x", ".x", "x.", "con", "vendor", "data", "stress", "taken", "file", "a.go", "a\x1b", "."} {
		refusal := d.start("new", "--", name).wait(2, "cannot name a problem").stderr.String()
		d.start("new", regexp.MustCompile(`(\S+) would work`).FindStringSubmatch(refusal)[1]).wait(0)
	}
	d.start("new", "round-1/A+B_2").wait(0)
	d.program = "go"
	d.start("vet", "./...").wait(0)
}

func TestNewFromATemplate(t *testing.T) {
	d := newDesk(t, files{"mine.cpp": "// mine\n"})
	if d.start("new", "a", "--template", "mine.cpp").wait(0); d.read("a/main.cpp") != "// mine\n" || d.exists("a/main.go") {
		t.Error("the template did not take the place of main.go")
	}
	if d.start("new", "b", "--template", "absent.cpp").wait(2, "absent.cpp"); d.exists("b") {
		t.Error("half a problem was made")
	}
}

func TestAddDoesNotHideLooseCases(t *testing.T) {
	d := newDesk(t, files{"1.in": "1", "1.out": "1", "two.txt": "2"})
	d.start("add", "--input", "two.txt", "--output", "two.txt").wait(0)
	d.start("--cmd", "cat").wait(0, "2 of 2 cases")
}

//go:build unix

package e2e

import (
	"os"
	"runtime"
	"strings"
	"syscall"
	"testing"
)

func TestVerdicts(t *testing.T) {
	const right = `'print=1 2\n'`
	long := strings.Repeat("x", 100_000)
	for _, c := range []struct {
		name, input, answer, steps, flags, verdict, message string
	}{
		{name: "right", steps: right, verdict: "AC"},
		{name: "CRLF", steps: `'print=1 2\r\n'`, verdict: "AC"},
		{name: "no newline", steps: `'print=1 2'`, verdict: "AC"},
		{name: "more newlines", steps: `'print=1 2\n\n\n'`, verdict: "AC"},
		{name: "trailing space", steps: `'print=1 2 \n'`, verdict: "PE", message: "line 1, column 4: expected a newline, got a space at the end of the line"},
		{name: "blank line", steps: `'print=\n1 2\n'`, verdict: "PE", message: "blank line"},
		{name: "newline for space", steps: `'print=1\n2\n'`, verdict: "PE", message: "expected a space, got a newline"},
		{name: "tokens", steps: `'print= 1\n2\t'`, flags: "--compare tokens", verdict: "AC"},
		{name: "bytes", steps: `'print=1 2\r\n'`, flags: "--compare bytes", verdict: "PE", message: "carriage return"},
		{name: "wrong", steps: `'print=1 3\n'`, verdict: "WA", message: `line 1, column 3: expected "2", got "3"`},
		{name: "silent", verdict: "WA", message: "got the end of the output"},
		{name: "far into a line", input: long + "a", answer: long + "b", steps: "echo", verdict: "WA", message: "column 100001"},
		{name: "NUL", steps: `'print=1 2\x00\n'`, verdict: "WA"},
		{name: "not UTF-8", answer: "\xc4\n", steps: `'print=\xc5\n'`, verdict: "WA"},
		{name: "mark in the output", steps: `'print=\ufeff1 2\n'`, verdict: "WA"},
		{name: "mark in the answer", answer: "\ufeff1 2\r\n", steps: right, verdict: "AC"},
		{name: "UTF-16 answer", answer: "\xff\xfe1\x00 \x002\x00\r\x00\n\x00", steps: right, verdict: "AC"},
		{name: "UTF-16 input", input: "\xfe\xff\x001\x00\r\x00\n", answer: "310a", steps: "hex", verdict: "AC"},
		{name: "GBK input", input: "\xc4\xe3\x00\r\n", answer: "c4e3000a", steps: "hex", verdict: "AC"},
		{name: "raw input", input: "\ufeff\r\n", answer: "efbbbf0d0a", steps: "hex", flags: "--compare bytes", verdict: "AC"},
		{name: "broken UTF-16", answer: "\xff\xfe1", steps: right, verdict: "ERROR", message: "half a character"},
		{name: "within tolerance", steps: `'print=1.0000001 2e0'`, flags: "--tolerance 1e-6", verdict: "AC"},
		{name: "NaN", steps: `'print=NaN 2'`, flags: "--tolerance 1e9", verdict: "WA"},
		{name: "input unread", input: strings.Repeat(long, 50), steps: right, verdict: "AC"},
		{name: "stderr flood", steps: "flood-stderr=100 " + right, verdict: "AC"},
		{name: "exit status", steps: right + " exit=3", verdict: "RE", message: "exit status 3"},
		{name: "abort", steps: right + " signal=ABRT", verdict: "RE", message: "aborted"},
		{name: "segfault", steps: right + " signal=SEGV", verdict: "RE", message: "segmentation fault"},
		{name: "killed", steps: right + " signal=KILL", verdict: "RE", message: "SIGKILL"},
		{name: "panic", steps: "nonsense", verdict: "RE", message: "panic: unknown step"},
		{name: "spins", steps: right + " spin", flags: "--time 100ms", verdict: "TLE", message: "of CPU time"},
		{name: "sleeps", steps: right + " sleep", flags: "--time 100ms", verdict: "TLE", message: "still running after 1.2s"},
		{name: "blocked on its own pipe", steps: "clog", flags: "--time 100ms", verdict: "TLE", message: "still running"},
		{name: "closes and spins", steps: right + " close spin", flags: "--time 100ms", verdict: "TLE", message: "of CPU time"},
		{name: "child spins", steps: right + " delegate=spin", flags: "--time 100ms", verdict: "TLE", message: "of CPU time"},
		{name: "touches and exits", steps: right + " touch=80", flags: "--memory 64MB", verdict: "MLE"},
		{name: "touches and crashes", steps: "touch=80 exit=1", flags: "--memory 64MB", verdict: "MLE"},
		{name: "child touches", steps: right + " delegate=touch=80", flags: "--memory 64MB", verdict: "MLE"},
		{name: "long answer", answer: strings.Repeat(long, 400), steps: "flood=70", verdict: "WA"},
		{name: "prints on", steps: "flood=1000", verdict: "OLE"},
	} {
		t.Run(c.name, func(t *testing.T) {
			if c.answer == "" {
				c.answer = "1 2\n"
			}
			d := newDesk(t, files{"testdata/1.in": c.input, "testdata/1.out": c.answer, "problem.json": `{"time": "10s"}`})
			got := d.verdict(c.verdict, append(strings.Fields(c.flags), "--cmd", "actor "+c.steps)...)[0]
			if !strings.Contains(got.Message, c.message) {
				t.Errorf("message %q, want %q in it", got.Message, c.message)
			}
			d.checkNoTemporaryFile()
		})
	}
}

var oneCase = files{"testdata/1.in": "", "testdata/1.out": "1\n", "problem.json": `{"time": "10s"}`}

func TestGrowthIsStoppedEarly(t *testing.T) {
	d := newDesk(t, oneCase)
	for _, steps := range []string{"touch=1500 sleep", "'delegate=touch=1500 sleep'"} {
		if got := d.verdict("MLE", "--memory", "64MB", "--cmd", "actor "+steps)[0]; got.MemoryKB > 1000<<10 {
			t.Errorf("%s grew to %d KB", steps, got.MemoryKB)
		}
	}
}

func TestMemoryFigureIgnoresEarlierCases(t *testing.T) {
	d := newDesk(t, files{"testdata/1.in": "touch=300 flood=60", "testdata/1.out": "1", "testdata/2.in": "touch=100 print=1", "testdata/2.out": "1"})
	cases := d.verdict("WA", "-j", "1", "--memory", "1GB", "--time", "10s", "--cmd", `sh -c 'exec actor $(cat)'`)
	if got := cases[1]; !got.MemoryExact || got.MemoryKB < 100<<10 || got.MemoryKB > 108<<10 {
		t.Errorf("100 MB and Go's runtime were measured as %+v", got)
	}
}

func TestChildrenAreEnded(t *testing.T) {
	d := newDesk(t, oneCase)
	kinds := []string{"child"}
	if runtime.GOOS == "linux" {
		kinds = append(kinds, "daemon")
	}
	for _, kind := range kinds {
		d.verdict("AC", "--cmd", "actor "+kind+"=left.pid print=1")
		d.awaitEnd(d.awaitPID("left.pid"))
		d.verdict("TLE", "--time", "300ms", "--cmd", "actor "+kind+"=left.pid sleep")
		d.awaitEnd(d.awaitPID("left.pid"))
	}
}

func TestSignalsLeaveNothing(t *testing.T) {
	for _, signal := range []syscall.Signal{syscall.SIGINT, syscall.SIGTERM, syscall.SIGHUP} {
		t.Run(signal.String(), func(t *testing.T) {
			d := newDesk(t, oneCase)
			judge := d.start("--json", "--cmd", "actor child=child.pid pid=main.pid sleep")
			child, main := d.awaitPID("child.pid"), d.awaitPID("main.pid")
			d.must(judge.cmd.Process.Signal(signal))
			judge.wait(130, "interrupted").document()
			d.awaitEnd(child)
			d.awaitEnd(main)
			d.checkNoTemporaryFile()
		})
	}
}

func TestSolutionDiesWithTheJudge(t *testing.T) {
	if runtime.GOOS != "linux" {
		t.Skip("only Linux can tie a process to its parent")
	}
	d := newDesk(t, oneCase)
	judge := d.start("--cmd", "actor pid=main.pid sleep")
	pid := d.awaitPID("main.pid")
	d.must(judge.cmd.Process.Signal(os.Kill))
	judge.wait(-1)
	d.awaitEnd(pid)
}

func TestCheckers(t *testing.T) {
	d := newDesk(t, files{
		"p/testdata/1.in": "\ufeffin\r\n", "p/testdata/1.out": "\ufeffanswer\r\n", "p/problem.json": `{"checker": "check"}`,
		"p/check": "#!/bin/sh\ncat \"$1\" \"$2\" \"$3\" >&2\nexit $(cat \"$2\")\n", "broken.go": "package main\nfunc main() { x }",
	})
	for status, verdict := range map[string]string{"0": "AC", "1": "WA", "2": "PE", "3": "ERROR"} {
		if got := d.verdict(verdict, "p", "--cmd", "actor print="+status)[0]; !strings.HasSuffix(got.Message, "in\n"+status+"answer") {
			t.Errorf("the checker's message is %q", got.Message)
		}
	}
	d.verdict("RE", "p", "--cmd", "actor print=0 exit=1")
	d.verdict("ERROR", "p", "--cmd", "actor", "--checker", "broken.go")
	d.verdict("ERROR", "p", "--cmd", "actor", "--checker", "missing")
}

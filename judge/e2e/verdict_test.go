//go:build unix

package e2e

import (
	"os"
	"strings"
	"syscall"
	"testing"
)

// The harness has the full table. These rows need flags to reach it, or a lean judge.
func TestVerdicts(t *testing.T) {
	const right = `'print=1 2\n'`
	for _, c := range []struct {
		name, input, answer, steps, flags, verdict, message string
	}{
		{name: "tokens", steps: `'print= 1\n2\t'`, flags: "--compare tokens", verdict: "AC"},
		{name: "bytes", steps: `'print=1 2\r\n'`, flags: "--compare bytes", verdict: "PE", message: "carriage return"},
		{name: "raw input", input: "\ufeff\r\n", answer: "efbbbf0d0a", steps: "hex", flags: "--compare bytes", verdict: "AC"},
		{name: "within tolerance", steps: `'print=1.0000001 2e0'`, flags: "--tolerance 1e-6", verdict: "AC"},
		{name: "panic", steps: "nonsense", verdict: "RE", message: "panic: unknown step"},
		{name: "sleeps", steps: right + " sleep", flags: "--time 100ms", verdict: "TLE", message: "still running after 1.2s"},
		{name: "touches and exits", steps: right + " touch=80", flags: "--memory 64MB", verdict: "MLE"},
		{name: "touches and crashes", steps: "touch=80 exit=1", flags: "--memory 64MB", verdict: "MLE"},
		{name: "child touches", steps: right + " delegate=touch=80", flags: "--memory 64MB", verdict: "MLE"},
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
	for name, steps := range map[string]string{"its own": "touch=1500 sleep", "a child's": "'delegate=touch=1500 sleep'"} {
		t.Run(name, func(t *testing.T) {
			d := newDesk(t, oneCase)
			if name == "a child's" {
				d.needDetails("measure a child that still runs")
			}
			if got := d.verdict("MLE", "--memory", "64MB", "--cmd", "actor "+steps)[0]; got.MemoryKB > 1000<<10 {
				t.Errorf("it grew to %d KB", got.MemoryKB)
			}
		})
	}
}

func TestMemoryFigureIgnoresEarlierCases(t *testing.T) {
	d := newDesk(t, files{"testdata/1.in": "touch=150 flood=30", "testdata/1.out": "1", "testdata/2.in": "touch=60 print=1", "testdata/2.out": "1"})
	cases := d.verdict("WA", "-j", "1", "--memory", "1GB", "--time", "10s", "--cmd", `sh -c 'exec actor $(cat)'`)
	if got := cases[1]; !got.MemoryExact || got.MemoryKB < 60<<10 || got.MemoryKB > 68<<10 {
		t.Errorf("60 MB and Go's runtime were measured as %+v", got)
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
	d := newDesk(t, oneCase)
	d.needDetails("tie a process to its parent")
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

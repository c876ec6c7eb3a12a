//go:build unix

package e2e

import (
	"os"
	"regexp"
	"strings"
	"testing"
)

// The tests here are of the folder that a program starts in, and of cases that change.

var (
	looseCases  = files{"sum.in": "1 2\n", "sum.out": "3\n", "two.in": "2 2\n", "two.out": "4\n"}
	storedCases = files{"testdata/1.in": "1 2\n", "testdata/1.out": "3\n", "testdata/2.in": "2 2\n", "testdata/2.out": "4\n"}
)

func (d *desk) checkUntouched(cases files) {
	d.Helper()
	for name, content := range cases {
		if got := d.read(name); got != content {
			d.Errorf("%s holds %q, want %q", name, got, content)
		}
	}
	d.checkNoTemporaryFile()
}

// adding returns a Go solution that adds two numbers, after a statement that may redirect a stream.
func adding(statement string) string {
	return "package main\nimport (\"fmt\"; \"os\")\nfunc main() {\n" + statement +
		"\nvar a, b int; fmt.Fscan(os.Stdin, &a, &b); fmt.Fprintln(os.Stdout, a+b) }"
}

func TestASolutionGetsTheHomeJudgesVerdictFromAnyFolder(t *testing.T) {
	for name, c := range map[string]struct {
		cases              files
		statement, verdict string
	}{
		"writes a stored answer":  {storedCases, `os.Stdout, _ = os.Create("testdata/1.out")`, "WA"},
		"writes a loose answer":   {looseCases, `os.Stdout, _ = os.Create("two.out")`, "WA"},
		"reads a file if present": {looseCases, `if f, err := os.Open("sum.in"); err == nil { os.Stdin = f }`, "AC"},
		"ignores stdin":           {files{"sum.in": "1 2\n", "sum.out": "3\n"}, `os.Stdin, _ = os.Open("sum.in")`, "WA"},
	} {
		t.Run(name, func(t *testing.T) {
			d := newDesk(t, c.cases)
			d.write(files{"main.go": adding(c.statement), "go.mod": "module mine\ngo 1.22\n", "problem.json": `{"time": "60s"}`})
			d.verdict(c.verdict)
			d.verdict(c.verdict, "--cmd", "go run .")
			parent := *d
			parent.dir = d.path("..")
			parent.verdict(c.verdict)
			d.checkUntouched(c.cases)
		})
	}
}

func TestEveryRunStartsInAnEmptyFolder(t *testing.T) {
	d := newDesk(t, looseCases)
	const body = `{ if left, _ := os.ReadDir("."); len(left) > 0 { panic(left[0].Name()) }; os.WriteFile("sum.out", nil, 0o666) }`
	program := adding(body)
	d.write(files{
		"main.go": program, "brute/main.go": program, "gen/main.go": adding(body + `; os.Stdin = nil`), "talk": script("close drain"),
		"f/problem.json": `{"function": "f"}`, "f/1.in": "", "f/1.out": "1", "f/2.in": "", "f/2.out": "1",
		"f/main.go": "var once sync.Once\nfunc f() int { once.Do(func() " + body + "); return 1 }",
	})
	d.stdin = "5 5\n"
	for _, args := range []string{"-j 1", "--interactor talk", "run", "stress --runs 3", "paste", "add --brute", "f"} {
		d.start(strings.Fields(args)...).wait(0)
	}
	d.checkUntouched(looseCases)
}

func TestACommandKeepsItsFilesAndLosesTheCases(t *testing.T) {
	d := newDesk(t, files{
		"p/tests/1.in": "", "p/tests/1.out": "1\n", "p/tests/run.sh": "echo 1", "above.sh": "echo 1",
		"p/a.out": script("print=1"), "p/data/table": "1", "p/.hidden": "1", "p/gen": script("print=1"),
	})
	d.verdict("AC", "p", "--cmd", "sh -c 'echo 1 | tee made'")
	if !d.exists("made") {
		t.Error("beside no case, a command did not run in the current folder")
	}
	d.dir = d.path("p")
	for _, command := range []string{"./a.out", "sh -c ./a.out", "sh -c 'cat data/table'", "sh -c 'cat .hidden'", "sh ../above.sh", "sh tests/run.sh"} {
		d.verdict("AC", "--cmd", command)
	}
	for _, command := range []string{"tee tests/1.out", "tee ./tests/../tests/1.out", "rm -r tests", "sh -c 'cat tests/1.out'"} {
		d.verdict("RE", "--cmd", command)
	}
	d.start("run", "--cmd", "tee tests/1.out").wait(1)
	d.start(hunt("--cmd", "tee tests/1.out", "--no-save", "--shrink-for", "0s")...).wait(1, "RE")
	d.dir = d.path("tests")
	d.verdict("WA", "..", "--cmd", "tee 1.out")
	d.checkUntouched(files{"1.out": "1\n", "../data/table": "1"})
}

func TestAFileThatIsLeftGetsAHint(t *testing.T) {
	d := newDesk(t, storedCases)
	d.write(files{"main.go": adding(`os.Stdout, _ = os.Create("my " + "sum")`), "notes.txt": ""})
	const hint = "left my sum in its private folder"
	d.start("run").wait(0, hint, "--input-file")
	d.start("--cmd", "actor 'write=my sum:' print=3", "--case", "1").wait(0).lacks("hint")
	d.start("--cmd", "actor 'write=my sum:' 'print=3 '", "--case", "1").wait(1, hint, "white space")
	d.start("--cmd", "actor").wait(1).lacks("hint")
	d.start("--cmd", "actor write=out:", "--input-file", "in", "--output-file", "out").wait(1).lacks("hint")
	report := d.start().wait(1, hint).stdout.String()
	d.program = "sh"
	d.start("-c", regexp.MustCompile(`run: (.*)`).FindStringSubmatch(report)[1]).wait(0, "2 of 2")
}

func TestACaseThatChangesIsAnError(t *testing.T) {
	for name, script := range map[string]string{
		"its own answer":  `echo 0 | tee "$DESK/sum.out"`,
		"a later answer":  `grep -q 1 && echo 0 >"$DESK/two.out" && echo 3 || echo 0`,
		"an earlier case": `grep -q 1 && echo 3 || { rm "$DESK/sum.in"; echo 4; }`,
	} {
		t.Run(name, func(t *testing.T) {
			d := newDesk(t, looseCases)
			d.write(files{"solution": "#!/bin/sh\n" + script})
			file := regexp.MustCompile(`DESK/([\w.]+)`).FindStringSubmatch(script)[1]
			d.start("-j", "1", "--cmd", "./solution").wait(2, "ERROR "+file[:3], file+" changed while it was judged").lacks("2 of 2")
		})
	}
}

func TestWatchJudgesACaseThatWasSavedDuringARun(t *testing.T) {
	d := newDesk(t, looseCases)
	const waiter = `sh -c 'cd "$DESK"; echo $$ >main.pid; until [ -e go ]; do sleep 0.01; done; echo 3'`
	judge := d.start("--watch", "--case", "sum", "--time", "30s", "--cmd", waiter)
	d.awaitPID("main.pid")
	d.write(files{"sum.out": "55\n"})
	d.write(files{"go": ""})
	judge.expectRun()(`expected "55", got "3"`)
	judge.interrupt()
}

func TestAPrivateFolderGoesAndWhatItLinksToStays(t *testing.T) {
	d := newDesk(t, storedCases)
	d.write(files{"lib/kept": "mine"})
	d.must(os.Chmod(d.path("lib"), 0o750))
	const litter = `sh -c 'ln -s "$DESK/testdata" link; mkdir -p a/b; chmod 500 a; exec actor pid=main.pid sleep'`
	for _, flag := range []string{"--input-file=", "--input-file=in"} { // a shared folder of links, and one for the run
		judge := d.start("--case", "1", flag, "--cmd", litter)
		d.awaitPID("main.pid")
		judge.interrupt()
		d.must(os.Remove(d.path("main.pid")))
		d.checkUntouched(storedCases)
	}
	if info, _ := os.Stat(d.path("lib")); d.read("lib/kept") != "mine" || info.Mode().Perm() != 0o750 {
		t.Error("a link was followed")
	}
}

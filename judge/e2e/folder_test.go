//go:build unix

package e2e

import (
	"os"
	"path/filepath"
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
			if d.exists("sum.in") {
				d.verdict(c.verdict, "--cmd", "go run main.go")
			}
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

func TestACommandRunsAsIfTypedInTheCurrentFolder(t *testing.T) {
	d := newDesk(t, files{"p/testdata/1.in": "", "p/testdata/1.out": "1\n", "p/src/answer": "1\n", "lib/answer": "1\n", "p/gen": script("print=1")})
	d.dir = d.path("p")
	for _, command := range []string{
		"cat $(find src -type f)", "cp -r src build; cat build/answer; rm -rf build/", "cat ../lib/answer", "echo 1 | tee made",
	} {
		d.verdict("AC", "--cmd", "sh -c '"+command+"'")
	}
	d.start("run", "--cmd", "cat made src/answer").wait(0, "1\n1\n")
	d.start(hunt("--runs", "2", "--cmd", "sh -c 'cat made'")...).wait(0)
	d.start("--cmd", "false").wait(1, "RE").lacks("hint")

	d.dir = filepath.Join(kitRoot, "cannon")
	d.verdict("AC", "--cmd", "go run .", "--case", "sample-1", "--time", "60s", "--memory", "2GB")
}

func TestACommandInTheCurrentFolderRunsOneCaseAtATime(t *testing.T) {
	d := newDesk(t, storedCases)
	d.setenv("GOMAXPROCS=4")
	d.write(files{
		"gen":   script(`'print=1 2'`),
		"alone": "#!/bin/sh\nset -e; mkdir lock; actor nap=100; rmdir lock; read -r a b || :; echo $((a + b))",
		// This one ends only once another run has begun.
		"pair": "#!/bin/sh\nread -r a b; : >\"$DESK/began-$a\"\ncd \"$DESK\"; until [ -e began-1 ] && [ -e began-2 ]; do sleep 0.01; done; echo $((a + b))",
	})
	d.verdict("AC", "--cmd", "./alone")
	d.start(hunt("--runs", "4", "--cmd", "./alone")...).wait(0)
	for _, flag := range []string{"-j=2", "--input-file=in"} {
		os.Remove(d.path("began-2"))
		d.verdict("AC", flag, "--time", "20s", "--cmd", "sh -c '[ ! -e in ] || exec <in; exec \"$0\"' ./pair")
	}
}

func TestACommandBesideTheCasesGetsAnEmptyFolder(t *testing.T) {
	d := newDesk(t, looseCases)
	d.write(files{"add": "#!/bin/sh\n[ -z \"$(ls -A)\" ] && read -r a b && echo $((a + b)) | tee sum.out", "lib/three": "3", "gen": script("print=1")})
	d.verdict("AC", "--cmd", "./add")
	d.verdict("AC", "--cmd", "sh add")
	d.verdict("AC", "--case", "sum", "--cmd", "find lib -type f -exec cat {} +")
	d.start("--cmd", "tee ./sum.out").wait(1, "WA").lacks("hint")
	d.start("run", "--cmd", "tee sum.out").wait(0)
	d.start(hunt("--cmd", "tee sum.out", "--runs", "2")...).wait(0)

	const crashes, move = "sh -c ./add", "move the cases into testdata/"
	d.start("--cmd", crashes).wait(1, "RE", "starts in an empty one", move)
	d.start("run", "--cmd", crashes).wait(1, move)
	d.start("--cmd", crashes, "--input-file", "in").wait(1, "with named files, a --cmd starts in an empty folder").lacks(move)
	d.checkUntouched(looseCases)
}

func TestEveryCommandTellsOfACaseThatWasOverwritten(t *testing.T) {
	for _, args := range []string{"run --case 1", "run", "test --case 2", "stress --gen gen --runs 2"} {
		t.Run(args, func(t *testing.T) {
			d := newDesk(t, storedCases)
			d.write(files{"gen": script("print=1")})
			d.start(append(strings.Fields(args), "--cmd", "sh -c 'echo 44 >testdata/1.out; echo 4'")...).
				wait(2, "testdata/1.out changed while it was judged")
		})
	}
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
	const litter = `sh -c 'ln -s "$DESK/testdata" "$DESK/lib" .; mkdir -p a/b; chmod 500 a; exec actor pid=main.pid sleep'`
	judge := d.start("--case", "1", "--input-file", "in", "--cmd", litter)
	d.awaitPID("main.pid")
	judge.interrupt()
	d.checkUntouched(storedCases)
	if info, _ := os.Stat(d.path("lib")); d.read("lib/kept") != "mine" || info.Mode().Perm() != 0o750 {
		t.Error("a link was followed")
	}
}

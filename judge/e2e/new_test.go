//go:build unix

package e2e

import (
	"os"
	"regexp"
	"strings"
	"testing"

	"judgekit/judge/internal/base/proc"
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
	wrong := strings.Replace(right, "Fprintln(out, sum)", "Fprintln(out, sum%5)", 1)
	d.write(files{"sum/main.go": wrong})
	d.start("new", "sum").wait(2, "already exists")
	d.start("new", "sum", "--stress").wait(0)
	d.write(files{"sum/brute/main.go": right})
	d.start("stress", "sum").wait(2, "the generator is not written yet")
	d.write(files{"sum/gen/main.go": example(d.read("sum/gen/main.go"))})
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
	for _, name := range []string{"../out", "/abs", "a/../../b", "two sum", "围棋", "-x", ".x", "x.", "con", "vendor", "data", "stress", "help", "taken", "file", "a.go", "a\x1b", "."} {
		refusal := d.start("new", "--", name).wait(2, "cannot name a problem").stderr.String()
		d.start("new", regexp.MustCompile(`(\S+) would work`).FindStringSubmatch(refusal)[1]).wait(0)
	}
	d.start("new", "round-1/A+B_2").wait(0)
	d.program = "go"
	d.start("vet", "./...").wait(0)
}

func TestAHelperForTheStartOfAProblemsNameIsRefused(t *testing.T) {
	d := newDesk(t, files{"rob-ii/problem.json": "{}", "round/b-max/problem.json": "{}", "c-notes/README": ""})
	d.start("new", "--function", "rob", "rob", "--stress").wait(2, "write rob-ii to add", "or ./rob for a new one").lacks("--function")
	d.start("new", "ROB", "--checker").wait(2, "write rob-ii")
	if d.start("new", "round/b", "--interactor").wait(2, "write round/b-max"); d.exists("rob") || d.exists("round/b") {
		t.Fatal("a problem was made")
	}
	d.start("new", "c", "--stress").wait(0).lacks("note:")
	d.start("new", "round/b").wait(0)
	d.start("new", "rob-i", "--checker").wait(0, "note: rob-i is a new problem; to add to rob-ii, write that")

	d.start("new", "rob-ii", "--stress").wait(0)
	d.start("new", "--function", "rob", "./rob", "--stress").wait(0, "run new --stress again")
	if !d.exists("rob-ii/gen/main.go") || !d.exists("rob/gen/main.go") {
		t.Error("a spelling of the message did not do what it says")
	}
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

func TestAddHoldsNoCaseInMemory(t *testing.T) {
	d := newDesk(t, oneCase)
	d.write(files{"large": ""})
	d.must(os.Truncate(d.path("large"), 150<<20))
	// One judge measures another, since this process's own peak would count as a child's.
	for _, add := range []string{"judge add --input large --output large", "judge add <large", "cat large | judge add --input /dev/stdin"} {
		d.verdict("AC", "--case", "1", "--memory", "100MB", "--cmd", `sh -c 'cd "$DESK"; `+add+` >&2 && echo 1'`)
	}
	if info, err := os.Stat(d.path("testdata/custom-3.in")); err != nil || info.Size() != 150<<20 {
		t.Errorf("it stored %v: %v", info, err)
	}
}

func TestAddAsksTheBruteForce(t *testing.T) {
	d := newDesk(t, oneCase)
	d.stdin = "5\n"
	d.start("add", "--brute").wait(2, "no brute force")
	d.write(files{"brute/main.go": goPrinting("[]int{}[0]")})
	if d.start("add", "--brute").wait(2, "brute/main.go failed", "5\n"); d.exists("testdata/custom-1.in") {
		t.Error("a case was stored although the brute force failed")
	}
	d.write(files{"brute/main.go": goPrinting("25")})
	if d.start("add", "--brute").wait(0); d.read("testdata/custom-1.out") != "25\n" {
		t.Error("the answer is not the brute force's")
	}
}

func TestAddPointsAZipToFrom(t *testing.T) {
	d := newDesk(t, files{"p/problem.json": "{}", "a.zip": "PK\x03\x04", "more/in/1.txt": "1", "more/out/1.txt": "1"})
	d.start("add", "p", "--input", "a.zip").wait(2, "--from a.zip")
	d.start("add", "p", "--from", "more").wait(0, "p/testdata/1.out")
	d.verdict("AC", "p", "--cmd", "cat")
}

// example fills in a template with its own example.
func example(template string) string {
	code := regexp.MustCompile(`(?m)^\t//\t`).ReplaceAllString(template, "\t")
	return regexp.MustCompile(`(?m)^\tfail\(".* is not written yet.*`).ReplaceAllString(code, "")
}

func TestNewChecker(t *testing.T) {
	d := newDesk(t, files{"p/1.in": "5\n", "p/1.out": "1 4\n", "go.mod": "module mine\ngo 1.22\n"})
	d.start("new", "p", "--checker").wait(0, "p/checker/main.go")
	d.start("p", "--cmd", "echo 1 4").wait(2, "not written yet")
	d.write(files{"p/checker/main.go": example(d.read("p/checker/main.go"))})
	d.verdict("AC", "p", "--cmd", "echo 3 2")
	for output, reason := range map[string]string{"3 3": "3 + 3 is not 5", "3": "ends too early", "3 x": `"x"`, "3 2 0": "goes on"} {
		d.start("p", "--cmd", "echo "+output).wait(1, "WA", reason)
	}
	d.verdict("WA", "p", "--cmd", "echo 3 2", "--compare", "tokens")
	d.write(files{"p/1.in": "x"})
	d.start("p", "--cmd", "echo 3 2").wait(2, "the input has")
	d.program = "go"
	d.start("vet", "./...").wait(0)
}

func TestAHelpersReaderSaysWhetherAWordIsLeft(t *testing.T) {
	// Nothing is a right answer, and so is a lone 1. Asking twice must not lose a word.
	const judges = `if READER.more() && READER.more() && READER.word() == "0" { reject("zero") }; READER.more(); READER.end(); accept()`
	for helper, reader := range map[string]string{"checker": "output", "interactor": "solution"} {
		t.Run(helper, func(t *testing.T) {
			d := newDesk(t, oneCase)
			d.start("new", ".", "--"+helper).wait(0)
			d.fillIn(helper, strings.ReplaceAll(judges, "READER", reader))
			d.verdict("AC", "--cmd", "echo")
			d.verdict("AC", "--cmd", "echo 1")
			d.start("--cmd", "echo 0").wait(1, "zero")
			d.start("--cmd", "echo 1 2").wait(1, `goes on with "2"`)
		})
	}
}

func TestNewInteractorAndTheTemplatesReader(t *testing.T) {
	d := newDesk(t, nil)
	d.start("new", "guess", "--interactor", "--stress").wait(0)
	d.stdin = "377\n"
	d.start("add", "guess").wait(0)
	d.start("guess").wait(2, "not written yet")
	right := regexp.MustCompile(`(?s)\tvar sum.*sum\)\n`).ReplaceAllString(d.read("guess/main.go"), `
	for lo, hi, reply := 1, 1000, ""; reply != "correct"; {
		mid := (lo + hi) / 2
		fmt.Fprintln(out, mid)
		out.Flush()
		if reply = in.word(); reply == "higher" { lo = mid + 1 } else { hi = mid - 1 }
	}
`)
	d.write(files{"guess/interactor/main.go": example(d.read("guess/interactor/main.go")), "guess/main.go": right})
	d.verdict("AC", "guess")
	d.start("paste", "guess").wait(0)

	d.write(files{"gen": "#!/bin/sh\nread -r d\necho $((1 + ${d:-0} % 1000))\n"})
	d.start("stress", "guess", "--gen", "gen", "--runs", "50").wait(0)
	d.write(files{"guess/main.go": strings.Replace(right, "1, 1000", "4, 1000", 1)})
	d.start("stress", "guess", "--gen", "gen", "--seed", "1").wait(1, "did not find 1", "interactor: lower", "solution:   ")

	d.write(files{"guess/main.go": strings.Replace(right, "\t\tout.Flush()\n", "", 1)})
	stuck := d.start("guess", "--time", "100ms", "--case", "custom-1").wait(1, "TLE", "in.word()")
	if proc.SeesDetails {
		stuck.wait(1, "both sides wait", "flush")
	} else { // it might as well be asleep
		stuck.lacks("both sides wait", "flush")
	}
}

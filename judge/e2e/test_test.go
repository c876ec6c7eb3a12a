//go:build unix

package e2e

import (
	"fmt"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"
)

func TestFindingProblemsAndExitStatuses(t *testing.T) {
	d := newDesk(t, files{
		"good/1.in": "1", "good/1.out": "1", "bad/test/1.in": "1", "bad/test/1.out": "2", "bad/test/2.in": "2",
		"unchecked/testdata/1.in": "1", "faulty/problem.json": `{"tiem": "1s"}`, "other/a.out": "", ".hidden/problem.json": "",
	})
	var got []string
	for _, p := range d.start("--json", "--cmd", "actor echo").wait(2).document().Problems {
		got = append(got, p.Name+" "+p.Verdict)
	}
	if want := []string{"bad WA", "faulty ERROR", "good AC", "unchecked ERROR"}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
	d.start("-cmd", "actor echo", "test", "good", "-v").wait(0)
	d.start("good", "bad", "--cmd=actor echo").wait(1, "1 of 2 problems did not pass: bad (WA)", "1 NA")
	d.start("bad", "--case", "2", "--cmd", "actor echo").wait(2, "nothing was checked")
	d.start("good", "--case", "x*", "--cmd", "actor").wait(2, `no case matches "x*"`)
	d.start("faulty").wait(2, `problem.json:1: "tiem"`)
	d.start("other").wait(2, "no cases")
	d.start("absent").wait(2, "no folder absent")
	d.start("good").wait(2, "no source file")
	d.dir = d.path("other")
	d.start("--json").wait(2, "found no problem").document()
}

func TestUsage(t *testing.T) {
	d := newDesk(t, oneCase)
	for _, name := range strings.Fields("test run stress paste new add listen") {
		d.start(name, "--help").wait(0, "Example: judge "+name)
	}
	d.start("help").wait(0, "stress", "listen")
	d.write(files{"main.go": goPrinting("1")}) // so that only the flags can be at fault
	d.start().wait(0)
	for args, cause := range map[string]string{
		"--nonsense": "not defined: -nonsense", "-j 0": "-j: want a whole number", "--time 2": "-time: want a time",
		"--memory 64": "-memory: want a size", "--compare near": "-compare: want exact", "--tolerance -1": "-tolerance: want a number",
		"--go 2": "-go: want a Go version", "--cmd=": "-cmd: it is empty", "--solution main.go --cmd b": "either --solution or --cmd",
		"--watch --json": "cannot go with --watch",
	} {
		d.start(strings.Fields(args)...).wait(2, cause)
	}
}

func TestCasesAreReportedInOrder(t *testing.T) {
	d := newDesk(t, nil)
	for i := range 40 {
		d.write(files{fmt.Sprintf("tests/%d.in", i): fmt.Sprint(i), fmt.Sprintf("tests/%d.ans", i): fmt.Sprint(i)})
	}
	for i, c := range d.verdict("AC", "-j", "8", "--cmd", "actor echo") {
		if c.Name != fmt.Sprint(i) {
			t.Fatalf("case %s is at place %d", c.Name, i)
		}
	}
	lines := func(p *process) int { return strings.Count(p.stdout.String(), "\n") }
	short, long := lines(d.start("--cmd", "actor echo").wait(0)), lines(d.start("-v", "--cmd", "actor echo").wait(0))
	if short != 2 || long != 42 {
		t.Errorf("the report has %d lines, and %d with -v", short, long)
	}
}

func TestReportStaysShortAndInert(t *testing.T) {
	d := newDesk(t, files{"problem.json": `{"title": "\u001b]0;x\u0007"}`})
	for i := range 12 {
		name := fmt.Sprint("testdata/\x1b[2J", i)
		d.write(files{name + ".in": strings.Repeat("\x1b[1m\u202e\x9b\n", 500), name + ".out": "1"})
	}
	report := d.start("--cmd", "actor flood=1 flood-stderr=1").wait(1, "2 more").stdout.String()
	if strings.Count(report, "\n") > 80 || len(report) > 8000 || strings.ContainsAny(report, "\x1b\x07\x00\u202e") || strings.Contains(report, "\x9b") {
		t.Errorf("the report is long, or not plain text:\n%q", report)
	}
}

func TestRerunCommandRepeatsOneCase(t *testing.T) {
	d := newDesk(t, files{"-p q/tests/[a]'$x*.in": "1", "-p q/tests/[a]'$x*.out": "2", "-p q/tests/a'$x.in": "1", "-p q/tests/a'$x.out": "1"})
	report := d.start("--cmd", "actor echo", "--compare", "tokens", "--", "-p q").wait(1).stdout.String()
	d.program = "sh"
	d.start("-c", regexp.MustCompile(`rerun +(.*)`).FindStringSubmatch(report)[1]).wait(1, "0 of 1 case passed", "tokens")
}

func TestWatch(t *testing.T) {
	d := newDesk(t, oneCase)
	d.write(files{"main.go": goPrinting("2")})
	judge := d.start("--watch")
	expect := judge.expectRun()
	expect("1 WA")
	d.write(files{".main.go.swp": "package"})
	d.must(os.Rename(d.path(".main.go.swp"), d.path("main.go")))
	expect("CE")
	d.write(files{"main.go": `package main
import ("fmt"; "os"; "time")
func main() { os.WriteFile(os.Getenv("DESK")+"/slow.pid", []byte(fmt.Sprint(os.Getpid())), 0o666); time.Sleep(30 * time.Second) }`})
	slow := d.awaitPID("slow.pid")
	d.write(files{"main.go": goPrinting("1")})
	d.awaitEnd(slow)
	expect("1 of 1 case passed")
	d.write(files{"testdata/2.in": "", "testdata/2.out": "1"})
	expect("2 of 2 cases passed")
	d.write(files{"problem.json": "{"})
	expect("not valid JSON")
	judge.interrupt()
	if strings.Contains(judge.stdout.String(), "TLE") {
		t.Error("an outdated run was not cancelled")
	}
	d.checkNoTemporaryFile()
}

func TestWatchFollowsImports(t *testing.T) {
	d := newDesk(t, oneCase)
	d.need("python3")
	d.write(files{"main.py": "import a, b\nprint(b.n)", "a.py": "", "b.py": "n = 2"})
	judge := d.start("--watch")
	expect := judge.expectRun()
	expect("1 WA")
	d.write(files{"b.py": "n = 1 "})
	expect("1 of 1 case passed")
	judge.interrupt()
}

func TestHintsGiveACommandThatSticks(t *testing.T) {
	d := newDesk(t, files{"1.in": "", "1.out": "YES 0.333333 2\n", "a-b/1.in": "", "a-b/1.out": "YES 0.333333 2\n"})
	for output, want := range map[string]string{
		"YES 0.333333 2 ": "--compare lines", "YES  0.333333 2": "--compare tokens",
		"yes 0.333333 2": "--ignore-case",
	} {
		command := fmt.Sprintf("actor 'print=%s'", output)
		report := d.start("A", "--cmd", command).wait(1, "hint     if the statement allows ", " test a-b "+want).stdout.String()
		shell := *d
		shell.program = "sh"
		shell.start("-c", regexp.MustCompile(`run: (.*)`).FindStringSubmatch(report)[1]).wait(0, "Stored "+want+" in a-b/problem.json")
		d.verdict("AC", "a-b", "--cmd", command)
		d.must(os.Remove(d.path("a-b/problem.json")))
	}
	d.start("--cmd", "actor 'print=2 YES 0.333333'").wait(1, "if the statement allows several answers", "new . --checker")
	d.start("--cmd", "actor 'print=YES 0.33333 2'", "--tolerance", "1e-6").wait(1).lacks("hint")
	d.start("--cmd", "actor 'print=YES 0.333333 3'").wait(1).lacks("hint")
	d.start("--cmd", "actor", "--tolerance", "1e6").wait(1, "warning: a tolerance of 1e+06")
}

func TestOnlyTheStatementChoosesATolerance(t *testing.T) {
	d := newDesk(t, files{"1.in": "", "1.out": "0.333333333333 4\n"})
	const asks = "only if the statement allows an error in numbers, put its value for ERROR and run: "
	const integer = "the expected output has an integer where the output has 4.0; "
	if hint := d.verdict("WA", "--cmd", "echo 0.333333333333 4.0")[0].Hint; !strings.HasPrefix(hint, integer) || !strings.Contains(hint, "\n"+asks) {
		t.Errorf("the hint is %q", hint)
	}
	hint := d.verdict("WA", "--cmd", "echo 0.333333333 4")[0].Hint
	command, isFirst := strings.CutPrefix(hint, asks)
	if !isFirst || !strings.Contains(command, " --tolerance ERROR ") {
		t.Fatalf("the hint is %q", hint)
	}

	shell := *d
	shell.program = "sh"
	if shell.start("-c", command).wait(2, "-tolerance: want a number"); d.exists("problem.json") {
		t.Error("a tolerance was stored")
	}
	shell.start("-c", strings.Replace(command, "ERROR", "1e-9", 1)).wait(0, "Stored --tolerance 1e-9")
	d.start("--cmd", "echo 0.3333 4").wait(1).lacks("hint")
}

func TestPrintingInTwoWaysGetsNoLooserRule(t *testing.T) {
	d := newDesk(t, files{"1.in": "", "1.out": "1\n2\n"})
	const mixed = "print everything in one way"
	for body, hint := range map[string]string{
		`fmt.Fprintln(out, 1); fmt.Println(2)`:             mixed,
		`fmt.Fprint(out, "1 2"); fmt.Println()`:            mixed,
		`fmt.Fprintln(out, "2\n1") // fmt.Println("why?")`: "--checker",
		`fmt.Println("1 \n2")`:                             "--compare lines",
	} {
		d.write(files{"main.go": "package main\nimport (\"bufio\"; \"fmt\"; \"os\")\nfunc main() {\nout := bufio.NewWriter(os.Stdout)\n" + body + "\nout.Flush() }"})
		if report := d.start().wait(1, hint).stdout.String(); strings.Count(report, "hint") != 1 {
			t.Errorf("got\n%s", report)
		}
	}
}

func TestDebugPrintsAndUncheckedCasesShowOnRequest(t *testing.T) {
	d := newDesk(t, files{"tests/a.in": "needle", "tests/b.in": "", "tests/b.out": "1"})
	const command = `--cmd=actor print=1 complain=de\x62ug`
	d.start(command).wait(0, `no expected output; got "1"`).lacks("debug", "needle")
	d.start(command, "-v").wait(0, "stderr   debug", "needle")
	d.start(command, "--case", "b").wait(0, "stderr   debug")
	d.start(command, "--case", "a").wait(2, "needle")
}

func TestShortNamesAndAProblemCalledRun(t *testing.T) {
	d := newDesk(t, files{"a-even/1.in": "1", "a-even/1.out": "1"})
	d.start("a", "--cmd", "cat").wait(0, "on a-even")
	d.start("new", "run").wait(2, "cannot name a problem")
	d.write(files{"run/1.in": "1", "run/1.out": "1"})
	d.start("test", "run", "--cmd", "cat").wait(0, "on run", "1 of 1 case passed")
	d.start("run", "a", "--cmd", "echo ran").wait(0, "ran\n").lacks("passed")
}

func TestAnErrorAfterManyFailuresShowsItsCause(t *testing.T) {
	d := newDesk(t, files{"tests/z.in": "", "tests/z.out": "\xff\xfe1"})
	for i := range 11 {
		d.write(files{fmt.Sprint("tests/", i, ".in"): "", fmt.Sprint("tests/", i, ".out"): "1"})
	}
	d.start("--cmd", "true").wait(2, "ERROR z", "half a character", "and 1 more")
}

func TestAFailureSaysWhatElseMayHaveBeenMeant(t *testing.T) {
	d := newDesk(t, oneCase)
	d.write(files{"main.go": goPrinting("1"), "main.py": "", "bare.go": "func f() int { return 1 }", "gen": script("print=1")})
	d.start("--function", "f").wait(0).lacks("hint")
	d.write(files{"testdata/1.out": "2"})
	d.start().wait(1, "main.go was judged, and main.py beside it was not").lacks("func main")
	d.start("--solution", "main.go", "--function", "f").wait(1, "delete main to have the judge call f").lacks("main.py")
	d.write(files{"broken.go": goPrinting("x")})
	d.start("--solution", "broken.go", "--function", "f").wait(1, "CE", "so it is taken for a whole program; delete main")
	d.start("--solution", "bare.go", "--json").wait(1, `"warnings":["bare.go has no func main`)
	d.start(hunt("--solution", "bare.go")...).wait(1, "--function NAME --solution bare.go --remember")
}

func TestAHelperThatFailsNamesTheOnePassedOver(t *testing.T) {
	d := newDesk(t, oneCase)
	d.write(files{"gen/main.py": "", "checker/main.py": ""})
	d.write(files{"gen/main.go": goPrinting("1/len([]int{})"), "checker/main.go": goPrinting("1/len([]int{})")})
	d.start("--cmd", "true").wait(2, "checker/main.go was used, and checker/main.py beside it was not")
	d.start("stress", "--cmd", "true", "--checker", "").wait(2, "gen/main.py beside it was not")
	d.start("stress", "--cmd", "true", "--checker", "", "--gen", "gen/main.go").wait(2, "divide by zero").lacks("main.py")
}

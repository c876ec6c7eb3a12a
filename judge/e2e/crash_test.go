//go:build unix

package e2e

import (
	"fmt"
	"os/exec"
	"strings"
	"testing"
)

// The tests here are of crashes that are easy to miss: in a thread, and in a helper.

// pythonThread and javaThread run a statement, at line 4, in a thread. They print 1 first, and
// leave a line of stderr unfinished.
const (
	pythonThread = `import sys, threading, traceback
def main():
    print(1); sys.stderr.write("debug")
    %s
def deep(): deep()
threading.stack_size(1 << 26)
threading.Thread(target=main).start()
`
	javaThread = `class Main { public static void main(String[] a) {
	new Thread(null, () -> {
		System.out.println(1); System.err.print("debug");
		%s
	}, "big", 1 << 20).start(); }
	static void deep() { deep(); }
}`
)

func TestACrashInAThreadIsREWhereNothingJudgesTheOutput(t *testing.T) {
	for name, c := range map[string]struct{ compiler, file, source, line, cause string }{
		"Python raises":   {"python3", "a.py", fmt.Sprintf(pythonThread, "1 / 0"), "a.py:4", "ZeroDivisionError"},
		"Python recurses": {"python3", "a.py", fmt.Sprintf(pythonThread, "deep()"), "a.py:5", "RecursionError"},
		"Java recurses":   {"javac", "a.java", fmt.Sprintf(javaThread, "deep();"), "a.java:6", "StackOverflowError"},
	} {
		t.Run(name, func(t *testing.T) {
			d := newDesk(t, oneCase)
			d.need(c.compiler)
			d.write(files{c.file: c.source, "testdata/2.in": "2", "gen": script("print=3")})
			const status = "the exit status was 0"
			got := d.verdict("RE")
			if got[0].Verdict != "AC" || got[1].Line != c.line || !strings.Contains(got[1].Message, status) {
				t.Errorf("got %+v", got)
			}
			d.start(hunt("--no-brute", "--no-save", "--shrink-for", "0s")...).wait(1, "RE", status, c.cause, c.line)
			d.start(hunt("--brute", c.file, "--cmd", "cat")...).wait(2, "the brute force", status, c.cause, c.line)
			d.start(hunt("--gen", c.file, "--cmd", "cat")...).wait(2, "the generator", status, c.cause, c.line)

			d.write(files{"brute/" + c.file: c.source})
			d.stdin = "4"
			d.start("add", "--brute").wait(2, status, c.cause, c.line)
			if d.exists("testdata/custom-1.in") || d.exists("testdata/stress-1.in") {
				t.Error("a case was stored")
			}
		})
	}
}

func TestACrashInAThreadIsSeenAmidMuchStderr(t *testing.T) {
	const noise = "head -c 600000 /dev/zero >&2"
	d := newDesk(t, files{"tests/1.in": "", "run": "#!/bin/sh\n" + noise + "; printf 'Exception in' >&2; sleep 0.1; echo ' thread a' >&2; " + noise})
	d.verdict("RE", "--cmd", "./run")
}

func TestAPythonTraceThatHasLostItsStartNamesTheLine(t *testing.T) {
	d := newDesk(t, files{"tests/1.in": ""})
	d.need("python3")
	long := " # " + strings.Repeat("x", 600) + "\n" // 1,000 frames then have 600 KB
	d.write(files{"a.py": "import threading\ndef f(): g()" + long + "def g(): f()" + long + "threading.Thread(target=f).start()"})
	if got := d.verdict("RE")[0]; got.Line != "a.py:2" && got.Line != "a.py:3" || !strings.Contains(got.Message, "RecursionError") {
		t.Errorf("got %+v", got)
	}
}

func TestAPythonExceptionMayHaveAnyName(t *testing.T) {
	const imports = "import atexit, decimal, queue, sys\n"
	for name, c := range map[string]struct{ source, cause string }{
		"a module's":    {"decimal.Decimal(1) / 0", "decimal.DivisionByZero"},
		"in a chain":    {"try: [][0]\nexcept IndexError: queue.Queue().get_nowait()", "queue.Empty"},
		"a later print": {"class Done(Exception): pass\natexit.register(print, 'KeyError: no', file=sys.stderr)\nraise Done(7)", "Done: 7"},
	} {
		t.Run(name, func(t *testing.T) {
			d := newDesk(t, oneCase)
			d.need("python3")
			d.write(files{"a.py": imports + c.source})
			if got := d.verdict("RE")[0]; !strings.Contains(got.Message, c.cause) {
				t.Errorf("got %+v", got)
			}
		})
	}
}

// An endless __str__ holds Python in the printing, as a deep recursion does for a time that depends on the machine.
func TestATLEWhilePythonPrintsACrashSaysSo(t *testing.T) {
	d := newDesk(t, oneCase)
	printsInPython := exec.Command(d.need("python3"), "-c", "from traceback import _print_exception_bltin").Run() == nil
	const slow = "import traceback\nclass Slow(Exception):\n    def __str__(self):\n        while True: pass\n"
	for ending, getsHint := range map[string]bool{
		"raise Slow": printsInPython, // from 3.13 on
		"try: raise Slow\nexcept Slow: traceback.print_exc()": false,
	} {
		d.write(files{"a.py": slow + ending})
		if got := d.verdict("TLE", "--time", "1s")[0]; strings.Contains(got.Hint, "sys.tracebacklimit = 1000") != getsHint {
			t.Errorf("%s: got %+v", ending, got)
		}
	}
}

func TestACaughtExceptionIsDebugOutput(t *testing.T) {
	for compiler, solution := range map[string]files{
		"python3": {"a.py": fmt.Sprintf(pythonThread, "try: 1 / 0\n    except Exception: traceback.print_exc()")},
		"javac":   {"a.java": fmt.Sprintf(javaThread, "try { deep(); } catch (Error e) { e.printStackTrace(); }")},
	} {
		t.Run(compiler, func(t *testing.T) {
			d := newDesk(t, oneCase)
			d.need(compiler)
			d.write(solution)
			d.write(files{"testdata/2.in": "2"})
			if got := d.verdict("AC"); got[1].Verdict != "NA" {
				t.Errorf("got %+v", got)
			}
		})
	}
}

func TestACheckerWhoseThreadCrashesAcceptsNothing(t *testing.T) {
	d := newDesk(t, oneCase)
	d.need("javac")
	d.write(files{"check.java": fmt.Sprintf(javaThread, "throw new Error();")})
	d.verdict("ERROR", "--cmd", "true", "--checker", "check.java")
}

func TestAThreadsCrashOnAStoredCasePutsNoBruteForceInDoubt(t *testing.T) {
	d := newDesk(t, files{"tests/1.in": "9\n", "tests/1.out": "9\n", "gen": script("print=1"), "wrong": "#!/bin/sh\ntr 1 2"})
	d.need("python3")
	d.write(files{"brute/main.py": "import threading\nthreading.Thread(target=lambda: print([0, 1][int(input())])).start()"})
	d.start(hunt("--cmd", "./wrong", "--shrink-for", "0s")...).wait(1, "Saved as").lacks("warning")
}

func TestAHelperThatPanicsNamesItsLine(t *testing.T) {
	const class = "type f struct{ a []int }\nfunc Constructor() f { return f{} }\nfunc (s *f) Top() int {\n%s\n}"
	d := newDesk(t, files{
		"problem.json":  `{"function": "f"}`,
		"main.go":       fmt.Sprintf(class, "return 0"),
		"brute/main.go": fmt.Sprintf(class, "println(`mine`); return s.a[0]"),
		"gen":           "#!/bin/sh\necho '[\"f\",\"top\"]'; echo '[[],[]]'",
		"gen.go":        goPrinting("[]int{}[0]"),
	})
	d.start(hunt()...).wait(2, "index out of range", "at       brute/main.go:4  println", "stderr   mine").lacks("reflect")
	d.start(hunt("--gen", "gen.go")...).wait(2, "at       gen.go:5  func main")
	if got := d.start(hunt("--json")...).wait(2).document(); !strings.Contains(got.Message, "brute/main.go:4") {
		t.Errorf("the message is %q", got.Message)
	}
	d.stdin = "[\"f\",\"top\"]\n[[],[]]"
	d.start("add", "--brute").wait(2, "brute/main.go:4").lacks("reflect")
}

//go:build unix

package e2e

import (
	"fmt"
	"os"
	"runtime"
	"strings"
	"syscall"
	"testing"
)

// The tests here hold the judge to blaming the solution for its own faults,
// all of them and no others.

func TestACheckersCrashOrPartialCredit(t *testing.T) {
	for name, c := range map[string]struct{ file, source, verdict, message string }{
		"go":      {"check.go", goPrinting("[]int{}[0]"), "ERROR", "index out of range"},
		"python3": {"check.py", "1/0", "ERROR", "ZeroDivisionError"},
		"sh":      {"check", script(`'complain=partially correct (0) close'`), "WA", "partially correct (0) close"},
		"cat":     {"check", script(`'complain=partially correct (50)' exit=50`), "WA", "(50)"},
		"env":     {"check", script(`'complain=points 0.5' exit=7`), "WA", "points 0.5"},
	} {
		t.Run(c.message, func(t *testing.T) {
			d := newDesk(t, oneCase)
			d.need(name)
			d.write(files{c.file: c.source})
			if got := d.verdict(c.verdict, "--cmd", "true", "--checker", c.file)[0]; !strings.Contains(got.Message, c.message) {
				t.Errorf("the message is %q", got.Message)
			}
		})
	}
}

func TestTheMachinesTroubleIsNotCE(t *testing.T) {
	for name, failure := range map[string]string{
		"full":    "echo './main.go:1:1: write: no space left on device' >&2; exit 1",
		"broken":  "echo 'go: cannot find tool' >&2; exit 1",
		"damaged": "echo './main.go:3:8: could not import fmt' >&2; exit 1",
		"killed":  "kill -KILL $$",
	} {
		t.Run(name, func(t *testing.T) {
			d := newDesk(t, oneCase)
			wrapper := fmt.Sprintf("#!/bin/sh\n[ $1 = build ] || exec %q \"$@\"\n%s", d.need("go"), failure)
			d.write(files{"main.go": goPrinting("1"), "bin/go": wrapper})
			d.setenv("PATH=" + d.path("bin") + ":" + os.Getenv("PATH"))
			d.verdict("ERROR")
		})
	}
}

func TestALinkersErrorIsCE(t *testing.T) {
	d := newDesk(t, oneCase)
	d.write(files{"main.go": "package main"})
	d.verdict("CE")
}

func TestTheUsersSettingsChangeNoVerdict(t *testing.T) {
	d := newDesk(t, files{"tests/1.in": "", "tests/1.out": "0.5 é\n"})
	d.need("python3")
	d.setenv("LC_ALL=de_DE.ISO-8859-1", "PYTHONIOENCODING=latin-1")
	d.write(files{
		"a.py": `print(0.5, "é")`,
	})
	d.verdict("AC", "--solution", "a.py")
	d.verdict("AC", "--cmd", `sh -c '[ $LC_ALL = C.UTF-8 ] && echo 0.5 é'`)
}

func TestTheSolutionPausesWithTheJudge(t *testing.T) {
	if runtime.GOOS != "linux" {
		t.Skip("the test reads /proc")
	}
	d := newDesk(t, oneCase)
	judge := d.start("--json", "--cmd", `sh -c 'cd "$DESK"; echo $$ >main.pid; until [ -e go ]; do sleep 0.01; done; echo 1'`)
	pid := d.awaitPID("main.pid")
	isStopped := func(pid int) bool {
		stat, _ := os.ReadFile(fmt.Sprintf("/proc/%d/stat", pid))
		return strings.Contains(string(stat), ") T ")
	}
	d.must(judge.cmd.Process.Signal(syscall.SIGTSTP))
	d.await("the pause", func() bool { return isStopped(judge.cmd.Process.Pid) })
	// The shell may be inside vfork, waiting for a child that is stopped.
	d.await("the solution's pause", func() bool {
		children, _ := os.ReadFile(fmt.Sprintf("/proc/%d/task/%d/children", pid, pid))
		var child int
		fmt.Sscan(string(children), &child)
		return isStopped(pid) || isStopped(child)
	})
	d.write(files{"go": ""})
	d.must(judge.cmd.Process.Signal(syscall.SIGCONT))
	judge.wait(0)
}

func TestAPipeCannotHoldTheJudge(t *testing.T) {
	d := newDesk(t, oneCase)
	d.must(syscall.Mkfifo(d.path("pipe.go"), 0o666))
	for _, args := range []string{"add --input", "add --output", "new p --template"} {
		judge := d.start(append(strings.Fields(args), "pipe.go")...)
		writer, err := os.OpenFile(d.path("pipe.go"), os.O_WRONLY, 0) // returns once the judge reads
		d.must(err)
		judge.interrupt()
		writer.Close()
	}
	d.start("--solution", "pipe.go").wait(2, "pipe.go is not a regular file")
	if d.exists("testdata/custom-1.in") || d.exists("p") {
		t.Error("something was stored")
	}
}

func TestAStalledReaderCannotHoldTheJudge(t *testing.T) {
	d := newDesk(t, oneCase)
	reader, writer, err := os.Pipe()
	d.must(err)
	defer reader.Close()
	judge := d.prepare("run", "--case", "1", "--output-file", "out", "--cmd", "sh -c 'actor flood=1 >out'")
	judge.cmd.Stdout = writer
	d.must(judge.cmd.Start())
	writer.Close()
	_, err = reader.Read(make([]byte, 1)) // the judge is now writing more than a pipe holds
	d.must(err)
	judge.interrupt()
	d.checkNoTemporaryFile()
}

func TestJavaWithAnyNamesAndSettings(t *testing.T) {
	d := newDesk(t, files{"tests/1.in": "", "tests/1.out": "0.5 é\n", "tests/2.in": "x", "tests/2.out": "", "a-1.java": "\ufeff" + `package my.answers;
		class Helper { char c = '{'; }
		public final class Solution { public static void main(String[] a) throws Exception {
			if (System.in.read() > 0) Integer.parseInt("");
			System.out.printf("%.1f é%n", 0.5); } }`})
	d.need("javac")
	d.setenv("LC_ALL=de_DE.ISO-8859-1", "_JAVA_OPTIONS=-Duser.language=de")
	d.write(files{"old/java": "#!/bin/sh\nexit 1"}) // it does not belong to javac
	d.setenv("PATH=" + d.path("old") + ":" + os.Getenv("PATH"))
	d.write(files{"my.answers.Solution": ""}) // a class's name is no path
	d.verdict("AC", "--case", "1", "--time", "10s", "--input-file", "in")
	if got := d.verdict("RE", "--case", "2", "--time", "10s")[0]; got.Line != "a-1.java:4" { // now from the cache
		t.Errorf("got %+v", got)
	}
	d.checkNoTemporaryFile()
}

func TestJavasMemory(t *testing.T) {
	d := newDesk(t, files{"A.java": `class A { public static void main(String[] a) throws Exception {
		switch (System.in.read()) {
		case '0': java.util.Arrays.fill(new byte[88 << 20], (byte) 1); break; // one large array
		case '1': int[][] live = new int[400][]; for (int i = 0; i < 4000; i++) live[i % 400] = new int[25000]; break; // much garbage
		case '2': try { long[] b = new long[1 << 27]; } catch (Throwable e) { return; } break; // swallowed
		case '3': Thread t = new Thread(() -> { long[] b = new long[1 << 27]; }); t.start(); t.join(); break;
		case '4': System.out.println(new long[20 << 20].length); // just too large
		}
		System.out.println(1); } }`})
	d.need("javac")
	want := strings.Fields("AC AC MLE MLE MLE")
	for i := range want {
		d.write(files{fmt.Sprint("tests/", i, ".in"): fmt.Sprint(i), fmt.Sprint("tests/", i, ".out"): "1"})
	}
	for i, got := range d.verdict("MLE", "--memory", "150MB", "--time", "10s") {
		if got.Verdict != want[i] {
			t.Errorf("case %d: got %+v", i, got)
		}
	}
}

// run cannot try another heap after an MLE, so its one heap must suit the version of Java.
func TestRunPassesAJavaProgramWithMuchGarbage(t *testing.T) {
	d := newDesk(t, files{"problem.json": "{}", "A.java": `class A { public static void main(String[] a) {
		int[][] live = new int[400][]; for (int i = 0; i < 8000; i++) live[i % 400] = new int[25000]; } }`})
	d.need("javac")
	d.start("run", "--memory", "256MB").wait(0)
}

// From Java 23 on, garbage fills the heap, and no one size of it passes both cases.
func TestJavasGarbageLeavesRoomForAStackAndALargeArray(t *testing.T) {
	d := newDesk(t, files{"A.java": `class A {
		static int depth(int n) { return n == 0 ? 0 : 1 + depth(n - 1); }
		public static void main(String[] a) throws Exception {
			if (System.in.read() == 'a') java.util.Arrays.fill(new byte[205 << 20], (byte) 1);
			else {
				depth(1500000);
				int[][] live = new int[400][];
				for (int i = 0; i < 8000; i++) live[i % 400] = new int[25000];
			}
			System.out.println(1); } }`})
	d.need("javac")
	d.write(files{"tests/array.in": "a", "tests/array.out": "1", "tests/stack.in": "s", "tests/stack.out": "1"})
	d.verdict("AC", "--memory", "256MB", "--time", "10s")
}

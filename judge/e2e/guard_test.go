//go:build unix

package e2e

import (
	"fmt"
	"io/fs"
	"os"
	"strings"
	"testing"
)

// The tests here are of the cases that lie in the current folder, within a solution's reach.

var looseCases = files{"sum.in": "1 2\n", "sum.out": "3\n", "two.in": "", "two.out": "3\n"}

func (d *desk) checkLooseCases() {
	d.Helper()
	for name, content := range looseCases {
		if got := d.read(name); got != content {
			d.Errorf("%s holds %q, want %q", name, got, content)
		}
	}
	d.checkNoTemporaryFile()
}

func TestASolutionCannotHarmTheCases(t *testing.T) {
	for name, command := range map[string]string{
		"empties the answer":        "actor write=sum.out:",
		"forges the answer":         `actor 'write=sum.out:4\n' print=4`,
		"is right but changes more": "actor write=two.in:x print=3",
		"adds a rival answer":       "actor write=sum.ans: print=3",
		"deletes":                   "sh -c 'rm sum.in two.out; echo 3'",
	} {
		t.Run(name, func(t *testing.T) {
			d := newDesk(t, looseCases)
			d.setenv("JUDGE_CACHE=" + t.TempDir())
			d.start("--case", "sum", "--cmd", command).wait(1, "WA", "back as they were")
			if d.checkLooseCases(); d.exists("sum.ans") {
				t.Error("the new answer stays")
			}
		})
	}
}

func TestCasesAreJudgedByTheirOriginals(t *testing.T) {
	d := newDesk(t, looseCases)
	d.verdict("WA", "--case", "sum", "--cmd", "actor write=sum.out:")
	if got := d.verdict("WA", "-j", "1", "--cmd", "actor write=two.out:"); got[1].Verdict != "WA" {
		t.Errorf("got %+v", got)
	}
	before, _ := os.Stat(d.path("two.out"))
	d.verdict("AC", "--cmd", `actor nap=20 'write=two.out:3\n' print=3`)
	if after, _ := os.Stat(d.path("two.out")); !after.ModTime().Equal(before.ModTime()) {
		t.Error("the same text, written again, would start --watch")
	}
}

func TestEveryCommandPutsTheCasesBack(t *testing.T) {
	d := newDesk(t, looseCases)
	d.setenv("JUDGE_CACHE=" + d.path(".cache"))
	d.write(files{"gen": script(""), "data.txt": "3"})
	d.verdict("AC", "--cmd", "cat data.txt")
	d.start("run", "--cmd", "actor write=sum.out:mine").wait(1, "back as they were")
	if kept, _ := fs.Glob(os.DirFS(d.dir), ".cache/displaced-*/sum.out"); len(kept) != 1 || d.read(kept[0]) != "mine" {
		t.Error("what was written is lost")
	}
	d.start(hunt("--cmd", "actor write=sum.out:", "--runs", "2")...).wait(1, "back as they were")
	judge := d.start("--cmd", "actor write=sum.out: pid=main.pid sleep")
	d.awaitPID("main.pid")
	judge.interrupt("back as they were")
	d.checkLooseCases()
}

func TestWatchDoesNotChaseTheSolutionsOwnWrites(t *testing.T) {
	d := newDesk(t, looseCases)
	judge := d.start("--watch", "--cmd", `actor write=sum.out: 'write=two.out:3\n' nap=500`)
	expect := judge.expectRun()
	expect("back as they were")
	d.write(files{"three.in": "", "three.out": ""})
	expect("of 3 cases")
	if runs := strings.Count(judge.interrupt().stdout.String(), "Judging at"); runs > 3 {
		t.Errorf("%d runs", runs)
	}
	d.checkLooseCases()
}

// waiter is a solution that goes on only once the file go exists, and says when it waits.
const waiter = `sh -c 'echo $$ >main.pid; until [ -e "$DESK/go" ]; do sleep 0.01; done; exec actor %s'`

func savingDesk(t *testing.T) *desk {
	d := newDesk(t, looseCases)
	d.setenv("JUDGE_CACHE="+d.path(".cache"), "DESK="+d.dir)
	d.write(files{"problem.json": `{"time": "30s"}`, "gen": script("")})
	return d
}

func TestASaveDuringARunStays(t *testing.T) {
	for _, args := range [][]string{{"test"}, {"run"}, hunt("--runs", "1")} {
		t.Run(args[0], func(t *testing.T) {
			d := savingDesk(t)
			judge := d.start(append(args, "--cmd", fmt.Sprintf(waiter, "print=3"))...)
			d.awaitPID("main.pid")
			d.must(os.Remove(d.path("two.in")))
			d.write(files{"sum.out": "mine", "sum.ans": "new"})
			d.write(files{"go": ""})
			judge.wait(0, "sum.ans, sum.out, two.in changed during the run, but not by the solution", "the earlier version is in")
			kept, _ := fs.Glob(os.DirFS(d.dir), ".cache/displaced-*/sum.out")
			if d.read("sum.out") != "mine" || !d.exists("sum.ans") || d.exists("two.in") || len(kept) != 1 || d.read(kept[0]) != "3\n" {
				t.Errorf("a save was undone, or the earlier version is not among %q", kept)
			}
			d.checkNoTemporaryFile()
		})
	}
}

func TestASaveStaysBesideTheSolutionsHarmAndAfterCtrlC(t *testing.T) {
	d := savingDesk(t)
	judge := d.start("--cmd", fmt.Sprintf(waiter, "write=two.out:x print=3"))
	d.awaitPID("main.pid")
	d.write(files{"sum.out": "mine"})
	d.write(files{"go": ""})
	if judge.wait(1, "two.out changed during the run; the case files are back"); d.read("sum.out") != "mine" || d.read("two.out") != "3\n" {
		t.Error("the save and the harm were not told apart")
	}

	judge = d.start("--cmd", "actor pid=second.pid sleep")
	d.awaitPID("second.pid")
	d.write(files{"sum.in": "mine too"})
	if judge.interrupt("not by the solution"); d.read("sum.in") != "mine too" {
		t.Error("Ctrl-C undid the save")
	}
}

func TestWhatASecondRunCannotClearIsPutBack(t *testing.T) {
	for name, command := range map[string]string{
		"ends otherwise": `sh -c '[ "$(pwd -P)" = "$(cd "$DESK"; pwd -P)" ] || exit 1; echo x >sum.out; echo 3'`,
		"absolute path":  `sh -c 'echo x >"$DESK/sum.out"; echo 3'`,
		"only one case":  `sh -c 'grep -q . || echo x >sum.out; echo 3'`,
	} {
		t.Run(name, func(t *testing.T) {
			d := savingDesk(t)
			d.start("--cmd", command).wait(1, "back as they were")
			d.checkLooseCases()
		})
	}
}

func TestWatchJudgesASaveThatCameDuringARun(t *testing.T) {
	d := savingDesk(t)
	judge := d.start("--watch", "--cmd", fmt.Sprintf(waiter, "print=3"))
	d.awaitPID("main.pid")
	d.write(files{"sum.in": "2 2\n", "sum.out": "4\n"})
	d.write(files{"go": ""})
	judge.expectRun()(`expected "4", got "3"`)
	judge.interrupt()
}

func TestEachAnswerWrittenToOneRealFile(t *testing.T) {
	d := savingDesk(t)
	for i := range 6 {
		d.write(files{fmt.Sprint("x", i, ".in"): fmt.Sprint(i), fmt.Sprint("x", i, ".out"): fmt.Sprint(i)})
	}
	// Another case is slow in each run. With several jobs it writes last, and no two runs leave the same text.
	d.write(files{"solution": `#!/bin/sh
		n=$(cat)
		echo >>"$DESK/runs-$n"
		[ $n -ne $(wc -l <"$DESK/runs-$n") ] || sleep 0.5
		echo $n | tee "$DESK/sum.out"`})
	d.start("--case", "x*", "-j", "6", "--cmd", "./solution").wait(1, "back as they were").lacks("not by the solution")
	d.checkLooseCases()
}

// saver is a solution during which someone saves sum.out: on each run, the next line of the file saves.
// An empty line is no save. The file runs counts the runs.
const saver = `#!/bin/sh
	echo >>"$DESK/runs"
	text=$(sed -n "$(wc -l <"$DESK/runs" | tr -d ' ')p" "$DESK/saves")
	[ "$text" != wait ] || exec actor "pid=$DESK/main.pid" sleep
	[ -z "$text" ] || echo "$text" >"$DESK/sum.out"
	echo 3`

func TestWhoWritesARealFile(t *testing.T) {
	for name, c := range map[string]struct {
		saves string
		runs  int
		stays string
	}{
		"one save":                 {"a", 2, "a"},
		"the same text again":      {"a a", 3, "a"},
		"in all runs but the last": {"a a a a", 5, "a"},
		"saves while typing":       {"a ab abc abcd abcde", 5, "abcde"},
		"always the same":          {"a a a a a", 5, "3"},
		"the same in two of three": {"a b c d c", 5, "3"},
	} {
		t.Run(name, func(t *testing.T) {
			d := savingDesk(t)
			d.write(files{"solution": saver, "saves": strings.ReplaceAll(c.saves, " ", "\n")})
			judge := d.start("--case", "sum", "--cmd", "./solution")
			if c.stays == "3" {
				judge.wait(1, "back as they were")
			} else {
				judge.wait(0, "not by the solution").lacks("Running again") // that is only for a terminal
			}
			if got, runs := d.read("sum.out"), len(d.read("runs")); got != c.stays+"\n" || runs != c.runs {
				t.Errorf("after %d runs, it holds %q", runs, got)
			}
		})
	}
}

func TestASignalCutsTheCheckShort(t *testing.T) {
	for name, saves := range map[string]string{"in the second run": "mine\nwait", "in a later one": "mine\nmine\nwait"} {
		t.Run(name, func(t *testing.T) {
			d := savingDesk(t)
			d.write(files{"solution": saver, "saves": saves})
			judge := d.start("--case", "sum", "--cmd", `sh -c 'echo x >two.out; exec ./solution'`)
			pid := d.awaitPID("main.pid")
			d.must(judge.cmd.Process.Signal(os.Interrupt))
			d.awaitEnd(pid)
			judge.wait(130, "two.out changed during the run; the case files are back",
				"sum.out changed during the run, and the check of who did that was cut short", "the earlier version is in")
			if judge.lacks("not by the solution"); d.read("sum.out") != "mine\n" || d.read("two.out") != "3\n" {
				t.Error("the save was undone, or the harm was not")
			}
			d.checkNoTemporaryFile()
		})
	}
}

//go:build unix

package e2e

import (
	"os"
	"regexp"
	"strings"
	"testing"
)

// stressDesk has a generator of one number from 0 to 999, and a brute force that repeats it.
func stressDesk(t *testing.T) *desk {
	return newDesk(t, files{
		"gen":   "#!/bin/sh\nread -r d\necho $((${d:-0} % 1000))\n",
		"same":  "#!/bin/sh\nexec cat\n",
		"wrong": "#!/bin/sh\nread -r n\n[ $n -lt 900 ] || exit 3\necho $((n < 7 ? n : 0))\n",
	})
}

func hunt(more ...string) []string {
	return append([]string{"stress", ".", "--gen", "gen", "--seed", "5", "--runs", "300"}, more...)
}

func TestStressSavesOnceAndKeepsTheVerdict(t *testing.T) {
	d := stressDesk(t)
	d.write(files{"testdata/stress-1.in": "mine\n"})
	args := hunt("--brute", "same", "--cmd", "./wrong", "--json", "--shrink-for", "0s")
	first := d.start(args...).wait(1).document()
	if again := d.start(args...).wait(1).document(); first.Saved != "testdata/stress-2.in" || again.Saved != first.Saved {
		t.Errorf("saved as %s, and then as %s", first.Saved, again.Saved)
	}
	if d.read("testdata/stress-1.in") != "mine\n" || d.read("testdata/stress-2.out") != first.Input || d.exists("testdata/stress-3.in") {
		t.Error("a case was overwritten, or saved twice")
	}
	d.verdict("WA", "--cmd", "./wrong", "--case", "stress-2")
	d.start(hunt("--cmd", "./wrong", "--shrink-for", "0s")...).wait(1, "no brute force", "RE", "stress-3.in")
	d.checkNoTemporaryFile()
}

func TestStressPasses(t *testing.T) {
	d := stressDesk(t)
	d.start(hunt("--brute", "same", "--cmd", "cat", "--runs", "60")...).wait(0, "no failure in 60 inputs").lacks("warning")
	d.start("stress", ".", "--gen", "gen", "--cmd", "cat", "--for", "1ns", "--seed", "7", "--json").wait(0).matchesGolden("stress-pass-json")
}

func TestAnEmptyInputIsNeverTried(t *testing.T) {
	d := newDesk(t, files{"silent": script(""), "gen": "#!/bin/sh\nread -r d\n[ $((${d:-0} % 2)) = 0 ] || echo 1"})
	d.start(hunt("--gen", "silent", "--cmd", "false", "--runs", "3")...).wait(2, "the generator silent printed nothing")
	d.start(hunt("--cmd", "grep -q 1", "--runs", "20")...).wait(0, "no failure in 20 inputs", "1 different")
	if d.exists("testdata") {
		t.Error("a case was saved")
	}
	if d.start(hunt("--cmd", "false")...).wait(1, "not shrunk below its 2 bytes"); d.read("testdata/stress-1.in") != "1\n" {
		t.Error("the find was shrunk to nothing")
	}
}

func TestStressNeverBlamesTheSolutionForAHelper(t *testing.T) {
	for name, c := range map[string]struct{ file, steps, message string }{
		"generator crashes": {"gen", "complain=oops exit=4", "the generator gen failed: exit status 4"},
		"generator floods":  {"gen", "flood=100", "the generator gen failed: printed over"},
		"brute crashes":     {"same", "signal=SEGV", "the brute force same failed: killed by SIGSEGV"},
	} {
		t.Run(name, func(t *testing.T) {
			d := stressDesk(t)
			d.write(files{c.file: "#!/bin/sh\nexec actor " + c.steps})
			report := d.start(hunt("--brute", "same", "--cmd", "false")...).wait(2, c.message).stdout.String()
			if d.exists("testdata") {
				t.Error("a case was saved")
			}
			d.program = "sh"
			d.start("-c", regexp.MustCompile(`rerun +(.*)`).FindStringSubmatch(report)[1]).wait(2, c.message)
		})
	}
}

func TestInterruptKeepsTheSmallestSoFar(t *testing.T) {
	d := stressDesk(t)
	// Once the solution has failed, the generator stalls the shrinking.
	d.write(files{"gen": "#!/bin/sh\n[ ! -e \"$DESK/failed\" ] || exec actor pid=gen.pid sleep\necho 5\n"})
	judge := d.start(hunt("-j", "1", "--brute", "same", "--cmd", "actor pid=failed")...)
	pid := d.awaitPID("gen.pid")
	if judge.interrupt("Saved as"); d.read("testdata/stress-1.in") != "5\n" {
		t.Error("the find was lost")
	}
	d.awaitEnd(pid)
	d.checkNoTemporaryFile()
}

func TestStressFlags(t *testing.T) {
	d := stressDesk(t)
	d.write(files{"brute/main.go": "broken", "gen": "#!/bin/sh\necho \"$1|$2|$3\"\n"})
	args := hunt("--no-brute", "--gen-args", "-n 'a b'", "--cmd", "false", "--no-save")
	d.start(append(args, "--shrink-for", "1ns")...).wait(1, "-n|a b|5", "ran out of time", "--no-brute", "--gen-args")
	d.start(hunt("--cmd", "cat")...).wait(2, "brute/main.go")
}

func TestStressWithACheckerAndNoBruteForce(t *testing.T) {
	d := stressDesk(t)
	d.write(files{"alone": "#!/bin/sh\ncmp -s \"$1\" \"$2\"\n", "needy": "#!/bin/sh\ncmp -s \"$2\" \"$3\"\n"})
	d.start(hunt("--checker", "alone", "--cmd", "true", "--runs", "5")...).wait(0, "no stored case")
	d.write(files{"testdata/1.in": "1\n", "testdata/1.out": "1\n"})
	d.start(hunt("--checker", "needy", "--cmd", "true", "--runs", "5")...).wait(0, "does not accept case 1")
	d.start(hunt("--checker", "alone", "--cmd", "./wrong", "--shrink-for", "0s")...).wait(1, "judges alone", "WA")
	if d.read("testdata/stress-1.in") == "" || d.read("testdata/stress-1.out") != "" {
		t.Error("the find was not saved with an empty answer")
	}
	d.start(hunt("--checker", "alone", "--cmd", "cat", "--runs", "30")...).wait(0, "judges alone")
}

func TestALargeInputHidesNoMemory(t *testing.T) {
	d := stressDesk(t)
	// The third run comes after the judge has handled two large inputs.
	d.write(files{"gen": "#!/bin/sh\n[ $1 = 7 ] && exec echo touch=45\nexec actor flood=60", "solution": "#!/bin/sh\nexec actor $(head -c 9 | grep touch)"})
	args := hunt("--cmd", "./solution", "--memory", "40MB", "--runs", "3", "-j", "1", "--shrink-for", "0s")
	d.start(args...).wait(1, "MLE")
	// Without the limit only the figure at the exit counts, which the judge's own would hide.
	d.write(files{"solution": "#!/bin/sh\nhead -c 9 | grep -q touch && exec actor touch=100 exit=1\nexit 0"})
	d.start(append(args, "--memory", "1GB")...).wait(1, "RE").lacks("≤")
}

func TestShrinkingKeepsTheKindOfFailure(t *testing.T) {
	d := stressDesk(t)
	// Only shrinking, whose draws run out, can make the input that crashes.
	d.write(files{
		"gen":   "#!/bin/sh\nread -r d && echo $((10 + d % 90)) || echo 0\n",
		"wrong": "#!/bin/sh\nread -r n\n[ $n != 0 ]\n",
	})
	if doc := d.start(hunt("--brute", "same", "--cmd", "./wrong", "--json")...).wait(1).document(); doc.Verdict != "WA" {
		t.Errorf("got %+v", doc)
	}
}

func TestOnlyTheFinalFindIsAskedForATrace(t *testing.T) {
	d := stressDesk(t)
	d.write(files{"gen": script("print=1"), "main.go": `package main
import ("os"; "os/signal"; "syscall")
func main() {
	asked := make(chan os.Signal, 1)
	signal.Notify(asked, syscall.SIGQUIT)
	go func() { for {} }()
	<-asked
	os.MkdirTemp(os.Getenv("DESK")+"/asked", "")
}`, "asked/.keep": ""})
	d.start(hunt("--time", "100ms", "-j", "1")...).wait(1, "TLE")
	if entries, _ := os.ReadDir(d.path("asked")); len(entries) != 2 {
		t.Errorf("it was asked %d times, want once", len(entries)-1)
	}
}

func TestTheRerunLineKeepsATabInTheGeneratorsArguments(t *testing.T) {
	d := stressDesk(t)
	d.write(files{"gen": "#!/bin/sh\nprintf '<%s>' \"$1\" | tr '\\t' T\n"})
	report := d.start(hunt("--gen-args", "'a\tb'", "--cmd", "false", "--no-save", "--shrink-for", "0s")...).wait(1, "<aTb>").stdout.String()
	d.program = d.need("bash")
	d.start("-c", regexp.MustCompile(`rerun +(.*)`).FindStringSubmatch(report)[1]+" --shrink-for 0s").wait(1, "<aTb>")
}

func TestAHuntThatRepeatsItselfSaysSo(t *testing.T) {
	for name, c := range map[string]struct {
		different, runs string
		hasNote         bool
	}{
		"a constant": {"1", "11", true}, "under a tenth": {"4", "41", true}, "a tenth": {"4", "40", false},
		"under a hundred": {"99", "1001", true}, "over a hundred": {"101", "1011", false},
	} {
		t.Run(name, func(t *testing.T) {
			d := newDesk(t, files{"gen": "#!/bin/sh\necho $(($1 % " + c.different + "))"})
			judge := d.start(hunt("--cmd", "true", "--runs", c.runs)...).wait(0, c.runs+" inputs with seed 5, "+c.different+" different")
			if strings.Contains(judge.stderr.String(), "meant to vary more") != c.hasNote {
				t.Errorf("the notes are %s", judge.stderr.String())
			}
		})
	}
}

func TestAHuntThatRepeatsItselfAndFailsOnlyShowsTheFailure(t *testing.T) {
	d := newDesk(t, files{"gen": "#!/bin/sh\necho $(($1 == 50))"})
	d.start(hunt("--cmd", "grep -q 0", "--shrink-for", "0s")...).wait(1, "after 46 inputs").lacks("vary")
}

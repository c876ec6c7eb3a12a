//go:build unix

package harness

import (
	"cmp"
	"context"
	"io"
	"os"
	"path/filepath"
	"runtime"
	"strconv"
	"strings"
	"testing"
	"time"

	"judgekit/judge/internal/base/compare"
	"judgekit/judge/internal/base/proc"
	"judgekit/judge/internal/base/text"
	"judgekit/scripts/testkit"
)

func TestMain(m *testing.M) { testkit.Main(m) }

var (
	roomy = proc.Limits{CPU: 10 * time.Second, Wall: 20 * time.Second, Output: 1 << 20}
	tight = proc.Limits{CPU: 100 * time.Millisecond, Wall: 800 * time.Millisecond}
)

// actor returns a judge of a program that takes these steps, and a case for it.
func actor(t *testing.T, steps string, limits proc.Limits, input, answer string) (Judge, Case) {
	words, err := text.Words(steps)
	testkit.Must(t, err)
	dir := testkit.Folder(t, testkit.Files{"in": input, "out": answer})
	judge := Judge{Command: proc.Command{Args: testkit.Actor(t, words...), Dir: dir, Limits: limits}, Scratch: t.TempDir()}
	return judge, Case{Input: filepath.Join(dir, "in"), Answer: filepath.Join(dir, "out")}
}

func TestVerdicts(t *testing.T) {
	const right = `'print=1 2\n'`
	long := strings.Repeat("x", 100_000)
	tokens, bytes := Diff{Mode: compare.Tokens}, Diff{Mode: compare.Bytes}
	within := func(allowed float64) Diff { return Diff{Mode: compare.Tokens, Tolerance: compare.Within(allowed)} }
	for _, c := range []struct {
		name, input, answer, steps string
		rule                       Decider
		limits                     proc.Limits
		verdict                    Verdict
		message                    string
	}{
		{name: "right", steps: right, verdict: "AC"},
		{name: "CRLF", steps: `'print=1 2\r\n'`, verdict: "AC"},
		{name: "no newline", steps: `'print=1 2'`, verdict: "AC"},
		{name: "more newlines", steps: `'print=1 2\n\n\n'`, verdict: "AC"},
		{name: "trailing space", steps: `'print=1 2 \n'`, verdict: "PE", message: "line 1, column 4: expected a newline, got a space at the end of the line"},
		{name: "blank line", steps: `'print=\n1 2\n'`, verdict: "PE", message: "blank line"},
		{name: "newline for space", steps: `'print=1\n2\n'`, verdict: "PE", message: "expected a space, got a newline"},
		{name: "tokens", steps: `'print= 1\n2\t'`, rule: tokens, verdict: "AC"},
		{name: "bytes", steps: `'print=1 2\r\n'`, rule: bytes, verdict: "PE", message: "carriage return"},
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
		{name: "raw input", input: "\ufeff\r\n", answer: "efbbbf0d0a", steps: "hex", rule: bytes, verdict: "AC"},
		{name: "broken UTF-16", answer: "\xff\xfe1", steps: right, verdict: "ERROR", message: "half a character"},
		{name: "within tolerance", steps: `'print=1.0000001 2e0'`, rule: within(1e-6), verdict: "AC"},
		{name: "NaN", steps: `'print=NaN 2'`, rule: within(1e9), verdict: "WA"},
		{name: "input unread", input: strings.Repeat(long, 50), steps: right, verdict: "AC"},
		{name: "stderr flood", steps: "flood-stderr=9 " + right, verdict: "AC"},
		{name: "exit status", steps: right + " exit=3", verdict: "RE", message: "exit status 3"},
		{name: "abort", steps: right + " signal=ABRT", verdict: "RE", message: "aborted"},
		{name: "segfault", steps: right + " signal=SEGV", verdict: "RE", message: "segmentation fault"},
		{name: "killed", steps: right + " signal=KILL", verdict: "RE", message: "SIGKILL"},
		{name: "spins", steps: right + " spin", limits: tight, verdict: "TLE", message: "of CPU time"},
		{name: "sleeps", steps: right + " sleep", limits: tight, verdict: "TLE", message: "still running after 800ms"},
		{name: "blocked on its own pipe", steps: "clog", limits: tight, verdict: "TLE", message: "still running"},
		{name: "closes and spins", steps: right + " close spin", limits: tight, verdict: "TLE", message: "of CPU time"},
		{name: "child spins", steps: right + " delegate=spin", limits: tight, verdict: "TLE", message: "of CPU time"},
		{name: "long answer", answer: strings.Repeat(long, 20), steps: "flood=3", verdict: "WA"},
		{name: "prints on", steps: "flood=2", verdict: "OLE"},
	} {
		t.Run(c.name, func(t *testing.T) {
			t.Parallel()
			if c.name == "child spins" && !proc.SeesDetails {
				t.Skip("only Linux can measure a child that still runs")
			}
			if c.limits == tight && c.message == "of CPU time" {
				c.limits.Wall = roomy.Wall // so that only the one limit can stop it
			}
			judge, one := actor(t, c.steps, cmp.Or(c.limits, roomy), c.input, cmp.Or(c.answer, "1 2\n"))
			judge.Decider, judge.Raw = c.rule, c.rule == Decider(bytes)
			if got := judge.Case(context.Background(), one); got.Verdict != c.verdict || !strings.Contains(got.Message, c.message) {
				t.Errorf("got %s, %q; want %s, %q", got.Verdict, got.Message, c.verdict, c.message)
			}
			if left, _ := os.ReadDir(judge.Scratch); len(left) > 0 {
				t.Errorf("temporary files are left: %v", left)
			}
		})
	}
}

func TestARunnerAndADeciderPlugIn(t *testing.T) {
	judge, one := actor(t, "exit=1", roomy, "", "2")
	judge.Runner = RunnerFunc(func(_ context.Context, _ *Trial, read func(io.Reader) error) (Result, error) {
		return Ended(proc.Result{}, ""), read(strings.NewReader("3"))
	})
	if got := judge.Case(context.Background(), one); got.Verdict != WA || string(got.Output) != "3" || string(got.Expected) != "2" {
		t.Errorf("got %+v", got)
	}
	judge.Decider = failing{}
	if got := judge.Case(context.Background(), one); got.Verdict != Error || got.Err() == nil {
		t.Errorf("a decider's error gave %+v", got)
	}
}

// failing accepts, but with an error.
type failing struct{}

func (failing) Decide(context.Context, *Trial) (Result, error) {
	return Result{Verdict: AC}, io.ErrShortWrite
}

func TestWaitingForACoreIsNotTLE(t *testing.T) {
	// Together these take longer than the wall limit.
	count := min(24*runtime.NumCPU(), 128)
	judge, one := actor(t, "burn=50", proc.Limits{CPU: time.Second, Wall: time.Second}, "", "")
	var cases []Case
	for range count {
		cases = append(cases, one)
	}
	judge.Cases(context.Background(), cases, count, func(r Result) {
		if count--; r.Verdict != AC {
			t.Errorf("got %s: %s", r.Verdict, r.Message)
		}
	})
	if count != 0 {
		t.Errorf("%d cases were not judged", count)
	}
}

func TestChildrenAreEnded(t *testing.T) {
	t.Parallel()
	kinds := []string{"child"}
	if proc.SeesDetails { // elsewhere, a process that has left its group cannot be found
		kinds = append(kinds, "daemon")
	}
	for _, kind := range kinds {
		for last, want := range map[string]Verdict{"print=1": AC, "sleep": TLE} {
			limits := roomy
			if want == TLE {
				limits.Wall = tight.Wall
			}
			judge, one := actor(t, kind+"=left.pid "+last, limits, "", "1")
			got := judge.Case(context.Background(), one)
			written, err := os.ReadFile(filepath.Join(judge.Command.Dir, "left.pid"))
			if got.Verdict != want || err != nil {
				t.Fatalf("%s %s: got %s, %v", kind, last, got.Verdict, err)
			}
			pid, _ := strconv.Atoi(strings.TrimSpace(string(written)))
			testkit.AwaitEnd(t, pid)
		}
	}
}

func TestASlowJudgeCostsTheProgramNoTime(t *testing.T) {
	if !proc.SeesDetails {
		t.Skip("only Linux tells what a program waits for")
	}
	t.Parallel()
	judge, one := actor(t, "flood=1", proc.Limits{Wall: tight.Wall}, "", "")
	got := judge.Output(context.Background(), one, func(io.Reader) error {
		time.Sleep(2 * tight.Wall)
		return nil
	})
	if got.Verdict != NA {
		t.Errorf("got %s: %s", got.Verdict, got.Message)
	}
}

func TestAProgramThatEndsJustOverItsLimitIsTLE(t *testing.T) {
	t.Parallel()
	// It has ended before the first poll, so only the check at its exit can tell.
	judge, one := actor(t, "burn=6", proc.Limits{CPU: 5 * time.Millisecond}, "", "")
	judge.Command.PollSeldom = true
	for range 5 {
		if got := judge.Case(context.Background(), one); got.Verdict != TLE {
			t.Errorf("got %s after %v", got.Verdict, got.Run.CPU)
		}
	}
}

func TestNoJobsCountAsOne(t *testing.T) {
	judge, one := actor(t, "", roomy, "", "")
	judged := 0
	if judge.Cases(context.Background(), []Case{one, one}, 0, func(Result) { judged++ }); judged != 2 {
		t.Errorf("%d of 2 cases were judged", judged)
	}
}

func TestOnlyAnMLEIsTriedWithOtherArguments(t *testing.T) {
	const hog = "touch=400 nap=5000"
	for _, c := range []struct {
		tries []string
		want  Verdict
	}{
		{[]string{hog, hog, "print=1", "print=2"}, AC},
		{[]string{hog, "print=2", "print=1"}, WA},
		{[]string{hog, "spin"}, MLE}, // too small a heap makes a program slow
		{[]string{"print=2", "print=1"}, WA},
	} {
		judge, one := actor(t, c.tries[0], proc.Limits{CPU: 2 * time.Second, Memory: 200 << 20}, "", "1")
		for _, steps := range c.tries[1:] {
			judge.AfterMLE = append(judge.AfterMLE, strings.Fields(steps))
		}
		if got := judge.Case(context.Background(), one); got.Verdict != c.want {
			t.Errorf("%q: got %s: %s", c.tries, got.Verdict, got.Message)
		}
	}
}

package grade

import (
	"context"
	"slices"
	"strings"
	"testing"

	"judgekit/judge/internal/base/proc"
)

func TestAProblemHasItsFirstFailuresVerdict(t *testing.T) {
	for verdicts, want := range map[string]Verdict{"AC NA": AC, "NA NA": NA, "AC NA RE WA AC": RE, "": NA} {
		var results []Result
		for _, verdict := range strings.Fields(verdicts) {
			results = append(results, Result{Verdict: Verdict(verdict)})
		}
		if got := overall(results); got != want {
			t.Errorf("%s: got %s, want %s", verdicts, got, want)
		}
	}
}

func TestTestlibsVerdicts(t *testing.T) {
	for _, c := range []struct {
		status int
		stderr string
		want   Verdict
	}{
		{0, "ok", AC}, {1, "wrong answer", WA}, {2, "wrong output format", PE}, {3, "FAIL", Error}, {-1, "", Error}, {42, "", Error},
		{0, "debug\npartially correct (0)", WA},
		{0, "Exception in thread \"a\" java.lang.Error", Error},
		{2, "panic: x\n\ngoroutine 1 [running]:\n", Error},
		{1, `wrong answer got "Traceback (most recent call last):"`, WA},
		{1, "panic: the robot is stuck", WA},
	} {
		run := proc.Result{Status: c.status, Stderr: proc.Excerpt{Tail: []byte(c.stderr)}}
		if got, _ := (testlib{}).verdict(hearing{}, run); got != c.want {
			t.Errorf("status %d with %q: got %s, want %s", c.status, c.stderr, got, c.want)
		}
	}
}

func TestInOrderWaitsForEarlierWorkAndStopsAtTheLast(t *testing.T) {
	secondIsDone := make(chan struct{})
	var got []int
	InOrder(context.Background(), 3, 100, func(_ context.Context, i int) (int, bool) {
		switch i {
		case 0:
			<-secondIsDone
		case 1:
			close(secondIsDone)
		}
		return i, i >= 4
	}, func(i int) { got = append(got, i) })
	if !slices.Equal(got, []int{0, 1, 2, 3, 4}) {
		t.Errorf("got %v", got)
	}
}

func TestARefereeThatBrokeALimitAcceptsNothing(t *testing.T) {
	_, _, err := referee{convention: testlib{}}.verdict(hearing{}, proc.Result{Broke: proc.MemoryLimit})
	if err == nil {
		t.Error("its exit status 0 was believed")
	}
}

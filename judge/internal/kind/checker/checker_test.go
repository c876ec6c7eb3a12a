package checker

import (
	"testing"

	"judgekit/judge/internal/base/proc"
	"judgekit/judge/internal/harness"
)

func TestTestlibsVerdicts(t *testing.T) {
	for _, c := range []struct {
		status int
		stderr string
		want   harness.Verdict
	}{
		{0, "ok", harness.AC}, {1, "wrong answer", harness.WA}, {2, "wrong output format", harness.PE}, {3, "FAIL", harness.Error}, {-1, "", harness.Error}, {42, "", harness.Error},
		{0, "debug\npartially correct (0)", harness.WA},
		{0, "Exception in thread \"a\" java.lang.Error", harness.Error},
		{1, "Exception in thread \"main\" java.lang.ArrayIndexOutOfBoundsException: Index 9\n\tat C.main(C.java:1)\n", harness.Error},
		{2, "panic: x\n\ngoroutine 1 [running]:\n", harness.Error},
		{1, `wrong answer got "Traceback (most recent call last):"`, harness.WA},
		{1, "panic: the robot is stuck", harness.WA},
	} {
		run := proc.Result{Status: c.status, Stderr: proc.Excerpt{Tail: []byte(c.stderr)}}
		if got, _, _ := (Program{}).Verdict(Paths{}, run); got != c.want {
			t.Errorf("status %d with %q: got %s, want %s", c.status, c.stderr, got, c.want)
		}
	}
}

func TestAProgramThatBrokeALimitAcceptsNothing(t *testing.T) {
	if _, _, err := (Program{}).Verdict(Paths{}, proc.Result{Broke: proc.MemoryLimit}); err == nil {
		t.Error("its exit status 0 was believed")
	}
}

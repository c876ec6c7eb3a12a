package grade

import (
	"strings"
	"testing"

	"judgekit/judge/internal/harness"
	"judgekit/judge/internal/lang"
	"judgekit/judge/internal/lang/source"
	"judgekit/judge/internal/problem"
)

func TestAProblemHasItsFirstFailuresVerdict(t *testing.T) {
	for verdicts, want := range map[string]harness.Verdict{"AC NA": "AC", "NA NA": "NA", "AC NA RE WA AC": "RE", "": "NA"} {
		var results []Result
		for _, verdict := range strings.Fields(verdicts) {
			results = append(results, Result{Result: harness.Result{Verdict: harness.Verdict(verdict)}})
		}
		if got := overall(results); got != want {
			t.Errorf("%s: got %s, want %s", verdicts, got, want)
		}
	}
}

func TestOnlyATLEWithChecksBlamesTheChecks(t *testing.T) {
	for _, c := range []struct {
		language        lang.Language
		verdict         harness.Verdict
		isDebug, blames bool
	}{
		{lang.CPP, harness.TLE, true, true},
		{lang.Rust, harness.TLE, true, true},
		{lang.CPP, harness.TLE, false, false},
		{lang.CPP, harness.RE, true, false},
		{lang.Go, harness.TLE, true, false}, // --debug adds no checks to it
	} {
		g := plugged(t, problem.Settings{}, source.Submission{Language: c.language})
		g.plan.Debug = c.isDebug
		if hint := g.Explain(harness.Result{Verdict: c.verdict}).Hint; strings.Contains(hint, "time it without") != c.blames {
			t.Errorf("%+v: got the hint %q", c, hint)
		}
	}
}

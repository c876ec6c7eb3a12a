package grade

import (
	"strings"
	"testing"

	"judgekit/judge/internal/harness"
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

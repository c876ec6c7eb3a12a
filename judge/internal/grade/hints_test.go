package grade

import (
	"strings"
	"testing"

	"judgekit/judge/internal/base/compare"
	"judgekit/judge/internal/harness"
	"judgekit/judge/internal/lang"
	"judgekit/judge/internal/lang/source"
)

func TestAProgramThatPrintsNothingIsToldOfAFileOnlyIfThatMayBeTheCause(t *testing.T) {
	const in, out = `freopen("in.txt", "r", stdin);`, `freopen("out.txt", "w", stdout);`
	for name, c := range map[string]struct {
		code, input, inputFile string
		isUnread, getsHint     bool
	}{
		"a guard that holds":  {in + out, "1", "", false, false},
		"no guard":            {in + out, "1", "", true, true},
		"nothing to read":     {in + out, "", "", false, true},
		"a lone output":       {out, "1", "", false, true},
		"an output elsewhere": {`freopen("../output", "w", stdout);`, "1", "", false, true},
		"beside a named file": {in + out, "1", "a.in", false, true},
	} {
		g := Grader{mayUseFiles: true}
		g.Problem.InputFile = c.inputFile
		g.Program.Submission = source.Submission{Name: "a.c", Language: lang.C, Text: []byte(c.code)}
		hint := g.Explain(harness.Result{Verdict: harness.WA, Input: []byte(c.input), Unread: c.isUnread}).Hint
		if c.getsHint && !strings.Contains(hint, "if that line runs") || !c.getsHint && hint != "" {
			t.Errorf("%s: got the hint %q", name, hint)
		}
	}
}

func TestAFailureInOneProcessGetsTheHintAboutOrderOrBothCauses(t *testing.T) {
	for order, want := range map[compare.Order]string{compare.AnyOrder: "--order any", compare.SameOrder: "global variable, by chance"} {
		failure := harness.Result{Verdict: harness.WA, Detail: compare.Remedy{Order: order}}
		hint := new(Grader).explain(Result{Result: failure, Together: true}).Hint
		for _, fragment := range []string{"--order any", "global variable", "by chance"} {
			if strings.Contains(hint, fragment) != strings.Contains(want, fragment) {
				t.Errorf("order %q: got the hint %q", order, hint)
			}
		}
	}
}

package grade

import (
	"strings"
	"testing"

	"judgekit/judge/internal/base/compare"
	"judgekit/judge/internal/harness"
	"judgekit/judge/internal/lang"
	"judgekit/judge/internal/lang/compile"
	"judgekit/judge/internal/lang/source"
	"judgekit/judge/internal/problem"
	"judgekit/scripts/testkit"
)

// plugged returns the grader of a submission that has not been built, which is enough for hints.
func plugged(t *testing.T, settings problem.Settings, s source.Submission) *Grader {
	g, err := Plug(new(compile.Workspace), problem.Problem{Settings: settings}, Plan{}, compile.Program{Submission: s})
	testkit.Must(t, err)
	return g
}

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
		g := plugged(t, problem.Settings{InputFile: c.inputFile}, source.Submission{Name: "a.c", Language: lang.C, Text: []byte(c.code)})
		hint := g.Explain(harness.Result{Verdict: harness.WA, Input: []byte(c.input), Unread: c.isUnread}).Hint
		if c.getsHint && !strings.Contains(hint, "if that line runs") || !c.getsHint && hint != "" {
			t.Errorf("%s: got the hint %q", name, hint)
		}
	}
}

func TestAFailureInOneProcessGetsTheHintAboutOrderOrBothCauses(t *testing.T) {
	for order, want := range map[compare.Order]string{compare.AnyOrder: "--order any", compare.SameOrder: "global variable, by chance"} {
		failure := harness.Result{Verdict: harness.WA, Detail: compare.Remedy{Order: order}}
		hint := plugged(t, problem.Settings{}, source.Submission{}).explain(Result{Result: failure, Together: true}).Hint
		for _, fragment := range []string{"--order any", "global variable", "by chance"} {
			if strings.Contains(hint, fragment) != strings.Contains(want, fragment) {
				t.Errorf("order %q: got the hint %q", order, hint)
			}
		}
	}
}

func TestAClassIsParsedOnceForAllItsWrongCases(t *testing.T) {
	const methods = 1000
	class := "type f struct{}\nfunc Constructor() f { return f{} }\nfunc (f) Get() int { return rand.Int() }\n"
	s, err := source.FromText("a.go", []byte(class+strings.Repeat("func (f) _() {}\n", methods)), source.Options{Function: "f", Alone: true})
	testkit.Must(t, err)
	g := plugged(t, problem.Settings{}, s)
	var hint string
	wrong := harness.Result{Verdict: harness.WA, Output: []byte("1"), Detail: compare.Remedy{MayHaveSeveral: true}}
	allocations := testing.AllocsPerRun(1, func() { hint = g.Explain(wrong).Hint }) // it runs once before it counts
	if hint != g.severalHint() || allocations > methods {
		t.Errorf("got the hint %q, with %v allocations", hint, allocations)
	}
}

//go:build unix

package e2e

import (
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

func functionDesk(t *testing.T, settings, source string, cases ...string) *desk {
	if !strings.Contains(settings, `"time"`) {
		settings += `, "time": "10s"`
	}
	d := newDesk(t, files{"problem.json": "{" + settings + "}", "main.go": source})
	for i := 0; i < len(cases); i += 2 {
		d.write(files{fmt.Sprint("tests/", i/2+1, ".in"): cases[i], fmt.Sprint("tests/", i/2+1, ".out"): cases[i+1]})
	}
	return d
}

const isF = `"function": "f"`

const counter = `// A Counter adds up.
type Counter struct{ seen []int }

func Constructor(start int) Counter { return Counter{[]int{start}} }

func (c *Counter) Add(n int) { c.seen = append(c.seen, n) }

func (c Counter) All() []int { return c.seen }

func (c *Counter) Reset() { c.seen[0] = 0 }

func (c *Counter) helper(m map[int]int) {}
`

func TestBareFunctions(t *testing.T) {
	for name, c := range map[string]struct {
		settings, source string
		cases            []string
		verdict, message string
	}{
		"every type": {`"function": "Constructor", "go": "1.12"`, `type E struct{}
			func Constructor() *E { return nil }
			func min(a, b int) int { return a }
			var new, copy, os, reflect int
			func (*E) A(a int32, b uint32, c int64) int64 { return int64(a) + int64(b) + c }
			func (*E) B(s [][]string, b bool) [][]string { return s }
			func (*E) C(b [][]byte, c byte) []byte { return append(b[0], c) }
			func (*E) D(x []float64) float64 { return x[0] / x[1] }
			func (*E) L(l []*ListNode) []*ListNode { return l }
			func (*E) T(t *TreeNode) []*TreeNode { return []*TreeNode{{1, t, t}, nil} }
			func (*E) N() ([]int) { return nil }`, []string{
			`["E","a","b","c","d","l","t","n"]` + "\n" +
				`[[],[-1,4294967295,9007199254740993],[[["a\"\\\n围]",""],[]],true],[[["x"]],"\""],[[1,3]],[[[1,2],[]]],[[2,null,3,null,null]],[]]`,
			`[null, 9007203549708287, [["a\"\\\n\u56f4]",""],[]], ["x","\""], 0.33333, [[1,2],[]], [[1,2,2,null,3,null,3],[]], []]`,
		}, "AC", ""},
		"prints and imports": {isF, "var w = os.Stdout\nfunc init() { fmt.Print(1) }\nfunc f(a []int) { sort.Ints(a); fmt.Fprintln(w, a) }",
			[]string{"nums = [2,1]", "[1, 2]"}, "AC", ""},
		"own package and node": {isF, "package mine\ntype ListNode struct{ Next *ListNode; Val int }\nfunc f(l *ListNode) int { return l.Next.Val }",
			[]string{"[1,2]", "2"}, "AC", ""},
		"class": {`"function": "Counter"`, counter, []string{`["Counter","all","reset","add","all"] [[5],[],[],[1],[]]`, "[null,[5],null,null,[0,2]]"},
			"WA", "call 5, All [1]: expected 2, got 1"},
		"a global": {isF, "var sum int\nfunc f(n int) int { sum += n; return sum }", []string{"1", "1", "2", "2"},
			"WA", "in one process: expected 2, got 3"},
		"a global that the page's order hides": {isF, "var best = math.MinInt\nfunc f(n int) int { best = max(best, n); return best }",
			[]string{"6", "6", "42", "42"}, "WA", "in one process: expected 6, got 42"},
		"a global and a lone case": {isF, "var sum int\nfunc f(n int) int { sum += n; return sum }", []string{"1", "1"},
			"WA", "in one process: expected 1, got 2"},
		"a table and a memo": {isF, `var table, memo = []int(nil), map[int]int{}
			func f(n int) int {
				if table == nil { table = []int{0, 1, 4} }
				if memo[n] == 0 { memo[n] = table[n] }
				return memo[n] }`, []string{"1", "1", "2", "4"}, "AC", ""},
		"a global spins": {isF + `, "time": "400ms"`, "var n int\nfunc f() int { for n++; n > 1; { }; return 0 }", []string{"", "0", "", "0", "", "0"},
			"WA", "in one process: used over 500ms of CPU time"},
		"a global crashes": {isF, "var a = []int{1}\nfunc f() int { a = a[1:]; return 0 }", []string{"", "0", "", "0"}, "WA", "in one process"},
	} {
		t.Run(name, func(t *testing.T) {
			got := functionDesk(t, c.settings, c.source, c.cases...).verdict(c.verdict)
			if !slices.ContainsFunc(got, func(r caseResult) bool { return strings.Contains(r.Message, c.message) }) {
				t.Errorf("got %+v, want %q in a message", got, c.message)
			}
		})
	}
}

func TestWhatAFunctionCanDoWrong(t *testing.T) {
	deep := "[1" + strings.Repeat(",null,1", 200_000) + "]"
	long := "[" + strings.Repeat("-1000000000,", 200_000) + "0]"
	d := functionDesk(t, `"function": "E"`, `type E struct{}
		func Constructor() E { return E{} }
		func (E) Deep(t *TreeNode, l *ListNode) *TreeNode { return t }
		func (E) Bits() int64 { return 1<<62 + 1 }
		func (E) List(l *ListNode) *ListNode { l.Next.Next.Next = l.Next; return l }
		func (E) Tree(t *TreeNode) *TreeNode { t.Left.Right = t; return t }
		func (E) Exit(k int) int { fmt.Println(1); os.Exit(0); return 1 }`)
	rows := []struct{ method, args, answer, verdict, message string }{
		{"exit", `"2"`, "0", "ERROR", "parameter k"},
		{"bits", "", "[0]", "ERROR", "expected output"},
		{"deep", deep + "," + long, deep, "AC", ""},
		{"bits", "", "4611686018427387904", "WA", "got 4611686018427387905"},
		{"list", "[1,2,3]", "[]", "WA", "cycle"},
		{"tree", "[1,2,3]", "[]", "WA", "cycle"},
		{"exit", "0", "1", "WA", "before the function returned"},
	}
	for i, row := range rows {
		name := fmt.Sprint("tests/", i)
		d.write(files{name + ".in": fmt.Sprintf(`["E",%q] [[],[%s]]`, row.method, row.args), name + ".out": "[null," + row.answer + "]"})
	}
	for i, got := range d.verdict("ERROR") {
		if got.Verdict != rows[i].verdict || !strings.Contains(got.Message, rows[i].message) {
			t.Errorf("%s: got %s, %q", rows[i].method, got.Verdict, got.Message)
		}
	}
}

func TestErrorsInABareFunctionNameItsOwnLines(t *testing.T) {
	d := functionDesk(t, isF, "func f(a []int) int {\n\tfmt.Println(\"debug\")\n\treturn a[9]\n}", "[1]", "1")
	d.start().wait(1, "at       main.go:3  return a[9]", "stderr   debug").lacks("driver", "reflect")
	for source, want := range map[string]string{
		"func f(a []int) int {\n\treturn b\n}": "main.go:2:9: undefined: b",
		"func f(a []int) int {\n\treturn (\n}": "main.go:3:",
		"func g() {}":                          "there is no function or class f",
	} {
		d.write(files{"main.go": source})
		d.start().wait(1, "CE", want).lacks("driver")
	}
	d.write(files{"main.go": "func f(a map[int]int) int { return 0 }", "a.py": "class Solution:\n  def f(self): print(1)", "a.cpp": "int f() {}"})
	d.start().wait(2, "parameter a of f has the type map[int]int")
	d.start("--solution", "a.py").wait(2, "only Go gets a driver")
	d.start("--solution", "a.cpp").wait(2, "only Go gets a driver")
}

func TestOrderHintAndACheckerForAFunction(t *testing.T) {
	d := functionDesk(t, isF, "func f(a [][]int) [][]int { return a }", "[[3],[2,1]]", "[[1,2],[3]]")
	d.start().wait(1, `hint     only if every order is right, also inside the inner lists, run: `, "test . --order any-nested --remember")
	d.start("--order", "any").wait(1, "WA").lacks("hint")
	d.verdict("AC", "--order", "any-nested")
	d.write(files{"check": "#!/bin/sh\ngrep -qF '[[3],[2,1]]' \"$2\""})
	d.verdict("AC", "--checker", "check")
}

func TestAnAnswerThatVariesInOrderGetsOnlyThatHint(t *testing.T) {
	// The count stands in for the luck of a range over a map.
	const varies = "var calls int\nfunc f() []int { calls++; return []int{2 - calls%2, 1 + calls%2} }"
	functionDesk(t, isF, varies, "", "[1,2]").start().wait(1, "in one process", "--order any").lacks("global")
}

func TestRookAsLeetCodeHasIt(t *testing.T) {
	d := newDesk(t, nil)
	rook := filepath.Join(kitRoot, "rook")
	right := d.start("paste", rook, "--go", "1.999").wait(0).lacks("not run").stdout.String()
	d.write(files{"right.go": right, "wrong.go": strings.Replace(right, "c < 8", "c < 7", 1)})
	d.start("stress", rook, "--solution", "wrong.go", "--brute", "right.go", "--seed", "1", "--no-save", "--shrink-for", "0s").wait(1, "WA")
}

func TestAClassFromPageToPaste(t *testing.T) {
	d := newDesk(t, nil)
	d.start("new", "count", "--function", "Counter").wait(0)
	d.stdin = "Example 1:\n\nInput\n[\"Counter\",\u00a0\"add\", \"all\"]\n[[1], [2], []]\nOutput\n[null, null, [1, 2]]\n\nExplanation\nc.add(2); // [1]\n"
	d.start("add", "count").wait(0, "sample-1.out")
	d.start("add", "count").wait(0, "1 case already stored")
	d.stdin = "Input: [1\nOutput: 1\n" + strings.ReplaceAll(d.stdin, "2]", "3]")
	d.start("add", "count").wait(2, "example 1 is not stored: the input: want a comma", "sample-2.out")
	const random = "\nfunc init() { _ = rand.IntN(1) + (&ListNode{}).Val }\n"
	d.write(files{"count/main.go": "package main\nimport \"math/rand/v2\"\ntype ListNode struct { Val int; Next *ListNode }\n" + counter + random})
	if got := d.start("paste", "count").wait(0).stdout.String(); got != "import \"math/rand/v2\"\n\n"+counter+random {
		t.Errorf("got\n%s", got)
	}
}

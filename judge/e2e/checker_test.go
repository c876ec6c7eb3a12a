//go:build unix

package e2e

import (
	"regexp"
	"strings"
	"testing"
)

// The tests here are of a bare function's checker, and of the hint that points to one.

// fillInChecker has new write a checker, and gives its function check a body.
func (d *desk) fillInChecker(body string) {
	d.Helper()
	d.start("new", ".", "--checker").wait(0, "checker/main.go")
	d.start().wait(2, "the checker is not written yet")
	d.fillIn("checker", body)
}

// fillIn puts statements in place of the line with which a new helper fails.
func (d *desk) fillIn(helper, body string) {
	d.Helper()
	file := helper + "/main.go"
	unwritten := regexp.MustCompile(`fail\("the ` + helper + ` is not written.*`)
	d.write(files{file: unwritten.ReplaceAllLiteralString(d.read(file), body)})
}

func TestTheExampleInAFunctionsChecker(t *testing.T) {
	d := functionDesk(t, isF, `func f(s string) string { return "aba" }`, "Input: s = 'babad'", "'bab'")
	d.start("new", ".", "--checker").wait(0)
	const helper = "func isPalindrome(s string) bool { return len(s) < 2 || s[0] == s[len(s)-1] && isPalindrome(s[1:len(s)-1]) }\n"
	d.write(files{"checker/main.go": example(d.read("checker/main.go")) + helper, "go.mod": "module mine\ngo 1.22\n"})
	d.verdict("AC")
	d.write(files{"main.go": `func f(s string) string { return "bad" }`})
	d.start().wait(1, `"bad" is no longest palindrome`).lacks("hint")
	d.write(files{"main.go": `func f(s string) string { return "\xff\xff\xff" }`})
	d.start().wait(1, "not UTF-8")
	d.write(files{"tests/1.out": "any will do"})
	d.start().wait(2, "the answer is no string")
	d.program = "go"
	d.start("vet", "./checker").wait(0)
}

func TestAFunctionsCheckerTakesEveryType(t *testing.T) {
	const solution = "func f(a int, b int32, c int64, d uint32, e float64, g bool, h byte, s string, l *ListNode, " +
		"output *TreeNode, answer [][]byte, reject []*ListNode, _ []*TreeNode) []*TreeNode { return []*TreeNode{output.Right, nil} }"
	const input = "a = -1, b = 2, c = 9007199254740993, 4294967295\n0.5 true 'h' \"a\\nb\" [1,\n2]\n[1,null,2,3] [['x'],[]] [null,[7]] [[],[8]]"
	d := functionDesk(t, isF, solution, input, "[\n[5,6,null,null,7]\n]")
	d.fillInChecker(`reject("%v", []any{
		a, b, c, d, e, g, h, len(s), l.Next.Val, l.Next.Next, argument10.Left, argument10.Right.Left.Val, argument11,
		argument12[0], argument12[1].Val, argument13[0], argument13[1].Val, output[0].Left.Val, output[1], answer[0].Left.Right.Val})`)
	const want = "[-1 2 9007199254740993 4294967295 0.5 true 104 3 2 <nil> <nil> 3 [[120] []] <nil> 7 <nil> 8 3 <nil> 7]"
	if got := d.verdict("WA")[0].Message; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestTheCheckerOfAFunctionInPlaceJudgesAlone(t *testing.T) {
	const swaps = "func f(letters []byte) { letters[0], letters[1] = letters[1], letters[0] }"
	d := functionDesk(t, isF, swaps, "letters = ['a', 'b']", "['b',\n'a']")
	d.fillInChecker(`if output[0] != letters[1] || answer != nil && answer[0] != 'b' { reject("got %s", output) }`)
	d.verdict("AC")
	d.write(files{"gen": "#!/bin/sh\necho \"letters = ['x','y']\""})
	d.start(hunt("--runs", "2")...).wait(0, "the checker judges alone")
	d.write(files{"main.go": "func f(letters []byte) {}"})
	d.start(hunt("--shrink-for", "0s")...).wait(1, "got xy")
}

func TestTheCheckerOfAClassGetsPlainJSON(t *testing.T) {
	const set = `type f struct{ values []int }
		func Constructor() f { return f{} }
		func (s *f) Insert(value int) bool { s.values = append(s.values, value); return true }
		func (s *f) GetRandom() int { return s.values[rand.Intn(len(s.values))] }`
	d := functionDesk(t, isF, set, "[\"f\", \"insert\", \"insert\", \"getRandom\"]\n[[], [1], [2], []]", "[null, true, true, 2]")
	d.fillInChecker(`has := map[any]bool{}
		for i, call := range calls {
			if call == "insert" { has[arguments[i][0]] = true }
			if call == "getRandom" && !has[output[i]] || call != "getRandom" && output[i] != answer[i] {
				reject("call %d gave %v", i+1, output[i])
			}
		}`)
	d.verdict("AC")
	d.write(files{"main.go": strings.Replace(set, "return s.values[", "return 5 * s.values[", 1)})
	d.start().wait(1, "call 4 gave")
}

func TestAnyCheckerOfAFunctionGetsOneValueALine(t *testing.T) {
	const shows = "#!/bin/sh\ncat \"$1\" \"$3\" | tr '\\n' '|' >&2"
	const solution = "func f(a []int, s string) int { return 1 }"
	d := functionDesk(t, isF+`, "checker": "check"`, solution, "\ufeffa = [1,\r\n 2], s = 'x y'\r\n", " 1\r\n", `[1] ""`, "1, a = [1, _]\n")
	d.write(files{"check": shows})
	if got := d.verdict("AC"); got[0].Message != `[1,2]|"x y"|1|` || got[1].Message != `[1]|""|1, a = [1, _]|` {
		t.Errorf("got %+v", got)
	}
	// A whole program reads the text as it is stored, and so does its checker.
	if got := d.verdict("AC", "--cmd", "true", "--case", "2")[0]; got.Message != `[1] ""1, a = [1, _]|` {
		t.Errorf("got %+v", got)
	}
}

func TestASpecialFormOrNoStubGetsTheCheckerThatReadsWords(t *testing.T) {
	for name, c := range map[string]struct{ solution, input, answer string }{
		"no stub":        {"", "[1]", "[1]"},
		"a count":        {"func f(a []int) int { return 0 }", "[1]", "1, a = [1]"},
		"a cycle":        {"func f(l *ListNode) bool { return true }", "[1], pos = 0", "true"},
		"a node":         {"func f(t, p *TreeNode) int { return 0 }", "[1] 1", "1"},
		"a node returns": {"func f(t *TreeNode) *TreeNode { return t }", "[1]", "1"},
	} {
		t.Run(name, func(t *testing.T) {
			d := functionDesk(t, isF, c.solution, c.input, c.answer)
			if name == "a count" { // one special case is enough, wherever it stands
				d.write(files{"tests/2.in": "[1]", "tests/2.out": "1"})
			}
			said := d.start("new", ".", "--checker").wait(0).stdout.String()
			if code := d.read("checker/main.go"); !strings.Contains(code, "check(input, output, answer *reader)") {
				t.Errorf("the checker is\n%s", code)
			}
			if strings.Contains(said, "stub in place") != (c.solution == "") {
				t.Errorf("it said %q", said)
			}
		})
	}
}

const severalAnswers = "only if the page allows several answers"

func TestAWrongSamplePointsToACheckerOnce(t *testing.T) {
	const class = "type f struct{}\nfunc Constructor() f { return f{} }\nfunc (f) Get() string { return `a` }"
	for name, c := range map[string]struct {
		solution, input, answer string
		getsHint                bool
	}{
		"a string":      {"func f(s string) string { return s }", `"a"`, `"b"`, true},
		"a linked list": {"func f(l *ListNode) *ListNode { return l }", "[1]", "[2]", true},
		"a tree":        {"func f(t *TreeNode) *TreeNode { return t }", "[1,2]", "[2,1]", true},
		"in place":      {"func f(a []int) {}", "[1,2]", "[2,1]", true},
		"a number":      {"func f(n int) int { return n }", "1", "2", false},
		"a node":        {"func f(t, p *TreeNode) *TreeNode { return t }", "[1,2] 2", "2", false},
		"a class":       {class, `["f","get"] [[],[]]`, `[null,"b"]`, false},
		"a crash":       {"func f(s string) string { return s[5:] }", `"a"`, `"b"`, false},
		"another hint":  {"func f(a []int) []int { return a }", "[1,2]", "[2,1]", false},
	} {
		t.Run(name, func(t *testing.T) {
			d := functionDesk(t, isF, c.solution, c.input, c.answer)
			for _, sample := range []string{"tests/sample-1", "tests/sample-2"} {
				d.write(files{sample + ".in": c.input, sample + ".out": c.answer})
			}
			for _, got := range d.start("--json").wait(1).document().Problems[0].Cases {
				hasHint := strings.HasPrefix(got.Hint, severalAnswers) && strings.HasSuffix(got.Hint, "new . --checker")
				if hasHint != (c.getsHint && got.Name == "sample-1") {
					t.Errorf("case %s has the hint %q", got.Name, got.Hint)
				}
			}
		})
	}
}

func TestTheHintAboutChanceNamesACheckerUnlessThereIsOne(t *testing.T) {
	d := functionDesk(t, isF, "var calls int\nfunc f() int { calls++; return calls }", "", "1")
	d.start().wait(1, "by chance", severalAnswers)
	d.fillInChecker(`if output != answer { reject("no") }`)
	d.start().wait(1, "by chance").lacks(severalAnswers)
}

func TestTheHintOnOrderNamesBothWays(t *testing.T) {
	const evensFirst = "func f(a []int) []int { sort.SliceStable(a, func(i, j int) bool { return a[i]%2 < a[j]%2 }); return a }"
	d := functionDesk(t, isF, evensFirst, "[3,1,2,4]", "[4,2,1,3]")
	both := regexp.MustCompile(`^only if every order is right, run: .* --order any --remember\n` +
		`if only some orders are right, run: .* new \. --checker$`)
	if hint := d.verdict("WA")[0].Hint; !both.MatchString(hint) {
		t.Errorf("the hint is %q", hint)
	}
}

func TestAFunctionsFindPointsToAChecker(t *testing.T) {
	for name, c := range map[string]struct {
		result, solution, brute string
		getsHint                bool
	}{
		"a number": {"int", "0", "2", true},
		"a list":   {"[]int", "a[:1]", "a[2:]", true},
		"a bool":   {"bool", "true", "false", false},
		"a crash":  {"int", "a[5]", "2", false},
	} {
		t.Run(name, func(t *testing.T) {
			returning := func(value string) string { return "func f(a []int) " + c.result + " { return " + value + " }" }
			d := functionDesk(t, isF, returning(c.solution))
			d.write(files{"brute/main.go": returning(c.brute), "gen": "#!/bin/sh\necho [2,1,3]"})
			for _, command := range [][]string{hunt("--shrink-for", "0s"), {"--case", "stress-1"}} {
				if shown := d.start(command...).wait(1).stdout.String(); strings.Contains(shown, severalAnswers) != c.getsHint {
					t.Errorf("the report is\n%s", shown)
				}
			}
		})
	}
}

func TestOnlyAClassThatDrawsRandomNumbersPointsToAChecker(t *testing.T) {
	const class = "type f struct{}\nfunc Constructor() f { return f{} }\nfunc (f) Get() int { return pick(1) }\n"
	const calls, results = `["f","get"] [[],[]]`, "[null,7]"
	const draws = "package main\nimport \"math/rand\"\nfunc pick(n int) int { return rand.Intn(n) }"
	for name, c := range map[string]struct {
		solution, sibling, input, answer string
		getsHint                         bool
	}{
		"a supplied import": {class + "var pick = rand.Intn", "", calls, results, true},
		"v2, renamed":       {"import r \"math/rand/v2\"\n" + class + "var pick = r.IntN", "", calls, results, true},
		"in a sibling":      {class, draws, calls, results, true},
		"an unused sibling": {class + "func pick(int) int { return 0 } // not \"math/rand\"", draws, calls, results, false},
		"a function":        {"func f() int { return rand.Intn(1) }", "", "", "7", false},
	} {
		t.Run(name, func(t *testing.T) {
			d := functionDesk(t, isF, c.solution, c.input, c.answer, c.input, c.answer)
			d.write(files{"pick.go": c.sibling})
			got := d.verdict("WA")
			if strings.HasPrefix(got[0].Hint, severalAnswers) != c.getsHint || got[1].Hint != "" {
				t.Errorf("got %+v", got)
			}
		})
	}
}

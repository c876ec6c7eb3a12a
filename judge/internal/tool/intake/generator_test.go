package intake

import (
	"fmt"
	"regexp"
	"strings"
	"testing"

	"judgekit/scripts/testkit"
)

func TestWhatIsWrittenForAFunctionOrAClass(t *testing.T) {
	const class = `type f struct{}
		func Constructor(size int) f { return f{} }
		func (c *f) Get(key int) int { return 7 }
		func (c *f) Put(key int, words []string) {}
		func (c *f) MoveToHead(n *Node) {}
		func (c *f) evict() {}
	`
	tenMethods := class
	for i := range 8 {
		tenMethods += fmt.Sprintf("func (f) M%d() {}\n", i)
	}
	const panics = "{\n\tpanic(\"the brute force is not written yet"
	for name, c := range map[string]struct {
		helper           Helper
		solution, stored string
		has, lacks       string // fragments, with | between them
	}{
		"no stub":               {Generator, "", "", "nums := drawList(|target := draw(|run new --stress again", "BODY"},
		"two trees":             {Generator, "func f(p, q *TreeNode) bool", "[1] [1]", "q := drawTree(1, 8", "drawNode|run new"},
		"a node":                {Generator, "func f(a, b, c *TreeNode) int", "[1] [1] 1", "a := drawTree(2, 8, drawRising())|b := drawTree(1|c := drawNode()|shuffled", "pos"},
		"a number after a node": {Generator, "func f(root, target *TreeNode, k int) []int", "[1] 1 2", "target := drawNode()|k := draw(1, 10)", "k := drawList"},
		"three nodes":           {Generator, "func f(a, b, c, d *TreeNode) int", "[1] 1 1 1", "a := drawTree(3, 8", "pos"},
		"a list":                {Generator, "func f(head *ListNode) bool", "[1]", "printArguments(head)", "pos"},
		"a cycle":               {Generator, "func f(pos *ListNode) bool", "[1] -1", "pos := draw(-1, len(head)-1)", "drawNode"},

		"a class with no case": {Generator, class, "", `size := draw(1, 4)|addCall("get", key)|addCall("put", key, words)|drawList(1, 4,`, "oveToHead|evict"},
		"a class with a case":  {Generator, class, `["f","get"] [[1],[1]]`, `switch draw(1, 2)|addCall("get", key)|addCall("put"|delete its branch`, "oveToHead"},
		"ten methods":          {Generator, tenMethods, "", "switch draw(1, 10)|case 10:", "case 11"},
		"a class's brute force": {
			Brute, class, `["f","get"] [[1],[1]]`,
			"type f struct {\n}|(size int) f " + panics + "|Get(key int) int " + panics + "|words []string) " + panics, "MoveToHead|evict|7",
		},
	} {
		dir := testkit.Folder(t, testkit.Files{"main.go": c.solution, "tests/0.in": "no value", "tests/1.in": c.stored})
		file, advice, err := AddHelper(dir, c.helper, "f")
		testkit.Must(t, err)
		code, _, _ := strings.Cut(testkit.Read(t, file), "// drawList makes")
		for _, fragment := range strings.Split(c.has, "|") {
			if !strings.Contains(code, fragment) {
				t.Errorf("%s: no %q in\n%s", name, fragment, code)
			}
		}
		for _, fragment := range strings.Split(c.lacks, "|") {
			if strings.Contains(code, fragment) {
				t.Errorf("%s: %q is in\n%s", name, fragment, code)
			}
		}
		if (advice != "") != (c.solution == "") {
			t.Errorf("%s: the advice is %q", name, advice)
		}
	}
}

func TestValuesStartFromTheStoredOnes(t *testing.T) {
	const class = "type f struct{}\nfunc Constructor(n int) f\nfunc (f) Get(n int)\nfunc (f) Put(n int, s string)\nfunc (f) Top(n int)"
	for name, c := range map[string]struct {
		solution string
		stored   []string
		want     string // the bounds and the letters, in their order
	}{
		"words":              {"func f(s string)", []string{`"hello"`}, `"abc"`},
		"a grid of bytes":    {"func f(g [][]byte)", []string{`[["1","1"],["1","0"]]`}, `"01"`},
		"the most frequent":  {"func f(s []string)", []string{`["AB(())"]`, `["[[]]{{}}"]`}, `"()[]{}"`},
		"a sentence":         {"func f(s string)", []string{`"go   go!"`}, `"!go"`},
		"spaces and slashes": {"func f(s []string)", []string{`[" /","\\ "]`}, `" /\\"`},
		"other scripts":      {"func f(s, t string)", []string{`"é1" "总和"`}, `"1" "abc"`},
		"an index":           {"func f(i int, n int64)", []string{"i = 3, n = 5", "0 9"}, "draw(0, 10) draw(1, 10)"},
		"below zero":         {"func f(a []int, t *TreeNode)", []string{"[-3] [1,null,-9223372036854775808]"}, "draw(-3, 10) draw(-10, 10)"},
		"bits":               {"func f(a [][]int, b []int, l *ListNode)", []string{"[[0,1],[1,1]] [0,1,1] [0,1,1,2]"}, "draw(0, 1) draw(0, 10) draw(0, 10)"},
		"a float":            {"func f(x float64)", []string{"-2.5"}, "draw(1, 40)"},
		"no parameter":       {"func f() int", []string{""}, ""},
		"a misfit":           {"func f(n int)", []string{"[-1]", "-1 -1"}, "draw(1, 10)"},
		"a class": {
			class, []string{`["f","put","get"]` + "\n" + `[[2], [-70,'A'], [0]]`},
			`draw(1, 4) draw(1, 3) draw(0, 4) draw(-4, 4) "A" draw(1, 4)`,
		},
	} {
		files := testkit.Files{"main.go": c.solution}
		for i, input := range c.stored {
			files[fmt.Sprint("tests/", i, ".in")] = input
		}
		file, _, err := AddHelper(testkit.Folder(t, files), Generator, "f")
		testkit.Must(t, err)
		body := regexp.MustCompile(`(?s)not written yet.*?\n}`).FindString(testkit.Read(t, file))
		var got []string
		for _, match := range regexp.MustCompile(`(draw\(.*?\))|(?:Letter\(|String\(1, \d, )(".*")\)`).FindAllStringSubmatch(body, -1) {
			got = append(got, match[1]+match[2])
		}
		if strings.Join(got, " ") != c.want {
			t.Errorf("%s: got %s in\n%s", name, got, body)
		}
	}
}

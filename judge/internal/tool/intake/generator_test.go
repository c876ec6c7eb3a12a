package intake

import (
	"fmt"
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
		"no stub":     {Generator, "", "", "nums := drawList(|target := draw(|run new --stress again", "BODY"},
		"two trees":   {Generator, "func f(p, q *TreeNode) bool", "[1] [1]", "q := drawTree(1, 8", "drawNode|run new"},
		"a node":      {Generator, "func f(a, b, c *TreeNode) int", "[1] [1] 1", "a := drawTree(2, 8, drawRising())|b := drawTree(1|c := drawNode()|shuffled", "pos"},
		"three nodes": {Generator, "func f(a, b, c, d *TreeNode) int", "[1] 1 1 1", "a := drawTree(3, 8", "pos"},
		"a list":      {Generator, "func f(head *ListNode) bool", "[1]", "printArguments(head)", "pos"},
		"a cycle":     {Generator, "func f(pos *ListNode) bool", "[1] -1", "pos := draw(-1, len(head)-1)", "drawNode"},

		"a class with no case": {Generator, class, "", `size := draw(1, 4)|addCall("get", key)|addCall("put", key, words)|drawList(1, 4,`, "oveToHead|evict|No stored"},
		"a class with a case":  {Generator, class, `["f","get"] [[1],[1]]`, `switch draw(1, 1)|addCall("get", key)|No stored case calls Put`, `"put"|oveToHead`},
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

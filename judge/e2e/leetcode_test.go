//go:build unix

package e2e

import (
	"fmt"
	"regexp"
	"strings"
	"testing"
)

// The tests here take LeetCode work as people keep it: their panels, their packages and their folders.

func TestAddStoresOnlyWhatTheFunctionCanBeCalledWith(t *testing.T) {
	const stub, whole = "func f(nums []int, k int) bool {\n}", "package main\nfunc main() {}"
	for name, c := range map[string]struct {
		solution, text, answer, refusal string
		hasChecker                      bool
	}{
		"a fit":                {solution: stub, text: "[1]\n2\n", answer: "true"},
		"another type":         {solution: stub, text: "nums = [1,\"a\"]\nk = 2", refusal: "`nums = [1,\"a\"]`"},
		"a further value":      {solution: stub, text: "Input\n[1]\n2\n777\nOutput\ntrue", refusal: "`777`"},
		"a missing value":      {solution: stub, text: "Last Executed Input\n[1]", refusal: "parameter k"},
		"another answer":       {solution: stub, text: "[1]\n2", answer: "maybe", refusal: "`maybe`"},
		"a page's answer":      {solution: stub, text: "Input: [1], 2\nOutput: 7", refusal: "`7`"},
		"an unknown panel":     {solution: stub, text: "Rejected\nGiven\n[1]\n2\nGot\ntrue", refusal: "`Rejected`"},
		"with a checker":       {solution: stub, text: "Input: [1], 2\nOutput: any one", hasChecker: true},
		"a checker's input":    {solution: stub, text: "x", answer: "y", hasChecker: true, refusal: "`x`"},
		"no stub, in a form":   {text: "[1]\n\"a\"", answer: "1, nums = [1,_]"},
		"no stub, in no form":  {text: "[1]\nView more", refusal: "`View more`"},
		"no stub, no answer":   {text: "[1]", answer: "[1,", refusal: "`[1,`"},
		"any text for a whole": {solution: whole, text: "..R\n.p.", answer: "one"},
	} {
		t.Run(name, func(t *testing.T) {
			d := pageDesk(t, "f", c.solution, c.text)
			d.write(files{"cases/1.in": c.text})
			args := []string{"add", "p"}
			if c.answer != "" {
				d.write(files{"cases/1.out": c.answer})
				args = append(args, "--output", "cases/1.out")
			}
			if c.hasChecker {
				d.write(files{"p/checker/main.go": whole})
			}
			if c.refusal == "" {
				d.start(args...).wait(0, "Stored")
				return
			}
			example := map[string]string{stub: "`nums = [1], k = 1` would fit, with the answer `true`", "": "would fit"}[c.solution]
			d.start(args...).wait(2, c.refusal, example)
			if d.start("add", "p", "--from", "cases").wait(2, "nothing was stored"); d.exists("p/testdata") {
				t.Errorf("it stored %v", d.tree("p/testdata"))
			}
		})
	}
}

func TestAPagesOtherExamplesAreStored(t *testing.T) {
	d := pageDesk(t, "f", "func f(n int) int { return n }", "Input: n = \"a\"\nOutput: 1\nInput: n = 2\nOutput: 2")
	d.start("add", "p").wait(2, "example 1 is not stored", "sample-1.out")
	d.start("p").wait(0, "1 of 1 case")
}

func TestAListAsTheAnswerOfACount(t *testing.T) {
	const solution = "func f(k int, a, b []int) int { slices.Sort(a); return len(slices.Compact(a)) }"
	d := pageDesk(t, "f", solution, "Wrong Answer\nInput\n0\n[2,1,1]\n[9]\nOutput\n[1,1]\nExpected\n[1,2]")
	d.start("add", "p").wait(0, "sample-1.out")
	d.verdict("AC", "p")
	d.stdin = "0\n[5,5]\n[]\n"
	d.start("run", "p").wait(0, "1, nums = [5]\n")
	d.write(files{"p/main.go": strings.Replace(solution, "slices.Sort(a);", "", 1)})
	d.start("p").wait(1, "at [0]: expected 1, got 2")
}

const (
	ownNodes = `
type ListNode struct { Val int; Next *ListNode }
type TreeNode struct { Val int; Left, Right *TreeNode }
func (l *ListNode) String() string { return "for tests" }
func Single(n int) *ListNode { return &ListNode{Val: n} }
`
	usesNodes = "func f(t *TreeNode) *ListNode { return Single(t.Left.Val) }\n"
)

func nodeDesk(t *testing.T, sources files) *desk {
	d := newDesk(t, files{
		"go.mod": "module example.com/me\ngo 1.22\n", "kit/kit.go": "package kit" + ownNodes,
		"p/problem.json": `{"function": "f", "time": "10s"}`, "p/tests/1.in": "[1,2]", "p/tests/1.out": "[2]",
		"gen": script("print=[3,4]"), "p/brute/main.go": "func f(t *TreeNode) *ListNode { return &ListNode{t.Left.Val, nil} }",
	})
	d.write(sources)
	return d
}

func TestNodesFromTheUsersOwnPackage(t *testing.T) {
	const kit, dotKit = "import \"example.com/me/kit\"\n", "import . \"example.com/me/kit\"\n"
	const aliases = "type ListNode = kit.ListNode\ntype TreeNode = kit.TreeNode\nvar Single = kit.Single\n"
	qualified := strings.NewReplacer("*", "*kit.", "Single", "kit.Single").Replace(usesNodes)
	for name, sources := range map[string]files{
		"aliases":           {"p/solution.go": kit + aliases + usesNodes},
		"a dot import":      {"p/solution.go": dotKit + usesNodes},
		"in the signature":  {"p/solution.go": kit + qualified},
		"types.go":          {"p/solution.go": usesNodes, "p/types.go": "package p" + ownNodes},
		"aliases beside it": {"p/solution.go": usesNodes, "p/types.go": "package p\n" + kit + aliases},
		"with more fields":  {"p/solution.go": kit + qualified, "kit/kit.go": "package kit" + strings.Replace(ownNodes, "Right *", "Right, Up *", 1)},
	} {
		t.Run(name, func(t *testing.T) {
			d := nodeDesk(t, sources)
			d.verdict("AC", "p")
			d.start("stress", "p", "--gen", "gen", "--runs", "1").wait(0)
			isPlain := func(text string) bool {
				return strings.Contains(text, "func f(t *TreeNode) *ListNode {") && !strings.Contains(text, "type ") && !strings.Contains(text, "String()")
			}
			if got := d.start("paste", "p").wait(0, "passed 1 of 1").stdout.String(); !isPlain(got) {
				t.Errorf("got\n%s", got)
			}
			d.write(files{"p/solution.go": "package main\nimport \"os\"\n" + sources["p/solution.go"] + "func main() { os.Stdout.WriteString(`[2]`) }"})
			if got := d.start("paste", "p").wait(0, "passed 1 of 1").stdout.String(); !isPlain(got) {
				t.Errorf("with a main, got\n%s", got)
			}
		})
	}
}

// checkPastesNoNode checks that a text is ready, and declares neither of LeetCode's types.
func (d *desk) checkPastesNoNode(dir string) {
	d.Helper()
	text := d.start("paste", dir).wait(0, "passed 1 of 1").stdout.String()
	if regexp.MustCompile(`(type|func|var) (List|Tree)Node\b`).MatchString(text) {
		d.Errorf("got\n%s", text)
	}
}

func TestPasteRenamesAListNodeOfTheUsersOwn(t *testing.T) {
	const class = `type C struct{ head *ListNode }
		func Constructor() C { return C{&ListNode{%s}} }
		func (c *C) MoveToFront(n *ListNode) { c.head = n }
		func (c *C) Get() int { return c.head.%s }
	`
	for name, source := range map[string]string{
		"other fields":  "type ListNode struct{ key int }\n" + fmt.Sprintf(class, "7", "key"),
		"more fields":   "type ListNode struct{ Key, Val int; Prev, Next *ListNode }\n" + fmt.Sprintf(class, "Key: 7", "Key"),
		"another order": "type ListNode struct{ Next *ListNode; Val int }\n" + fmt.Sprintf(class, "nil, 7", "Val"),
		"no type":       "func TreeNode() int { return 7 }\n" + fmt.Sprintf(class, "TreeNode(), nil", "Val"),
		"a local one": fmt.Sprintf(class, "seven(), nil", "Val") +
			"func seven() int { type TreeNode struct{ n int }; type T struct{ TreeNode }; return T{TreeNode: TreeNode{7}}.TreeNode.n }",
	} {
		t.Run(name, func(t *testing.T) {
			functionDesk(t, `"function": "C"`, source, `["C","get"] [[],[]]`, "[null,7]").checkPastesNoNode(".")
		})
	}
}

func TestOnlyATypeInTheSignatureNeedsLeetCodesFields(t *testing.T) {
	const trie = "type TreeNode struct{ Next [26]*TreeNode }\n"
	const plain = "func f(l *ListNode) *ListNode { _ = %s; return l.Next }\n"
	using := func(expression string) string { return strings.Replace(plain, "%s", expression, 1) }
	for name, sources := range map[string]files{
		"a private trie":        {"p/main.go": trie + using("TreeNode{}.Next")},
		"a library's trie":      {"p/main.go": "import . \"example.com/me/kit\"\n" + using("TreeNode{}.Next"), "kit/kit.go": "package kit\n" + trie},
		"an old attempt's trie": {"p/main.go": using("TreeNode{}.Left"), "p/a.go": trie, "p/b.go": ownNodes, "p/c.go": ownNodes},
		"a balanced tree":       {"p/main.go": "import \"example.com/me/kit\"\n" + using("kit.TreeNode{}.Up"), "kit/kit.go": "package kit" + strings.Replace(ownNodes, "Right *", "Right, Up *", 1)},
	} {
		t.Run(name, func(t *testing.T) { nodeDesk(t, sources).checkPastesNoNode("p") })
	}
	t.Run("in the signature", func(t *testing.T) {
		const function = "import \"example.com/me/kit\"\nfunc f(t *kit.TreeNode) int { return 2 }\n"
		d := nodeDesk(t, files{"kit/kit.go": "package kit\n" + trie, "p/main.go": function, "p/tests/1.out": "2"})
		d.start("p").wait(2, "TreeNode is not LeetCode's, which has the fields Val int, Left")
		d.write(files{"p/main.go": "package main\nimport \"fmt\"\n" + function + "func main() { fmt.Println(f(nil)) }"})
		d.refusesPaste("p", "kit/kit.go:2: this TreeNode is in the signature")
	})
}

func TestNewAdoptsAFolder(t *testing.T) {
	const solution = "package leetcode\nfunc f(n int) int { return n }\n"
	d := newDesk(t, files{
		"1. Two Sum/a.go": solution, "notes/README.md": "", "pack/problem.yaml": "", "pack/data/sample/1.in": "", "go.mod": "module mine\ngo 1.22\n",
	})
	d.start("new", "1. Two Sum", "--function", "f", "--time", "9s").wait(0, "problem.json").lacks("main.go")
	d.stdin = "Input: n = 1\nOutput: 1"
	d.start("add", "1.").wait(0, "sample-1.out")
	d.start("1.").wait(0, "a.go", "(9s")
	d.start("new", "1. Two Sum", "--function", "g").wait(2, "already exists")
	d.start("new", "pack", "--function", "f").wait(2, "already exists")
	d.start("new", "notes").wait(2, "already exists")
	d.start("new", "notes", "--function", "f", "--stress").wait(0, "notes/main.go", "notes/brute/main.go")
	if d.read("1. Two Sum/a.go") != solution || d.exists("pack/problem.json") {
		t.Error("a file was changed or added")
	}
	d.program = "go"
	d.start("build", "./notes/...").wait(0)
}

func TestAGeneratorThatMissesTheSignatureIsBlamed(t *testing.T) {
	const function = "func f(a []int) int { return 0 }"
	d := functionDesk(t, isF, function)
	d.write(files{"gen": script(`'print=[1]\n777'`), "brute.go": function})
	for _, flags := range []string{"--no-brute", "--brute brute.go", "--brute brute.go --cmd true"} {
		d.start(hunt(strings.Fields(flags)...)...).wait(2, "the generator gen failed", "777", "`a = [1]` would fit").lacks("support", "brute force brute")
	}
	d.write(files{"gen": script("print=[x]")})
	d.start(hunt()...).wait(2, "the generator gen failed", "parameter a: want int", "input    [x]")
}

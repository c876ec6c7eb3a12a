//go:build unix

package stress

import (
	"context"
	"fmt"
	"os/exec"
	"regexp"
	"strings"
	"testing"

	"judgekit/judge/internal/tool/intake"
	"judgekit/judge/internal/tool/stress/shrink"
	"judgekit/scripts/testkit"
)

// The tests here hunt with the generator that new --stress writes for a LeetCode problem.

// A leetCodeProblem has the function or the class f. Any of its other texts may be empty.
type leetCodeProblem struct {
	solution, brute string
	stored          string // the input of a case
	body            string // takes the place of the generator's own
}

func (c leetCodeProblem) hunter(t *testing.T) *hunter {
	t.Parallel()
	dir := testkit.Folder(t, testkit.Files{"problem.json": `{"function": "f", "time": "10s"}`, "main.go": c.solution, "tests/1.in": c.stored})
	file, _, err := intake.AddHelper(dir, intake.Generator, "f")
	testkit.Must(t, err)
	unwanted := `\tfail\("the generator is not written.*`
	if c.body != "" {
		unwanted += `(?s:.*?)\n}`
		c.body += "\n}"
	}
	generator := regexp.MustCompile(unwanted).ReplaceAllLiteralString(testkit.Read(t, file), c.body)
	testkit.Write(t, dir, testkit.Files{"gen/main.go": generator, "brute/main.go": c.brute})
	return newHunter(t, dir, Options{Seed: 1, NoBrute: c.brute == ""})
}

const (
	ancestorInAnyTree = `func f(root, p, q *TreeNode) *TreeNode {
		if root == nil || root == p || root == q { return root }
		l, r := f(root.Left, p, q), f(root.Right, p, q)
		if l == nil { return r } else if r == nil { return l }
		return root }`
	ancestorInSearchTree = `func f(root, p, q *TreeNode) *TreeNode {
		if p == q { panic("the nodes must differ") }
		if max(p.Val, q.Val) < root.Val { return f(root.Left, p, q) }
		if min(p.Val, q.Val) > root.Val { return f(root.Right, p, q) }
		return root }`
	findsCycle = `func f(l *ListNode) bool {
		for seen := map[*ListNode]bool{}; l != nil && !seen[l]; l = l.Next { seen[l] = true }
		return l != nil }`
	lruCache = `type f struct { size int; keys []int; values map[int]int }
		func Constructor(size int) f { return f{size: size, values: map[int]int{}} }
		func (c *f) refresh(key int) { c.keys = append(slices.DeleteFunc(c.keys, func(k int) bool { return k == key }), key) }
		func (c *f) Get(key int) int { if c.values[key] > 0 { c.refresh(key) }; return c.values[key] }
		func (c *f) Put(key, value int) {
			c.refresh(key); c.values[key] = value
			if len(c.keys) > c.size { delete(c.values, c.keys[0]); c.keys = c.keys[1:] } }`
)

func TestARightSolutionIsNeverBlamed(t *testing.T) {
	const counter = "n := 0; next := func() int { n++; return n }; "
	const wantsOneToN = `func f(rows [][]int, n int) int {
		for i, x := range slices.Concat(rows...) { if n--; x != i+1 { panic("out of order") } }
		if n != 0 { panic("an item is missing") }
		return 0 }`
	for name, c := range map[string]leetCodeProblem{
		"a list keeps each item": {solution: wantsOneToN, body: counter + "l := drawList(1, 8, next); printArguments([][]int{l}, n)"},
		"a tree keeps each item": {solution: wantsOneToN, body: counter + "l := valuesOf(drawTree(1, 8, next)); printArguments([][]int{l}, n)"},
		"a grid keeps each item": {solution: wantsOneToN, body: counter + "g := drawGrid(1, 4, 1, 4, next); printArguments(g, n)"},

		"nodes by their values": {solution: ancestorInAnyTree, brute: ancestorInSearchTree, stored: "[2,1] 1 2"},
		"a list of nodes":       {solution: "func f(t *TreeNode, nodes []*TreeNode) *TreeNode { return nodes[0] }", stored: "[2,1] [1]"},
		"a cycle":               {solution: findsCycle, stored: "[1] -1"},
	} {
		t.Run(name, func(t *testing.T) {
			h := c.hunter(t)
			h.Runs = 60
			if find, err := h.hunt(context.Background()); find != nil || err != nil || h.skipped.err != nil {
				t.Errorf("input %d, %q: %s; %v, %v", h.end.Runs, h.last.result.Input, h.last.result.Message, err, h.skipped.err)
			}
		})
	}
}

func TestABugOfEachFormIsFoundAndShrinks(t *testing.T) {
	const shuffled = "root := drawTree(2, 8, drawShuffled(1, 8)); node := drawFrom(valuesOf(root)); printArguments(root, node(), node())"
	for name, c := range map[string]struct {
		leetCodeProblem
		smallest string // a pattern
	}{
		"a cycle":        {leetCodeProblem{solution: "func f(l *ListNode) bool { return false }", brute: findsCycle, stored: "[1] -1"}, `\[\d\]\n0`},
		"no search tree": {leetCodeProblem{solution: strings.Replace(ancestorInSearchTree, "{", "{ if root == nil { return nil };", 1), brute: ancestorInAnyTree, body: shuffled}, `\[\d(,null|,\d){2,4}\]\n\d\n\d`},
		"a class":        {leetCodeProblem{solution: strings.Replace(lruCache, "{ c.refresh(key) }", "{}", 1), brute: lruCache}, `\["f"(,"get"|,"put"){5}\]\n.*`},
	} {
		t.Run(name, func(t *testing.T) {
			h := c.hunter(t)
			find, err := h.hunt(context.Background())
			if find == nil {
				t.Fatal("nothing was found: ", err)
			}
			s := &shrinker{hunter: h, ctx: context.Background(), first: *find, best: *find}
			isSmall := regexp.MustCompile(fmt.Sprintf(`^%s\n$`, c.smallest)).MatchString
			if _, err := shrink.Minimize(context.Background(), s.start(), untilSmall{s, isSmall}); err != errSmall {
				t.Errorf("shrunk only to %s: %v", testkit.Read(t, s.best.Input), err)
			}
		})
	}
}

func TestACellThatIsLeftOutSpendsItsDraw(t *testing.T) {
	h := leetCodeProblem{solution: "func f(grid [][]int) {}"}.hunter(t)
	// The draws are for 3 columns and whether each is kept, and then for 2 rows, each with its cells.
	for keepsMiddle, want := range []string{"[[1,3],[4,6]]\n", "[[1,2,3],[4,5,6]]\n"} {
		generator := exec.Command(h.generator.Command.Args[0])
		generator.Stdin = strings.NewReader(fmt.Sprintf("2  1 %d 1  1  1 0 1 2  1 3 4 5", keepsMiddle))
		if got, err := generator.Output(); string(got) != want {
			t.Errorf("got %q, want %q: %v", got, want, err)
		}
	}
}

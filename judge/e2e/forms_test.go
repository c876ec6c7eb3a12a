//go:build unix

package e2e

import (
	"fmt"
	"io"
	"strings"
	"testing"
	"time"
)

// pageDesk has a LeetCode problem p, with a solution and the examples of a page.
func pageDesk(t *testing.T, function, solution, page string) *desk {
	d := newDesk(t, files{"p/problem.json": `{"time": "10s", "function": "` + function + `"}`, "p/main.go": solution})
	d.stdin = page
	return d
}

// checkCases adds cases of an input, an expected output, a verdict and a part of its message.
func (d *desk) checkCases(rows ...[4]string) {
	d.Helper()
	for i, row := range rows {
		d.write(files{fmt.Sprint("p/tests/x", i, ".in"): row[0], fmt.Sprint("p/tests/x", i, ".out"): row[1]})
	}
	for i, got := range d.start("p", "--case", "x*", "--json").wait(2).document().Problems[0].Cases {
		if got.Verdict != rows[i][2] || !strings.Contains(got.Message, rows[i][3]) {
			d.Errorf("%q: got %s, %q", rows[i], got.Verdict, got.Message)
		}
	}
}

func TestACountWithAParameter(t *testing.T) {
	// It moves nothing if val is 7, and returns too much if it is 8.
	const solution = `func f(a []int, val int) (k int) {
		for _, n := range a { if n != val { if val != 7 { a[k] = n }; k++ } }
		if val == 8 { return 9 }
		return k }`
	d := pageDesk(t, "f", solution, "Input: nums = [3,2,1,3], val = 3\nOutput: 2, nums = [1,2,_,_]\nInput: nums = [1], val = 1\nOutput: 0, nums = [_]")
	d.start("add", "p").wait(0, "sample-2.out")
	d.start("p").wait(1, "at [0]: expected 1, got 2", "test p --order any --remember")
	d.start("p", "--order", "any", "--remember").wait(0)
	if got := d.start("paste", "p").wait(0).stdout.String(); !strings.HasPrefix(got, "func f(") {
		t.Errorf("paste printed %s", got)
	}

	d.write(files{"p/brute/main.go": strings.Replace(solution, "val != 7", "true", 1), "gen": script(`'print=[7,1]\n7'`)})
	d.stdin = "[5,4]\n5\n"
	d.start("run", "p").wait(0, "1, nums = [4]\n")
	if d.start("add", "p", "--brute").wait(0); d.read("p/testdata/custom-1.out") != "1, nums = [4]\n" {
		t.Error("the brute force's answer lacks the parameter")
	}
	d.start("stress", "p", "--gen", "gen", "--runs", "1", "--shrink-for", "0s").wait(1, "missing element 1; extra element 7")
	d.checkCases(
		[4]string{"[1,2] 8", "2, nums = [1,2]", "WA", "it returned 9, but nums has 2 elements"},
		[4]string{"[1,2] 2", "2, nums = [1,2]", "WA", "missing element 2"},
		[4]string{"[1,2] 2", "1, nums = [1,2]", "AC", ""},
		[4]string{"[1,2] 2", "1", "AC", ""},
		[4]string{"[1,2] 2", "2, nums = [1,_]", "ERROR", "fewer than 2"},
	)
}

func TestAValueThatStandsForANode(t *testing.T) {
	// It returns a copy for 9, and a node that it has renumbered for 8.
	const solution = `func f(root, p, q *TreeNode) *TreeNode {
		if root == nil || root == p || root == q { return root }
		if p.Val == 9 { return &TreeNode{Val: root.Val} }
		if p.Val == 8 { p.Val = root.Val; return p }
		l, r := f(root.Left, p, q), f(root.Right, p, q)
		if l == nil { return r } else if r == nil { return l }
		return root }`
	d := pageDesk(t, "f", solution, "Input: root = [3,5,1,6], p = 5, q = 1\nOutput: 3\nInput: root = [3,5,1,6], p = 5, q = 6\nOutput: 5")
	d.start("add", "p").wait(0).lacks("warning")
	d.start("p").wait(0, "2 of 2")
	d.stdin = "[1,2,3]\n2\n3\n"
	if got := d.start("run", "p").wait(0).stdout.String(); got != "1\n" {
		t.Errorf("run printed %q", got)
	}
	d.checkCases(
		[4]string{"[1,9,2] 9 2", "1", "WA", "own nodes"},
		[4]string{"[1,8,2] 8 2", "1", "WA", "expected 1, got 8"},
		[4]string{"[1,2] 2 4", "1", "ERROR", "4 stands for a node of the first tree, but 0"},
		[4]string{"[1,2,2] 1 2", "1", "ERROR", "but 2 of its nodes"},
		[4]string{"[1,2,3,1] 2 3", "1", "ERROR", "but 2 of its nodes"},
	)
}

func TestAListWithACycle(t *testing.T) {
	const solution = `func f(l *ListNode) *ListNode {
		for seen := map[*ListNode]bool{}; l != nil && !seen[l]; l = l.Next { seen[l] = true }
		return l }`
	d := pageDesk(t, "f", solution, "Input: head = [3,2,0], pos = 1\nOutput: tail connects to node index 1\n"+
		"输入：head = [1], pos = -1\n输出：返回 null\n输入：head = [1,1], pos = 0\n输出：返回索引为 0 的链表节点\n")
	d.start("add", "p").wait(0, "sample-3.out").lacks("warning")
	d.start("p").wait(0, "3 of 3")
	judge, keyboard := d.startTyping("run", "p")
	io.WriteString(keyboard, "[1,2]\n")
	time.Sleep(100 * time.Millisecond) // so that it may see the list alone
	io.WriteString(keyboard, "1\n")
	judge.wait(0, "tail connects to node index 1\n")
	d.checkCases(
		[4]string{"head = [], pos = -1", "no cycle", "AC", ""},
		[4]string{"[1,1] 1", "tail connects to node index 0", "WA", "got tail connects to node index 1"},
		[4]string{"[1,2] 2", "no cycle", "ERROR", "pos, from -1 to 1"},
		[4]string{"[1,2] -1", "[]", "ERROR", "does not fit"},
	)
}

func TestAddAndTestNameAnUnsupportedForm(t *testing.T) {
	for part, c := range map[string]struct {
		function, solution, input, output string
		status                            int // of add
	}{
		"parameter head of f has the type *Node": {"f", "func f(head *Node) *Node { return nil }", "[[7,null]]", "[[7,null]]", 0},
		"the hidden API isBadVersion":            {"f", "func f(n int) int { isBadVersion(1); return 0 }", "n = 5, bad = 4", "4", 0},
		"a Codec":                                {"serialize", "type Codec struct{}\nfunc (Codec) serialize() {}", "[1]", "[1]", 0},
		"a case has 5 values, but f takes 2":     {"f", "func f(a, b *ListNode) *ListNode { return a }", "v = 8, a = [8], b = [8], i = 0, j = 0", "Intersected at '8'", 2},
		"the output `Return 6, and more` is not": {"f", "func f(a, b *ListNode) *ListNode { return a }", "[] []", "Return 6, and more", 2},
	} {
		t.Run(part[:7], func(t *testing.T) {
			d := pageDesk(t, c.function, c.solution, "Input: "+c.input+"\nOutput: "+c.output)
			want := "the judge does not support this form of problem: " + part
			d.start("add", "p").wait(c.status, want).lacks("checker", "does not fit")
			d.write(files{"p/tests/1.in": c.input, "p/tests/1.out": c.output})
			d.start("p").wait(2, want).lacks("checker", "does not fit")
		})
	}
}

func TestAContainerThatLeetCodeSuppliesGetsAHint(t *testing.T) {
	d := functionDesk(t, isF, "func f() int { return arraystack.New().Size() }", "", "0")
	d.start().wait(1, "CE", "go get", `/gods/stacks/arraystack"`)
}

func TestARejectedCaseCanBePasted(t *testing.T) {
	const largest = "func f(a []int) int { best := %s; for _, n := range a { best = max(best, n) }; return best }"
	d := pageDesk(t, "f", fmt.Sprintf(largest, "0"), "Wrong Answer\nInput\nnums =\n[-3,-2]\n\nOutput\n0\nExpected\n-2\n")
	d.start("add", "p").wait(0, "sample-1.out")
	d.start("p").wait(1, "expected -2, got 0")

	const crash = "Runtime Error\nLast Executed Input\nUse Testcase\nnums =\n"
	d.stdin = crash + "[4]\n"
	d.start("add", "p").wait(0, "sample-2.in, with no expected output")
	d.write(files{"p/main.go": fmt.Sprintf(largest, "a[0]"), "p/brute/main.go": fmt.Sprintf(largest, "a[0]")})
	d.stdin = crash + "[5,6]\n"
	d.start("add", "p", "--brute").wait(0, "sample-3.out")
	got := d.verdict("AC", "p")
	if got[0].Verdict != "AC" || got[1].Verdict != "NA" || got[2].Verdict != "AC" {
		t.Errorf("got %+v", got)
	}

	// The case that crashed comes again, as a wrong answer.
	d.stdin = "Input\nnums =\n[4]\nOutput\n0\nExpected\n4\n"
	d.start("add", "p").wait(0, "sample-2.out").lacks("Skipped")
}

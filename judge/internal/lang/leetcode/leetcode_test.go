package leetcode

import (
	"cmp"
	"encoding/json"
	"fmt"
	goparser "go/parser"
	"go/token"
	"math/rand"
	"reflect"
	"regexp"
	"strings"
	"testing"
	"unicode/utf8"

	"judgekit/judge/internal/base/compare"
)

func signature(t testing.TB, name, source string) (*Signature, error) {
	file, err := goparser.ParseFile(token.NewFileSet(), "", "package p;"+source, 0)
	if err != nil {
		t.Fatal(err)
	}
	return SignatureOf(file.Decls, name)
}

func TestCanonical(t *testing.T) {
	for _, c := range [][3]string{
		{"[][]int", " [ [1,\u00a0-0],\r\n[] ] ", "[[1,0],[]]"},
		{"[]int", "null", "[]"},
		{"*TreeNode", "[1,null,2,null,null]", "[1,null,2]"},
		{"[]*TreeNode", "[[null],[1]]", "[[],[1]]"},
		{"[]string", `['a', "\u0041\t\/"]`, `["a","A\u0009/"]`},
		{"*TreeNode", "[1,null,null,2]", "error: none has a parent"},
		{"*ListNode", "[1,null]", "error: want int"},
		{"int32", "2147483648", "error: want int32"},
		{"uint32", "-1", "error: want uint32"},
		{"uint32", "0101", "error: want uint32"},
		{"uint32", "00000101", "error: written in bits"},
		{"int32", "10000000000", "error: want int32"},
		{"int", "1.0", "error: want int"},
		{"float64", "NaN", "error: want float64"},
		{"byte", `"ab"`, "error: one character"},
		{"string", "\"\\t\xd2\"", "error: UTF-8"},
		{"string", `"a`, "error: closed"},
		{"[]int", "[1,]", "error: want int"},
		{"[]int", "[1 2]", "error: a comma"},
		{"bool", "true true", "error: the end"},
	} {
		got, err := typeNamed(c[0]).Canonical(c[1])
		cause, isError := strings.CutPrefix(c[2], "error: ")
		if isError && !strings.Contains(fmt.Sprint(err), cause) || !isError && got != c[2] {
			t.Errorf("%s %s: got %s, %v; want %s", c[0], c[1], got, err, c[2])
		}
	}
}

const class = `type C struct{}
func Constructor(n int) C
func (c *C) Get(k int) int
func (c *C) Clear()
func (c *C) Odd(r rune)
func f(nums []int, target int) bool`

func TestBind(t *testing.T) {
	for _, c := range [][3]string{
		{"f", "[2,7]\n9\n", "*[2,7]\n9\n"},
		{"f", "Input: nums = [2,\n7], target = 9", "*[2,7]\n9\n"},
		{"f", "输入：a\u00a0=\n[2,7]，b = 9", "*[2,7]\n9\n"},
		{"f", "[2,7]", "parameter target: want int, but the text ends"},
		{"f", "[2,7] 9 9", "does not support this form of problem: a case has 3 values, but f takes 2"},
		{"f", "[2,7] 9 x", "no more values after parameter target"},
		{"f", "9 [2,7]", "parameter nums"},
		{"C", `["C","get","clear"] [[1],[2],[null]]`, "*3\n\"Constructor\"\n1\n\"Get\"\n2\n\"Clear\"\n"},
		{"C", `["get"] [[1]]`, "must construct C"},
		{"C", `["C","put"] [[1],[]]`, "call 2, put: C has no method Put"},
		{"C", `["C","get"] [[1],["2"]]`, "call 2, get: parameter k"},
		{"C", `["C","get"] [[1]]`, "call 2, get"},
		{"C", `["C"] [[1],[2]]`, "the end after 1"},
		{"C", `["C","odd"] [[1],[1]]`, "the type rune"},
	} {
		s, _ := signature(t, c[0], class)
		call, err := s.Bind(c[1], "")
		if string(call.Input) != c[2] && !strings.Contains(fmt.Sprint(err), c[2]) {
			t.Errorf("%q: got %q, %v; want %q", c[1], call.Input, err, c[2])
		}
	}
}

func TestTheSampleOfASignatureFitsIt(t *testing.T) {
	quoted := regexp.MustCompile("`(.*)`.*`(.*)`")
	for _, source := range []string{
		"func f(a [][]byte, b []*kit.ListNode, c float64, d string) *TreeNode", "func f(a []bool)", "func f() int",
		"type f struct{}; func Constructor(n int, s []string) f", "",
	} {
		s, _ := signature(t, "f", source)
		if sample := quoted.FindStringSubmatch(s.Sample()); s.Fit(sample[1], sample[2], true) != nil {
			t.Errorf("%s: %s", source, s.Sample())
		}
	}
}

func TestUnusableSignatures(t *testing.T) {
	for source, want := range map[string]string{
		"func f(a [3]int) int": "[3]int", "func f() (int, int)": "2 results", "func f()": "no answer",
		"func f() *Node": "*Node", "func f[T any](a int)": "type parameters", "func Constructor() G": "no function or class f",
	} {
		if _, err := signature(t, "f", source); !strings.Contains(fmt.Sprint(err), want) {
			t.Errorf("%s: got %v", source, err)
		}
	}
}

func TestDifference(t *testing.T) {
	const same, outer, nested = compare.SameOrder, compare.AnyOrder, compare.AnyNestedOrder
	s, _ := signature(t, "C", class)
	calls, _ := s.Bind(`["C","get","get"] [[1],[1],[1]]`, "")
	for _, c := range []struct {
		typ              *Type
		order            compare.Order
		expected, actual string
		want             string
	}{
		{typeNamed("[][]int"), same, "[[1],[2,3]]", "[[1],[2,4]]", "at [1][1]: expected 3, got 4"},
		{typeNamed("[]int"), same, "[1]", "[1,1]", "expected 1 item, got 2 items"},
		{typeNamed("int"), same, "1000000", "1000001", "expected 1000000, got 1000001"},
		{typeNamed("float64"), same, "2.00000", "2.000009", ""},
		{typeNamed("float64"), same, "2", "2.0001", "expected 2, got 2.0001"},
		{typeNamed("[]float64"), outer, "[10.0,9.5]", "[9.500001,10]", ""},
		{typeNamed("[][]float64"), outer, "[[1.000001,5],[1.000002,3]]", "[[1.000002,5],[1.000001,3]]", ""},
		{typeNamed("[]string"), outer, `["a,]","\""]`, `["\"","a,]"]`, ""},
		{typeNamed("[]int"), outer, "[1,1,2]", "[1,2,2]", "missing element 1; extra element 2"},
		{typeNamed("[]int"), outer, "[10,9,2]", "[2,10]", "missing element 9"},
		{typeNamed("[]float64"), outer, "[10,2]", "[2.000001,9,10]", "extra element 9"},
		{typeNamed("[][]int"), outer, "[[],[1,2]]", "[[],[2,1]]", "missing element [1,2]; extra element [2,1]"},
		{typeNamed("[][]int"), outer, "[[1,2]]", "[[2,1]]", "missing element [1,2]; extra element [2,1]"},
		{typeNamed("[][]int"), nested, "[[1,2],[0]]", "[[0],[2,1]]", ""},
		{typeNamed("[]*TreeNode"), nested, "[[1,2]]", "[[2,1]]", "missing element [1,2]; extra element [2,1]"},
		{calls.Answer, outer, "[null,1,2]", "[null,2,1]", "call 2, Get: expected 1, got 2"},
		{Any, outer, `[1,"a",2.0]`, `[2,1,"a"]`, ""},
	} {
		if got := c.typ.Difference(c.expected, c.actual, Rule{Order: c.order, Tolerance: compare.Within(DefaultTolerance)}); got != c.want {
			t.Errorf("%s against %s: got %q, want %q", c.expected, c.actual, got, c.want)
		}
	}
}

func TestWhichOrderIsOffered(t *testing.T) {
	rotate, _ := signature(t, "f", "func f(a []int)")
	inPlace, _ := rotate.Bind("[1,2]", "")
	for _, c := range []struct {
		typ              *Type
		set              compare.Order
		expected, actual string
		want             compare.Order
	}{
		{typeNamed("[]int"), "", "[1,2]", "[2,1]", "any"},
		{typeNamed("[]*ListNode"), "", "[[1,2],[3]]", "[[3],[1,2]]", "any"},
		{typeNamed("[][]int"), "", "[[1,2],[3]]", "[[3],[2,1]]", "any-nested"},
		{typeNamed("[][]int"), "any", "[[1,2],[3]]", "[[3],[2,1]]", ""},
		{typeNamed("[][]int"), "", "[[1,2],[2,1]]", "[[1,2],[1,2]]", ""}, // permutations
		{typeNamed("*ListNode"), "", "[1,2]", "[2,1]", ""},
		{typeNamed("[]*ListNode"), "", "[[1,2]]", "[[2,1]]", ""},
		{typeNamed("*TreeNode"), "", "[1,2]", "[2,1]", ""},
		{inPlace.Answer, "", "[2,1]", "[1,2]", ""},
	} {
		if got := c.typ.LooserOrder(c.expected, c.actual, Rule{Order: c.set}); got != c.want {
			t.Errorf("%s %s against %s: got %q, want %q", c.typ.name, c.expected, c.actual, got, c.want)
		}
	}
}

var pages = map[string]string{
	"Example 1:\n\nInput: s = \"Output: a\u00a0b\", k = 2\nOutput: [0, 1]\nExplanation: Input is [2], so\nOutput: 7\n" +
		"Example 2:\nInput:\n\ns =\n\"\"\nk = 0\nOutput:\n\n[]\n \nConstraints:\n1 <= k": `[{"Output: a b" 2  [0,1] } {"" 0  [] }]`,
	"示例 1：\n输入：n = 1\n输出：true\n解释：[1]\n示例 2：\n輸入： n = 2 輸出： false 解釋：無":                `[{1  true } {2  false }]`,
	"Input\r\n[\"C\", \"get\"]\r\n[[1], []]\r\nOutput\r\n[null, 1]\r\n\r\nExplanation": `[{["C","get"] [[1],[]]  [null,1] }]`,
	"Input: board = [1]":                            "[]",
	"[1]\n\"Output: 2\"":                            "[]",
	"Input: a = [1\nOutput: 1\nInput: 2\nOutput: 3": "[{the input: *} {2  3 }]",
	"Input: 1\nInput: 2\nOutput: 1\nInput: 3":       "[{the input has no output*} {2  1 } {the input has no output*}]",
	"Input: 1\nOutput: 1 2":                         "[{*the output `1 2` is not a value}]",
	"Input: 1\nOutput: [1,2] (or [2,1])":            "[{*needs a checker*}]",

	"Input: a = [1,1]\nOutput: 1, nums = [1,_].\nInput: 1\nOutput: no cycle\n输入：1\n输出：返回索引为 1 的链表节点": "[{[1,1]  1, nums = [1,_] } {1  no cycle } {1  返回索引为 1 的链表节点 }]",

	// The slips of hand-written pages.
	"Input: s = \"a\u200b\"\u200e\nOutput: 3\u200b\u200b\n":                     `[{"a"  3 }]`,
	"**Example 1:** input: a: [[1，2][−3,],]; b = True\noutput: None.":           `[{[[1,2],[-3]] true  null }]`,
	"Input: s = “True;”, t = \"None, ] a: 1.\"\nOutput: `2.50`, explanation: x": `[{"True;" "None, ] a: 1."  2.50 }]`,
	"Input: 1\nOutput: 4 (it's 2 + 2)\nInput: 2\nOutput: [5]. // five":          `[{1  4 } {2  [5] }]`,
	"Input: 1\nOutput: 3©leetcode":                                              "[{1  3 }]",
	"Input: 1\nOutput: \"©leetcode\".\n©leetcode":                               `[{1  "©leetcode" }]`,

	// Only in a panel does Expected count.
	"Input: 1\nOutput: 3\nExplanation:\nheights: [2,1]\nexpected: [1,2]\nExpected: [1,2]":                           "[{1  3 }]",
	"Input: 1\nOutput: 3 Explanation: so\nExpected: 4\nInput: 2\nOutput: 5":                                         "[{1  3 } {2  5 }]",
	"Input\n1\nOutput\n3\nExplanation\nExpected\n4\n输入：2\n输出：5\n解释：\n预期结果：6":                                        "[{1  3 } {2  5 }]",
	"Input: 1\nOutput: 3\nExplanation: so\nAnswer: 4\nTestcase\n2\nCode\nWrong answer: 5\nInput: 2\nOutput: 5":      "[{1  3 } {2  5 }]",
	"Example 1:\nInput: 1\nOutput: 3\nExplanation:\nInput: 7\nOutput: 8\nExample 2: Input: 2\nOutput: 5":            "[{1  3 } {2  5 }]",
	"A submission that makes over 100 calls is judged Wrong Answer.\nexpected[i] is a height.\nInput: 1\nOutput: 3": "[{1  3 }]",
	"Input: code = [1], input = \"Wrong Answer\"\nOutput: \"Runtime Error\"":                                        `[{[1] "Wrong Answer"  "Runtime Error" }]`,
	"Input: 1\nOutput: 3\nConstraints:\nn > 0\nCode\nTestcase\nTest Result":                                         "[{1  3 }]",
	"s = \"wrong answer\"":     "[]",
	"Testcase\nCase 1\n[1]\n2": "[{[1] 2  }]",

	"示例 1：\n输入：1\n输出：3\n解释：無\n示例二：\n输入：2\n输出：5": "[{1  3 } {2  5 }]",

	// In a text with a panel, only Expected gives an answer.
	"Input: 1\nOutput: 3\nInput\n2\nOutput\n0\nExpected\n5":                  "[{1  } {2  5 }]",
	"Input: 1\nOutput: 0\nExpected: 2\nInput: 3\nOutput: 0":                  "[{1  2 } {3  }]",
	"Submission Result: Wrong Answer\nInput: 1\nOutput: 0\nRight one: 2":     "[{1  }]",
	"解答错误\n输入\n1\n输出\n0":                                                     "[{1  }]",
	"Input\n1\nOutput\n0\nExpected":                                          "[{1  }]",
	"Input: 1\nOutput: 3\nExplanation: x\nWrong Answer\nInput\n2\nOutput\n0": "[{1  } {2  }]",
	"Input\n1\nOutput\nExpected\n0\n2":                                       "[{two values*}]",
	"Input\n1\nOutput\n0\nInput\nOutput\n0\nExpected\n2":                     "[{1  }]",

	// The top of a panel counts above the first input, and only without headings.
	"Accepted\nRuntime: 0 ms\nInput\nn =\n1\nOutput\n0":            "[{1  }]",
	"Accepted  Runtime: 12 ms\nInput\n1\nOutput\n0":                "[{1  }]",
	"• Case 1\n• Case 2\nInput\nn =\n1\nOutput\n0":                 "[{1  }]",
	"通过\n执行用时: 0 ms\n输入\n1\n输出\n0":                                 "[{1  }]",
	"Runtime Error: index out of range\nInput: 1":                  "[{1  }]",
	"Case 1\nit is odd.\nCase 2\nExample 1:\nInput: 1\nOutput: 3":  "[{1  3 }]",
	"Case 1:\nInput: 1\nOutput: 3\nCase 2\nInput: 2\nOutput: 5":    "[{1  3 } {2  5 }]",
	"Case 1 is that n is odd.\nRuntime: O(n)\nInput: 1\nOutput: 3": "[{1  3 }]",
	"Example 1:\nWrong Answer Runtime: 0 ms\nInput\n1\nOutput\n0":  "[{1  }]",

	// A sentence is no verdict.
	"You may get Time Limit Exceeded.\nInput: 1\nOutput: 3":                           "[{1  3 }]",
	"Time Limit Exceeded awaits a slow solution.\nInput: 1\nOutput: 3":                "[{1  3 }]",
	"Note: Time Limit Exceeded is likely.\nExample 1:\nInput: 1\nOutput: 3":           "[{1  3 }]",
	"Time Limit Exceeded: avoid it.\nExample 1:\nInput: 1\nOutput: 3":                 "[{1  3 }]",
	"Input: 1\nOutput: 3\nFollow up: avoid Time Limit Exceeded with all cases passed": "[{1  3 }]",
	"暴力会超出时间限制。\n输入：1\n输出：3":                                                          "[{1  3 }]",

	// The user's own answer marks a panel, unless it follows a page's Output.
	"Input: 1\nYour Answer: 0":           "[{1  }]",
	"Input: 1\nAnswer: 0\nOutput: 7":     "[{1  }]",
	"Input: 1\nOutput: 3\nAnswer: 1 + 2": "[{1  3 }]",

	// The other labels.
	"  ✘ Wrong Answer\n  ✘ testcase: '3'\n  ✘ answer: 4\n  ✘ expected_answer: 6\n  ✘ stdout: ''":                 "[{3  6 }]",
	"✔ Finished\n✔ your_input: [1]\n2\n✔ output (0 ms): 4\n✔ expected_output: 6":                                 "[{[1] 2  6 }]",
	"Input: expected_answer = 1, your_input = 2\nOutput: 3":                                                      "[{1 2  3 }]",
	"Wrong Answer: input:3 Output:4 Expected:6 stdout:":                                                          "[{3  6 }]",
	`Wrong Answer: input:[2,7] "a Output:b" Output:[] Expected:[0,1] stdout: Expected: 9`:                        `[{[2,7] "a Output:b"  [0,1] }]`,
	"Finished: Your input:3 Output:4 Expected:6 stdout:":                                                         "[{3  6 }]",
	"解答失败: 测试用例:3 测试结果:4 期望结果:6 stdout:":                                                                         "[{3  6 }]",
	"Finished\nYour Input\n[1]\nOutput (0 ms)\n0\nExpected Answer\n2":                                            "[{[1]  2 }]",
	"Last Executed Input\nn =\n1\nCode | Go\nfunc f() {}":                                                        "[{1  }]",
	"Wrong Answer\n3/9 cases passed (N/A)\nTestcase\n[4,4]\n8\nAnswer\n[0,0]\nExpected Answer\n[0,1]":            "[{[4,4] 8  [0,1] }]",
	"  ✘ Wrong Answer\n  ✘ Testcase: '[4,4]\\n8'\n  ✘ Answer: [0,0]\n  ✘ Expected Answer: [0,1]\n  ✘ Stdout: ''": "[{[4,4] 8  [0,1] }]",
	`Testcase: '"a\\nb"\n"\'"'` + "\nExpected Answer: 1\nStdout:\nInput: 7\nExpected: 9":                         `[{"a\u000ab" "'"  1 }]`,
	"YOUR INPUT [1]\noutput 0\nexpected 2":                                                                       "[{[1]  2 }]",
	"测试用例\n测试结果\n解答错误\n执行用时: 0 ms\nCase 1\n输入\nn =\n1\n输出\n0\n预期：\n2\n贡献测试用例":                                    "[{1  2 }]",
	"解答失败:\n\t测试用例:[1]\n\t2\n\t测试结果:0\n\t期望结果:3\n\tstdout:":                                                      "[{[1] 2  3 }]",
	"Testcase\nTest Result\nWrong Answer\nInput\ncode =\n[1]\ninput =\n2\nExpected\n3":                           "[{[1] 2  3 }]",
	"Input\n1\nStdout\nx\nExpected\n2\nCode\nGo\n// Input: 7\nExpected\n9":                                       "[{1  2 }]",
	"最后执行的输入\nn =\n1\n预期结果\n2":                                                                                   "[{1  2 }]",
	"Last executed input:\nOpen Testcase\n[1]\nCode\nGo\nInput: 7\nOutput: 8":                                    "[{[1]  }]",
	"Wrong Answer\n12 / 40 testcases passed\nnums =\n[1]\nOutput\n0\nExpected\n2":                                "[{[1]  2 }]",
	"[1]\n2\nOutput\n0": "[{[1] 2  }]",

	"Last testcase\n[1]\n2": "[{[1] 2  }]",
	"Testcase: 1\nExpected Answer: 2\nStdout:\nExpected: 9\nInput: 7": "[{1  2 }]",

	// Node escapes a Testcase, and nothing else.
	`✘ Testcase: ["/\\\\","\\\\/"]` + "\n✘ Answer: 1\n" + `✘ Expected Answer: "\\"`: `[{["/\\","\\/"]  "\\" }]`,
	"Testcase\n" + `"a\\"None\\""` + "\n" + `"it\'s \\\\"` + "\nExpected Answer\n1": `[{"a\"None\"" "it's \\"  1 }]`,
	"Testcase: \"a\\\r\nOutput: 2\"\r\n' +\r\n  '-3\r\nExpected Answer: 1":          `[{"a\u000aOutput: 2" -3  1 }]`,
	"Testcase: \"a\\\\\\\nb\"\nExpected Answer: 1":                                  `[{"a\\nb"  1 }]`,
	"testcase: `\"it's\"\\n1`\nexpected_answer: 1":                                  `[{"it's" 1  1 }]`,
	`Your input: "\\\\"` + "\nExpected Answer: 1":                                   `[{"\\\\"  1 }]`,
	"Last Executed Input\nUse Testcase\n" + `"\\\\"`:                                `[{"\\\\"  }]`,
	"Testcase\ns =\n" + `"\\\\"`:                                                    `[{"\\\\"  }]`,

	// Single quotes stand around all the values after any label of a panel's input, and around a string on a page.
	`Last testcase: '"abc"'`:                          `[{"abc"  }]`,
	`Your Input: '[4,4]\n8'` + "\nExpected Answer: 1": "[{[4,4] 8  1 }]",
	`测试用例:'"a\\nb"\n1'`:                               `[{"a\u000ab" 1  }]`,
	`Wrong Answer: testcase:'3' Output:4 Expected:6`:  "[{3  6 }]",
	"Input: '3'\nOutput: 6":                           `[{"3"  6 }]`,

	// Node breaks a long Testcase into lines, and cuts off a very long one.
	"Testcase\n[230,92]\n' +\n  '542\nExpected Answer\n[0,1]":                   "[{[230,92] 542  [0,1] }]",
	"✘ Testcase: [1]\r\n' +\r\n  '2\r\n' +\r\n  '3\r\n✘ Expected Answer: 4":     "[{[1] 2 3  4 }]",
	"Testcase: [\"C\",\"get\"]\n' +\n  '[[1],[]]\nExpected Answer: [null,1]":    `[{["C","get"] [[1],[]]  [null,1] }]`,
	"Testcase: \"it's ' + '\"\n` +\n  '\"b\"\nExpected Answer: 1":               `[{"it's ' + '" "b"  1 }]`,
	"testcase: '[230,92]\\n' +\n  '542'\nexpected_answer: 1":                    "[{[230,92] 542  1 }]",
	"Testcase: [230,9'... 2003 more character\nExpected Answer: 1":              "[{the plug-in has cut*}]",
	"Testcase: [230,92]\n' +\n  '54'... 1 more characte\nExpected Answer: 1":    "[{the plug-in has cut*}]",
	"testcase: '[230,92]\\n' +\n  '54'... 1 more character\nexpected_answer: 1": "[{the plug-in has cut*}]",
	`Your Input: '[1,2]\n54'... 1 more character` + "\nExpected Answer: 1":      "[{the plug-in has cut*}]",
	"Testcase: \"aaaa'... 123 more character\nExpected Answer: 1":               "[{the plug-in has cut*}]",
	"Testcase: \"... 123 more characters\"\nExpected Answer: 1":                 `[{"... 123 more characters"  1 }]`,
	"Testcase: \"aaaa\nExpected Answer: 1":                                      "[{the input: want a string that is closed*}]",

	// The panel of a wrong answer.
	"Wrong Answer\nOutput\n0\nExpected\n2": "[]",
	"Wrong Answer\n12 / 40 testcases passed\nInput\nnums =\n[-3,-2]\n\nUse Testcase\nOutput\n0\nExpected\n-2": "[{[-3,-2]  -2 }]",
	"Input:\r\n[1]\r\nStdout:\r\nx\r\nOutput:\r\n0\r\nExpected:\r\n-2©leetcode":                               "[{[1]  -2 }]",
	"解答错误\n输入\nn =\n1\n添加到测试用例\n标准输出\n2\n输出：\n3\n预期结果：\n4":                                                    "[{1  4 }]",
	"Wrong Answer\rInput\r1\rOutput\r0\rExpected\r2":                                                          "[{1  2 }]",
	"Input\nUse Testcase\n1\nOutput\n[1,2,...\nView more\nExpected\n[]":                                       "[{1  [] }]",
	"Input\n1\nOutput\nExpected\n2\nInput\n3\nOutput\n\"a Note: b\"\nExpected\n4":                             "[{1  2 } {3  4 }]",
	"Input\n1\nStdout\nit's [\"\nInput: 7\nOutput: 8\nExpected: 9\nOutput\nOutput\n0\nExpected\n2\n" +
		"Input\n3\nStdout\nExpected: 9\nOutput\n0\nExpected\n4": "[{1  2 } {3  4 }]",
	"Input\n1\nUse Testcase\nOutput\n0":                     "[{1  }]",
	"Input\n1\nStdout\nInput: 7\nOutput\n0":                 "[{1  }]",
	"Input\n1\nStdout\nOutput: 8\nExpected: 9":              "[{1  }]",
	"Input: 1\nStdout: x\nExpected: 9\nOutput: 0":           "[{1  }]",
	"Input\n1\nStdout\nWrong Answer\nInput\n2\nExpected\n3": "[{1  } {2  3 }]",
	"Input\n1\nUse Testcase":                                "[{1  }]",

	// The panel of a crash or a TLE.
	"Runtime Error\npanic: it's [3]\nLast Executed Input\nUse Testcase\nnums =\n[1, 2]\nk =\n3\n©leetcode": "[{[1,2] 3  }]",
	"超出时间限制\n最后执行的输入：\n添加到测试用例\nn =\n1":                                                                    "[{1  }]",
	"Last Executed Input\nUse Testcase\n[1,2,...\nView more":                                               "[{the input: *}]",
	"Last Executed Input\nUse Testcase":                                                                    "[]",
}

func TestExamples(t *testing.T) {
	for page, want := range pages {
		var described []string
		for _, example := range Examples(page) {
			if err := cmp.Or(example.Err, example.OutputErr); err != nil {
				described = append(described, fmt.Sprint("{", err, "}"))
			} else {
				described = append(described, "{"+example.Input+" "+example.Output+"}")
			}
		}
		got := strings.ReplaceAll(fmt.Sprint(described), "\n", " ")
		if !regexp.MustCompile("^" + strings.ReplaceAll(regexp.QuoteMeta(want), `\*`, "[^}]*") + "$").MatchString(got) {
			t.Errorf("%q: got %s, want %s", page, got, want)
		}
	}
}

func TestAnyReorderingOfARightAnswerPasses(t *testing.T) {
	random := rand.New(rand.NewSource(1))
	s, _ := signature(t, "C", "type C struct{}; func Constructor() C; func (C) Get() [][]float64")
	calls, _ := s.Bind(`["C","get"] [[],[]]`, "")
	near := strings.Fields("1 1.0 1.000006 1.000012 1.000018 1.000024 2 10 9")
	for _, c := range []struct {
		typ     *Type
		around  string
		scalars []string
	}{
		{typeNamed("[][]float64"), "%s", near},
		{calls.Answer, "[null,%s]", near},
		{Any, "%s", append(strings.Fields(`"a" true null [] [1] -1`), near...)},
		{typeNamed("[][]string"), "%s", strings.Fields(`"" "," "]" "\"" "1" "1.0"`)},
		{typeNamed("[][]int64"), "%s", strings.Fields("9007199254740993 9007199254740992 -1 10 9")},
	} {
		for round := range 200 {
			rows := make([][]string, random.Intn(9))
			for i := range rows {
				for range random.Intn(4) {
					rows[i] = append(rows[i], c.scalars[random.Intn(len(c.scalars))])
				}
			}
			order := []compare.Order{compare.AnyOrder, compare.AnyNestedOrder}[round%2]
			shuffled := func() string {
				var texts []string
				for _, i := range random.Perm(len(rows)) {
					if row := rows[i]; order == compare.AnyNestedOrder {
						random.Shuffle(len(row), func(a, b int) { row[a], row[b] = row[b], row[a] })
					}
					texts = append(texts, "["+strings.Join(rows[i], ",")+"]")
				}
				return fmt.Sprintf(c.around, "["+strings.Join(texts, ",")+"]")
			}
			a, b := shuffled(), shuffled()
			if got := c.typ.Difference(a, b, Rule{Order: order, Tolerance: compare.Within(DefaultTolerance)}); got != "" {
				t.Fatalf("%s against %s, %s: %s", a, b, order, got)
			}
		}
	}
}

// FuzzCanonical holds the parser to the standard library's reading of JSON.
func FuzzCanonical(f *testing.F) {
	f.Add(`[1, -2.5e3, "a\u0041\n", [true, null, []]]`)
	f.Fuzz(func(t *testing.T, text string) {
		got, err := Any.Canonical(text)
		if err != nil {
			return
		}
		if again, err := Any.Canonical(got); again != got {
			t.Fatalf("%q is not canonical: %q, %v", got, again, err)
		}
		if got[0] == '[' && "["+strings.Join(items(got), ",")+"]" != got {
			t.Fatalf("%q splits into %q", got, items(got))
		}
		var want, value any
		if err := json.Unmarshal([]byte(got), &value); err != nil {
			t.Fatalf("%q is not JSON: %v", got, err)
		}
		if utf8.ValidString(text) && json.Unmarshal([]byte(text), &want) == nil && !reflect.DeepEqual(value, want) {
			t.Fatalf("got %v, want %v", value, want)
		}
	})
}

func FuzzExamples(f *testing.F) {
	for page := range pages {
		f.Add(page)
	}
	function, _ := signature(f, "f", "func f(t, u *TreeNode, s []string) int")
	object, _ := signature(f, "C", class)
	f.Fuzz(func(t *testing.T, page string) {
		function.Bind(page, page) // these must not panic
		object.Bind(page, page)
		for _, example := range Examples(page) {
			again := Examples("Input:\n" + example.Input + "Output:\n" + example.Output)
			isUsable := example.Output != "" && example.Err == nil && example.OutputErr == nil
			if isUsable && (len(again) != 1 || again[0] != example) {
				t.Fatalf("%q reads back as %q", example, again)
			}
		}
	})
}

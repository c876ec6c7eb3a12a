//go:build unix

package e2e

import (
	"strings"
	"testing"
)

// The tests here are of the helpers that new --stress writes from a function's signature.

// signatureDesk has a problem with this solution, and its generator as new writes it, ready to run.
func signatureDesk(t *testing.T, solution string) *desk {
	d := newDesk(t, files{"main.go": solution, "problem.json": `{"function": "f", "time": "10s"}`, "go.mod": "module mine\ngo 1.22\n"})
	d.start("new", ".", "--stress").wait(0)
	d.start("stress").wait(2, "the generator is not written yet")
	d.write(files{"gen/main.go": example(d.read("gen/main.go"))})
	return d
}

func TestEveryInputOfAGeneratorFitsItsSignature(t *testing.T) {
	for name, parameters := range map[string]string{
		"every type": "a int, b int32, c int64, d uint32, e float64, g bool, h byte, s string, l *ListNode, t *TreeNode, " +
			"as []int, bs []byte, ss []string, ls []*ListNode, ts []*TreeNode, cells [][]byte, rows [][]float64, deep [][][]int64",
		"names of the template": "values []int, grid [][]byte, out string, draw, drawList, printArguments, fail, fmt, _, _ int, " +
			"TreeNode, len, valuesOf, int64 bool, t *TreeNode, n []int64",
		"no names": "int, []int",
	} {
		t.Run(name, func(t *testing.T) {
			d := signatureDesk(t, "func f("+parameters+") int { return 0 }")
			d.start("stress", "--no-brute", "--runs", "60").wait(0, "no failure in 60 inputs").lacks("note")
			d.start("stress").wait(2, "the brute force is not written yet")
			d.program = "go"
			d.start("vet", "./gen", "./brute").wait(0)
		})
	}
}

func TestTheBruteForceOfAFunctionInPlaceIsNoAnswer(t *testing.T) {
	d := signatureDesk(t, "func f(nums []int, k int) {\n}")
	if !strings.Contains(d.read("gen/main.go"), "\tk := draw(1, 10)\n") || !strings.Contains(d.read("brute/main.go"), "func f(nums []int, k int) {") {
		t.Errorf("the helpers are\n%s\n%s", d.read("gen/main.go"), d.read("brute/main.go"))
	}
	d.start("stress").wait(2, "the brute force is not written yet")
}

func TestAFindOfASignaturesGeneratorShrinks(t *testing.T) {
	for name, c := range map[string]struct{ solution, smallest string }{
		"a tree": {`func f(t *TreeNode) int {
			if t == nil { return 0 }
			if t.Val == 7 && t.Left != nil && t.Left.Val == 3 { panic(0) }
			return f(t.Left) + f(t.Right) }`, "[7,3]\n"},
		"a grid": {`func f(k int, g [][]byte) int {
			for i := range g { for j := range g[i] {
				if len(g[i]) != len(g[0]) { return 0 }
				if i > 0 && g[i][j] == 'c' && g[i-1][j] == 'b' { panic(0) } } }
			return 0 }`, "1\n" + `[["b"],["c"]]` + "\n"},
		"a list between two others": {`func f(a []int, s string, b []int) int {
			if strings.Contains(s, "cb") && slices.Contains(b, 9) { panic(0) }
			return 0 }`, "[1]\n\"cb\"\n[9]\n"},
	} {
		t.Run(name, func(t *testing.T) {
			d := signatureDesk(t, c.solution)
			found := d.start("stress", "--no-brute", "--seed", "1", "--runs", "5000", "--shrink-for", "1h", "--json").wait(1).document()
			if found.Input != c.smallest {
				t.Errorf("it shrank to %q, want %q", found.Input, c.smallest)
			}
		})
	}
}

func TestTheHelpersOfAClassBuildAndFit(t *testing.T) {
	d := signatureDesk(t, `type f struct{}
		func Constructor(t *TreeNode, addCall []int) *f { return new(f) }
		func (f) Clear() {}
		func (f) Every(a byte, b []byte, c [][]string, d float64, l *ListNode, printCalls bool) []int { return nil }
		func (f) Helper(m map[int]int) {}`)
	d.start("stress", "--no-brute", "--runs", "60").wait(0, "no failure in 60 inputs").lacks("note")
	d.start("stress").wait(2, "the brute force is not written yet")
	d.program = "go"
	d.start("vet", "./gen", "./brute").wait(0)
}

func TestAClassWithNoMethodToCallGetsNeitherHelper(t *testing.T) {
	const codec = "type Codec struct{}\nfunc Constructor() Codec { return Codec{} }\nfunc (*Codec) serialize(t *TreeNode) string { return `` }"
	d := newDesk(t, files{"main.go": codec, "problem.json": `{"function": "Codec"}`})
	if d.start("new", ".", "--stress").wait(2, "Codec has no exported method"); d.exists("gen") || d.exists("brute") {
		t.Error("a helper was written")
	}
}

func TestABruteForcesCrashMayBeTheInputsFault(t *testing.T) {
	const rules = "may break the statement's rules"
	d := newDesk(t, files{"problem.json": "{}", "gen": script("print=1"), "crashes": script("exit=3"), "grows": script("touch=1200")})
	d.start(hunt("--cmd", "cat", "--brute", "crashes")...).wait(2, rules)
	d.start(hunt("--cmd", "cat", "--brute", "grows", "-j", "1")...).wait(2, "lower the generator's sizes").lacks(rules)
	d.start(hunt("--cmd", "cat", "--gen", "crashes")...).wait(2, "the generator").lacks(rules)
	d.write(files{"brute/main.go": goPrinting("[]int{}[0]")})
	d.stdin = "1"
	d.start("add", "--brute").wait(2, "the brute force").lacks(rules)
}

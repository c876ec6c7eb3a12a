package trace

import (
	"fmt"
	"strings"
	"testing"

	"judgekit/judge/internal/lang"
	"judgekit/judge/internal/lang/source"
)

func TestOnlyTheStacksOwnOverflowCounts(t *testing.T) {
	for headline, want := range map[string]bool{
		"fatal error: stack overflow": true, "stack-overflow": true, `Exception in thread "main" java.lang.StackOverflowError`: true,
		"heap-buffer-overflow": false, "stack-buffer-overflow": false, "signed integer overflow: 1 + 2147483647": false,
		"attempt to add with overflow": false, "panic: stack overflow": false, "OverflowError: math range error": false,
	} {
		if got := (Trace{Headline: headline}).IsStackOverflow(); got != want {
			t.Errorf("%s: got %v", headline, got)
		}
	}
}

// The end-to-end tests read the real runtimes' reports. These are cut down from such.
func TestRead(t *testing.T) {
	goFrames := strings.Repeat("main.f(0x1)\n\ta:3 +0x1d\n", 30)
	const printedStack = "  File \"a\", line 2, in <module>\n    two\nmine\n"
	for name, c := range map[string]struct {
		language                        lang.Language
		stderr, before, headline, lines string
	}{
		"Go": {lang.Go, "mine\npanic: boom\n\ngoroutine 1 [running]:\nsort.Slice()\n\t/go/src/sort/slice.go:2 +0x1\n" + goFrames + "main.main()\n\ta:2 +0x5\n",
			"mine\n", "panic: boom", "a:3×30 a:2×1"},
		"an empty loop in Go": {lang.Go, "SIGQUIT: quit\n\nmain.spin()\n\ta:1 fp=0x1\n", "", "", "a:5×1"},
		"Python": {lang.Python, "Traceback (most recent call last):\n  File \"a\", line 2, in <module>\n  File \"a\", line 3, in f\n  File \"/usr/lib/python3/json.py\", line 1\nValueError: x\n",
			"", "ValueError: x", "a:3×1 a:2×1"},
		"Python, after a printed stack": {lang.Python, printedStack + "Traceback (most recent call last):\n  File \"a\", line 3, in f\nValueError: x\n",
			printedStack, "ValueError: x", "a:3×1"},
		"Python, with no heading": {lang.Python, "ut off\n  File \"a\", line 3, in f\nMemoryError\n", "ut off\n", "MemoryError", "a:3×1"},
		"Python, with no heading and any name": {lang.Python, strings.Repeat("  File \"a\", line 3, in f\n    three\n  File \"a\", line 2, in g\n", 70) + "Found\n",
			"", "Found", "a:2×70 a:3×70"},
		"Python, with no crash": {lang.Python, printedStack + "KeyError avoided\n", printedStack + "KeyError avoided\n", "KeyError avoided", ""},
		"Python, stopped":       {lang.Python, "Fatal Python error: Aborted\n  File \"a\", line 3 in f\n  File \"a\", line 2 in <module>\n", "", "", "a:3×1 a:2×1"},
		"Java, with a cause": {lang.Java, "Exception in thread \"main\" X\n\tat A.main(a:2)\nCaused by: Y\n\tat java.base/java.lang.Integer.parseInt(Integer.java:1)\n\tat A.f(a:3)\n",
			"", "Exception in thread \"main\" X", "a:3×1"},
		"Java, with CRLF": {lang.Java, "Exception in thread \"main\" X\r\n\tat A.main(a:2)\r\n", "", "Exception in thread \"main\" X", "a:2×1"},
		"Rust":            {lang.Rust, "thread 'main' panicked at a:2:5:\nindex out of bounds\n", "", "index out of bounds", "a:2×1"},
		"a line too far":  {lang.Go, "panic: x\n\ta:99\n", "", "panic: x", ""},
		"any other crash": {lang.None, "x\nTypeError: y\n", "x\nTypeError: y\n", "TypeError: y", ""},
	} {
		file := source.File{Name: "a", Text: []byte("package main\ntwo\nthree\nfunc spin() {\nfor {\n}\n}\n")}
		got := Sources{Language: c.language, Library: "/go/src/", Files: map[string]source.File{"a": file}}.Read(c.stderr)
		var lines []string
		for _, line := range got.Lines {
			lines = append(lines, fmt.Sprint(line, "×", line.Calls))
		}
		_, recurses := got.Recursion()
		isRecursion := name == "Go" || name == "Python, with no heading and any name"
		if got.Before != c.before || got.Headline != c.headline || strings.Join(lines, " ") != c.lines || recurses != isRecursion {
			t.Errorf("%s: got %q, %q and %s", name, got.Before, got.Headline, lines)
		}
	}
}

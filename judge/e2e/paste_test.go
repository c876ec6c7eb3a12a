//go:build unix

package e2e

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"judgekit/scripts/testkit"
)

func (d *desk) refusesPaste(args string, fragments ...string) {
	d.Helper()
	if out := d.start(strings.Fields("paste "+args)...).wait(1, fragments...).stdout.String(); out != "" {
		d.Errorf("stdout holds %q", out)
	}
}

func TestPasteTheKit(t *testing.T) {
	d := newDesk(t, nil)
	for _, args := range [][]string{{"cannon"}, {"goterritory"}, {"rook", "--whole"}} {
		dir := filepath.Join(kitRoot, args[0])
		want, _ := os.ReadFile(filepath.Join(dir, "main.go"))
		if got := d.start(append([]string{"paste", dir, "--go", "1.12"}, args[1:]...)...).wait(0).stdout.String(); got != string(want) {
			t.Errorf("%s: stdout is not main.go", dir)
		}
	}
}

func TestPasteNamesWhatIsTooNew(t *testing.T) {
	d := newDesk(t, oneCase)
	d.write(files{"main.go": `package main

import (
	"bufio"
	. "io"
	m "math"
	"os"
	"os/exec"
	"slices"
	"sync/atomic"
)

type writer struct{ *bufio.Writer }

func main() {
	_ = m.MaxInt
	_, _ = ReadAll(os.Stdin)
	_ = writer{bufio.NewWriter(os.Stdout)}.AvailableBuffer()
	_ = exec.Cmd{WaitDelay: 0}
	_ = new(atomic.Pointer[int]).Load()
	_ = slices.Contains[[]int]
	var _ any = min(1, 2)
	os.Stdout.WriteString("1")
}
`})
	d.start("paste", "--go", "1.21").wait(0)
	d.refusesPaste("--go 1.14", "main.go:22: predeclared any requires go1.18", "min requires go1.21")
	if !testkit.HasAPILists() {
		t.Skip("this Go has no api lists, which tell when each library name was added")
	}
	d.refusesPaste("--go 1.14", "main.go:9: slices requires go1.21", "main.go:16: math.MaxInt requires go1.17",
		"main.go:17: io.ReadAll requires go1.16", "main.go:18: bufio.Writer.AvailableBuffer requires go1.18",
		"main.go:19: os/exec.Cmd.WaitDelay requires go1.20", "main.go:20: sync/atomic.Pointer.Load requires go1.19")
	d.write(files{"main.go": "package main\nimport (\"fmt\"; \"math\"; \"slices\")\nfunc main() { fmt.Println(slices.Min([]int{math.MaxInt, 1})) }"})
	d.refusesPaste("--go 1.14", "test . --go 1.21 --remember")
}

func TestPasteChecks(t *testing.T) {
	d := newDesk(t, oneCase)
	d.write(files{
		"main.go": goPrinting("1"), "wrong.go": goPrinting("2"), "split.go": goPrinting("one"), "one.go": "package main\nconst one = 1",
		"foreign.go": "package main\nimport _ \"example.com/x\"\nfunc main() {}",
	})
	d.refusesPaste("--solution wrong.go", "WA")
	d.start("paste", "--solution", "split.go").wait(0, "const one = 1")
	if got := d.start("paste", "--solution", "wrong.go", "--force").wait(1, "--force").stdout.String(); got != goPrinting("2") {
		t.Errorf("--force printed %q", got)
	}
	d.start("paste", "--force", "--checker", "missing").wait(2, "--force", goPrinting("1"))
	d.refusesPaste("--solution foreign.go", "foreign.go:2:", "example.com/x")
	d.write(files{"problem.json": `{"sourceLimit": "10B"}`})
	d.refusesPaste("", "over the sourceLimit of 10 bytes")
	d.write(files{"problem.json": `{"function": "solve"}`})
	d.refusesPaste("", "no function or class solve")
}

func TestPasteWithoutAPILists(t *testing.T) {
	d := newDesk(t, oneCase)
	d.write(files{"main.go": goPrinting("1"), "bin/go": "#!/bin/sh\n[ \"$*\" != 'env GOROOT' ] || { echo \"$BARE\"; exit; }\nexec '" + d.need("go") + "' \"$@\"\n"})
	d.program = "sh"
	d.start("-c", `mkdir bare && ln -s "$(go env GOROOT)/src" bare/src`).wait(0)
	d.setenv("BARE="+d.path("bare"), "PATH="+d.path("bin")+":"+filepath.Dir(judgeProgram(t))+":"+os.Getenv("PATH"))
	d.start("-c", "judge paste --go 1.14").wait(0, "could not check library names")
}

func TestPasteAnotherLanguageAsItIs(t *testing.T) {
	d := newDesk(t, oneCase)
	d.need("python3")
	const source = "print(1)  # 一\r\n"
	d.write(files{"mine.py": source})
	if got := d.start("paste", "--solution", "mine.py").wait(0).stdout.String(); got != source {
		t.Errorf("got %q", got)
	}
}

func TestPasteExtractsAFunction(t *testing.T) {
	const needed = `const (
	zero = iota
	one
)

var (
	// table is filled by init.
	table [2]int // of two
)

func init() { fill() }

func fill() { table[one] = 1 }

// A queue is a heap.
type queue []int

func (q queue) Len() int { return len(q) }

func (q queue) Less(i, j int) bool { return q[i] < q[j] }

func (q queue) Swap(i, j int) { q[i], q[j] = q[j], q[i] }

func (q *queue) Push(x interface{}) { *q = append(*q, x.(int)) }

func (q *queue) Pop() interface{} { return nil }

func (q queue) top() int { return q[zero] }

/* solve is what the judge calls. */
func solve() int {
	unused := &queue{} // shadows the function
	heap.Push(unused, table[one])
	return interface{ top() int }(unused).top()
}
`
	d := newDesk(t, oneCase)
	d.write(files{"problem.json": `{"function": "solve"}`, "main.go": "package main\nimport (\"container/heap\"; \"fmt\"; \"os\")\n" +
		strings.Replace(needed, "var (", "var (\n\tout = os.Stdout", 1) + `
func (q queue) Dump() { fmt.Println(q) }
func unused() {}
func main() { _ = table; fmt.Fprintln(out, solve()) }
`})
	if got := d.start("paste").wait(0, "this use of table is not pasted").stdout.String(); got != needed {
		t.Errorf("got\n%s", got)
	}
	d.write(files{"main.go": "package main\nimport (m \"math\"; . \"strings\")\nfunc solve() int { return Count(\"\", \"\") * m.MaxInt8 }\nfunc main() { println(solve()) }"})
	d.write(files{"testdata/1.out": ""})
	d.start("paste").wait(0, `return strings.Count("", "") * math.MaxInt8`, "built but not run", "only built").lacks("import", "Ready")
}

func TestPasteCopies(t *testing.T) {
	d := newDesk(t, oneCase)
	d.write(files{"main.go": goPrinting("1"), "bin/xclip": "#!/bin/sh\nexec /bin/cat >clipboard\n"})
	d.must(os.Symlink(d.need("go"), d.path("bin/go")))
	d.setenv("PATH=" + d.path("bin"))
	if d.start("paste", "--copy").wait(0, "Copied"); d.read("clipboard") != goPrinting("1") {
		t.Errorf("the clipboard holds %q", d.read("clipboard"))
	}
	d.must(os.Remove(d.path("bin/xclip")))
	d.start("paste", "--copy").wait(2, "no clipboard program")
}

func TestPasteJudgesTheExtractedText(t *testing.T) {
	d := newDesk(t, files{"problem.json": `{"function": "solve"}`, "1.in": "0\n", "1.out": "7\n"})
	const start = "package main\nimport \"fmt\"\nvar table = make([]int, 1)\nfunc solve(i int) int { return table[i] }\n"
	d.write(files{"main.go": start + "func main() { table[0] = 7; fmt.Println(solve(0)) }"})
	d.refusesPaste("", "pasted-text.go", "expected 7, got 0")
	d.write(files{"main.go": start + "var _ = copy(table, []int{7})\nfunc main() { fmt.Println(solve(0)) }"})
	d.start("paste").wait(0, "var _ = copy").lacks("not run")
	d.write(files{"main.go": strings.Replace(start, "i int", "i uint8", 1) + "func main() { fmt.Println(7) }"})
	d.refusesPaste("", "nothing has run solve", "uint8", "Not ready")
	d.start("paste", "--force").wait(1, "func solve(i uint8)")
	d.write(files{"main.go": strings.Replace(start, "i int", "i uint8", 1) + "func via() int { return solve(0) }\nfunc main() { fmt.Println(7 + via()) }"})
	d.start("paste").wait(0, "built but not run", "uint8", "only built").lacks("Ready")
}

func TestPasteJudgesAFunctionOnTheCasesThatFit(t *testing.T) {
	d := newDesk(t, files{"problem.json": `{"function": "f"}`, "1.in": "[1]", "1.out": "7", "2.in": "plain rows", "2.out": "7"})
	const source = "package main\nimport \"fmt\"\nfunc f(a []int) int { return %d }\nfunc main() { fmt.Println(7) }"
	d.write(files{"main.go": fmt.Sprintf(source, 8)})
	d.refusesPaste("", "expected 7, got 8")
	d.write(files{"main.go": fmt.Sprintf(source, 7)})
	d.start("paste").wait(0, "case 2: the input does not fit", "Ready to paste: 33 bytes, which passed 1 of 2 cases.")
}

func TestPastePrintsWhatItJudgedDespiteASave(t *testing.T) {
	d := newDesk(t, oneCase)
	d.need("python3")
	source := fmt.Sprintf("open(%q, 'w').write('print(2)')\nprint(1)\n", d.path("main.py"))
	d.write(files{"main.py": source, "testdata/2.in": "", "testdata/2.out": "1"})
	if got := d.start("paste", "-j", "1").wait(0).stdout.String(); got != source || d.read("main.py") == source {
		t.Errorf("got %q", got)
	}
}

func TestPasteRefusesASecondFile(t *testing.T) {
	for compiler, c := range map[string]files{
		"python3": {"main.py": "def rare():\n    import second\nprint(1)", "second.py": ""},
		"rustc":   {"main.rs": `mod second; fn main() { println!("1"); }`, "second.rs": ""},
	} {
		t.Run(compiler, func(t *testing.T) {
			d := newDesk(t, oneCase)
			d.need(compiler)
			d.write(c)
			d.refusesPaste("", " needs ", "econd.")
			if compiler == "python3" {
				d.write(files{"main.py": "try:\n    import second\nexcept ImportError:\n    pass\nprint(1)"})
				d.start("paste").wait(0)
			}
		})
	}
}

func TestPasteRunsInAnEmptyFolder(t *testing.T) {
	d := newDesk(t, oneCase)
	d.need("python3")
	d.write(files{"lib/one.py": "n = 1", "data.txt": "1", "main.py": "import sys\nsys.path.append('lib')\nimport one\nprint(one.n)"})
	d.refusesPaste("", "No module named 'one'", "needs lib/one.py")
	d.write(files{"main.py": fmt.Sprintf("import sys\nsys.path.insert(0, %q)\nimport one\nprint(one.n)", filepath.Join(d.temp, "lib"))})
	testkit.Write(t, d.temp, files{"lib/one.py": "n = 1"})
	d.refusesPaste("", "needs ", "lib/one.py")
	d.write(files{"main.py": "print(open('data.txt').read())"})
	d.refusesPaste("", "No such file")
	d.write(files{"main.py": "import one\nprint(one.n)"})
	d.setenv("PYTHONPATH=lib") // which test follows, from the current folder
	d.refusesPaste("", "only with your own set-up")
}

func TestPasteNotesJavasNames(t *testing.T) {
	const body = " { public static void main(String[] a) { System.out.println(1); } }"
	d := newDesk(t, oneCase)
	d.need("javac")
	d.write(files{"Main.java": "package a.b; public class Solution" + body})
	d.start("paste").wait(0, "note: it has the line package a.b", "note: its class is Solution", "Ready")
	d.write(files{"Main.java": "class Main" + body})
	d.start("paste").wait(0).lacks("note")
}

func TestPasteAsksPythonWhereItsModulesAre(t *testing.T) {
	const addPaths = "import os, sys\nsys.path += [os.path.expanduser(p) for p in ('~/lib', '~/site-packages')]\n"
	for name, c := range map[string]struct {
		code   string
		status int
		says   string
	}{
		"own":                              {"import mine\nprint(1)", 1, "lib/mine.py, but the home judge takes one file"},
		"own, in a folder":                 {"from tree.node import n\nprint(1)", 1, "lib/tree, but"},
		"own, on no case's path":           {"def rare():\n    import mine\nprint(1)", 1, "lib/mine.py"},
		"own, with a hasty exit":           {"import mine\nprint(1, flush=True)\nos._exit(0)", 1, "lib/mine.py"},
		"own, with a usual name":           {"sys.path.reverse()\nimport queue\nprint(1)", 1, "lib/queue.py"},
		"own, beside a set":                {"import mine\nset = list = Exception = os = sys = exec = 0\nprint(1)", 1, "lib/mine.py"},
		"own, with other builtins":         {"import mine\n__builtins__.set = None\nprint(1)", 1, "lib/mine.py"},
		"own, unused, with other builtins": {"def rare():\n    import mine\n__builtins__.set = None\nprint(1)", 1, "lib/mine.py"},
		"own, found by __main__":           {"import __main__\nlib = sys.path.pop(-2)\nsys.path.append(__file__ and __main__.lib)\nimport mine\nprint(1)", 1, "lib/mine.py"},
		"installed":                        {"from sortedcontainers import SortedList\nprint(1)", 0, "note: sortedcontainers is installed here"},
		"optional, or standard":            {"try:\n    import mine, sortedcontainers\nexcept ImportError:\n    pass\nimport heapq, math, json.decoder\nprint(1)", 0, ""},
	} {
		t.Run(name, func(t *testing.T) {
			d := newDesk(t, oneCase)
			d.need("python3")
			home := testkit.Folder(t, files{
				"lib/mine.py": "", "lib/queue.py": "", "lib/tree/node.py": "n = 1",
				"site-packages/sortedcontainers/__init__.py": "SortedList = list",
			})
			d.setenv("HOME=" + home)
			d.write(files{"main.py": addPaths + c.code})
			if judge := d.start("paste").wait(c.status, c.says); c.says == "" {
				judge.lacks("note")
			}
		})
	}
}

func TestACaseThatChangesDuringTheCheckOfPythonsModules(t *testing.T) {
	d := newDesk(t, files{"sum.in": "", "sum.out": "1\n"})
	d.need("python3")
	// Its first run is the judging, and the second the check.
	const source = "import os\nran, case = %q, %q\nif os.path.exists(ran): open(case, 'w').write('2')\nopen(ran, 'w')\nprint(1)"
	d.write(files{"main.py": fmt.Sprintf(source, filepath.Join(t.TempDir(), "ran"), d.path("sum.out"))})
	d.start("paste").wait(2, "sum.out changed while it was judged").lacks("Ready")
}

func TestAPassByTheExtraTimeIsNoted(t *testing.T) {
	d := newDesk(t, oneCase)
	d.need("javac")
	d.write(files{"Main.java": "class Main { public static void main(String[] a) { System.out.println(1); } }", "gen": script("print=1")})
	const note = "passes only by the extra 500ms that Java gets"
	d.start("--time", "1ms").wait(0, "1ms + 500ms", "note: case 1 took", note)
	d.start("--time", "1ms", "--json").wait(0, `"timeLimitMs":501`, `"warnings":["note: case 1 took`)
	d.start("paste", "--time", "1ms").wait(0, note, "Ready")
	d.start(hunt("--time", "1ms", "--runs", "1")...).wait(0, note)
	d.start().wait(0).lacks("note")
}

func TestOneNoteNamesTheSetUpAndChance(t *testing.T) {
	d := newDesk(t, oneCase)
	d.need("python3")
	const source = "log = open(%q, 'a')\nlog.write('.')\nprint(2 if log.tell() == 1 else 1)"
	d.write(files{"main.py": fmt.Sprintf(source, d.path("log"))})
	if d.refusesPaste("", "only with your own set-up", "depends on chance"); d.read("log") != ".." {
		t.Errorf("it ran %d times, want once alone and once with the set-up", len(d.read("log")))
	}
	d.write(files{"main.py": "print(2)"})
	d.start("paste").wait(1, "WA").lacks("note")
}

func TestPasteSaysToSubmitTheTextOnlyWithAText(t *testing.T) {
	d := newDesk(t, oneCase)
	d.need("gcc")
	const note = "submit the text"
	d.write(files{"main.c": "#include <stdio.h>\nint main() { printf(\"%d\", ONLINE_JUDGE); }"})
	d.start("paste").wait(0, note)
	d.write(files{"testdata/1.out": "2"})
	d.start("paste").wait(1, "Not ready").lacks(note)
	d.start("paste", "--force").wait(1, note)
}

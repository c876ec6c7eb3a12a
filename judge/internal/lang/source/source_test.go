package source

import (
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"judgekit/scripts/testkit"
)

type files = testkit.Files

func TestWhatIsTakenFromSiblings(t *testing.T) {
	const main = "package main\nfunc main() { use() }\n"
	for name, c := range map[string]struct {
		solution string
		siblings files
		want     string // the words that are taken, or an error
	}{
		"nothing is lacking": {"func use() {}", files{"a.go": "package main\nfunc use() {}\nfunc init() {}"}, ""},
		"only what is needed": {"", files{
			"a.go": "package main\nimport (\"os\"; \"fmt\")\n// old\nfunc old() { os.Exit(1) }\n// new\nfunc use() { fmt.Print(n) } // too\nvar (\nm = 1\nn = 2\n)",
		}, `package main import ( "fmt") // new func use() { fmt.Print(n) } // too var ( n = 2 )`},
		"the solution's name wins":         {"const a = 5", files{"a.go": "package main\nconst (a = iota; b)\nfunc use() { _ = b }"}, "package main const (_ = iota; b) func use() { _ = b }"},
		"a whole program contributes none": {"", files{"a.go": "package main\nfunc use() {}\nfunc main(){}", "b_test.go": "package main\nfunc use() {}"}, ""},
		"a key of a map":                   {"func use() { _ = map[int]int{key: 1} }", files{"a.go": "const key = 1"}, "package main;const key = 1"},
		"methods of a taken type":          {"func use() { var _ T }", files{"a.go": "type T int", "b.go": "func (T) m() {}"}, "package main;type T int package main;func (T) m() {}"},
		"a split type":                     {"type T int\nfunc use() { T(1).m() }", files{"a.go": "func (T) m() {}"}, "package main;func (T) m() {}"},
		"an old attempt's methods":         {"type T int\nfunc use() { T(1).m() }", files{"a.go": "type T int\nfunc (T) m() {}"}, ""},
		"setup of a taken variable": {"func use() { _ = v }", files{"a.go": "var v, w int\nvar x int\nfunc init() { set() }\nfunc set() { v = 1 }\nfunc init() { x = 1 }"},
			"package main;var v, w int func init() { set() } func set() { v = 1 }"},
		"a field of a taken type":                {"func use() { _ = []edge{{w: 2}} }", files{"a.go": "var w int", "b.go": "var w int", "e.go": "type edge struct{ w int }"}, "package main;type edge struct{ w int }"},
		"a key of a taken map, named as a field": {"type T struct{ k int }\nfunc use() { _ = M{k: 1} }", files{"a.go": "type M map[int]int\nconst k = 1"}, "package main;type M map[int]int const k = 1"},
		"a field of a standard type":             {"func use() { _ = image.Point{X: 1} }", files{"a.go": "var X int", "b.go": "var X int"}, ""},
		"a dot import":                           {"func use() { _ = Max(1, Own) }", files{"a.go": "func Max() {}\nconst Own = 1"}, "package main; const Own = 1"},
		"a built-in name":                        {"func use() { min(1, 2) }", files{"a.go": "func min(a, b int) {}"}, ""},
		"an unneeded ruin":                       {"", files{"a.go": "func use() {}", "b.go": "func ruin( {"}, "package main;func use() {}"},
		"two that declare it":                    {"", files{"a.go": "func use() {}", "b.go": "func use() {}"}, "keep one"},
	} {
		imports := map[string]string{"a field of a standard type": `import "image"`, "a dot import": `import . "math"`}[name]
		c.siblings["main.go"] = strings.Replace(main, "\n", "\n"+imports+"\n", 1) + c.solution
		s, err := Read(filepath.Join(testkit.Folder(t, c.siblings), "main.go"), Options{})
		if err != nil {
			if c.want == "" || !strings.Contains(err.Error(), c.want) {
				t.Errorf("%s: %v", name, err)
			}
			continue
		}
		var words []string
		for _, file := range s.Go.Files[:len(s.Go.Files)-1] {
			words = append(words, strings.Fields(string(file.Text))...)
			if original := c.siblings[filepath.Base(file.Name)]; strings.Count(string(file.Text), "\n") != strings.Count(original, "\n") {
				t.Errorf("%s: the lines of %s have moved", name, file.Name)
			}
		}
		if got := strings.Join(words, " "); got != c.want {
			t.Errorf("%s:\ngot  %s\nwant %s", name, got, c.want)
		}
	}
}

func TestABareFunctionGetsOnlyTheImportsThatItLacks(t *testing.T) {
	const source = "import \"math/rand/v2\"\nvar list struct{ n int }\nfunc f(bits []int) int { sort.Ints(bits); return rand.N(list.n) }"
	s, err := FromText("a.go", []byte(source), Options{Function: "f", Alone: true})
	if want := `package main; import "sort";` + source; err != nil || string(s.Go.Files[0].Text) != want {
		t.Errorf("got %+v, %v", s.Go.Files, err)
	}
}

func TestALibraryMayHaveAnyName(t *testing.T) {
	dir := testkit.Folder(t, files{
		"go.mod": "module structs\n", "b.go": "var heap struct{ n int }", "linked/l.go": "package list\nfunc New() int { return 1 }",
		"a.go": "import \"structs/linked\"\nfunc f() int { return list.New() + bits.Len(1) + heap.n }",
	})
	s, err := Read(filepath.Join(dir, "a.go"), Options{Function: "f"})
	testkit.Must(t, err)
	if got := string(s.Go.Files[1].Text); !strings.HasPrefix(got, `package main; import "math/bits";import "structs`) || len(s.Go.Libraries) != 1 {
		t.Errorf("got the libraries %q, and %s", s.Go.Libraries, got)
	}
}

func TestIncludes(t *testing.T) {
	for main, c := range map[string]struct {
		files files
		want  string
	}{
		"m.py": {files{"m.py": "import a, p.b as b; from q import (c,\n d)\n", "q/c.py": "from . import e"}, "a.py p/b.py q/__init__.py q/d.py q/e.py"},
		"m.c":  {files{"m.c": "#include \"x/a.h\"\n#include <b.h>", "x/a.h": "#if __has_include(\"c.h\")"}, "x/c.h lib/b.h"},
		"m.rs": {files{"m.rs": `pub mod a; include!("b.txt");`, "a.rs": "mod c;"}, "a/c.rs a/mod.rs b.txt"},
	} {
		dir := testkit.Folder(t, c.files)
		got := Includes(filepath.Join(dir, main), []byte(c.files[main]), []string{filepath.Join(dir, "lib")})
		for _, want := range strings.Fields(c.want) {
			if !slices.Contains(got, filepath.Join(dir, want)) {
				t.Errorf("%s: no %s in %s", main, want, strings.ReplaceAll(fmt.Sprint(got), dir, ""))
			}
		}
	}
}

func TestAWholeProgramInAnotherLanguageIsNotTakenForBare(t *testing.T) {
	for name, source := range map[string]string{
		"a.py": "def f(): return 1\nprint(f())", "b.py": "def f(): return 1\nx = f(input())", "a.java": "class A { void main() { f(); } }",
	} {
		if _, err := FromText(name, []byte(source), Options{Function: "f"}); err != nil {
			t.Error(err)
		}
	}
}

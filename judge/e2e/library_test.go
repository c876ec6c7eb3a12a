//go:build unix

package e2e

import (
	"go/build"
	"os"
	"slices"
	"testing"
)

func libraryDesk(t *testing.T) *desk {
	return newDesk(t, files{
		"go.mod":             "module mine\ngo 1.22\n",
		"internal/ds/ds.go":  "package ds\n\n// At returns an item.\nfunc At(a []int, i int) int {\n\treturn a[i]\n}\n\nfunc Unused[T any]() {}\n",
		"p/problem.json":     `{"go": "1.14", "time": "10s"}`,
		"p/tests/1.in":       "",
		"p/tests/1.out":      "1\n",
		"p/main.go":          "package main\n\nimport (\n\t\"fmt\"\n\t\"mine/internal/ds\"\n)\n\nfunc solve() int { return ds.At(table, max(0, 0)) }\n\nfunc main() { fmt.Println(solve()) }\n",
		"p/old.go":           "package main\n\nimport \"os\"\n\nfunc solve() { os.Exit(1) }\n\nvar table []int\n\nfunc init() { table = []int{1} }\n",
		"p/util.go":          "package main\n\nfunc max(a, b int) int { return a }\n",
		"p/other_attempt.go": goPrinting("table") + "var table = 0\n",
	})
}

func TestLibrariesAndSiblings(t *testing.T) {
	d := libraryDesk(t)
	d.verdict("AC", "p")
	d.start("paste", "p").wait(0, "// At returns an item.", "pasted-text.go").lacks("Unused", "os.Exit", "mine/internal")

	d.write(files{"internal/ds/fast.s": ""})
	d.refusesPaste("p", "fast.s: assembly")
	d.must(os.Remove(d.path("internal/ds/fast.s")))

	d.edit("p/util.go", "package main\n\nfunc max(a, b int) int { return 5 }\n")
	d.start("p").wait(1, "at       internal/ds/ds.go:5  return a[i]", "from     p/main.go:8")
	d.edit("p/util.go", "package main\n\nfunc max(a, b int) int { return c }\n")
	d.start("p").wait(1, "CE", "p/util.go:3:33: undefined: c")
	d.edit("internal/ds/ds.go", "package ds\nfunc At() { x }\n")
	d.start("p").wait(1, "CE", "      internal/ds/ds.go:2:")
	d.checkNoTemporaryFile()
}

func TestWatchFollowsALibrary(t *testing.T) {
	d := libraryDesk(t)
	judge := d.start("p", "--watch")
	expect := judge.expectRun()
	expect("1 of 1 case passed")
	d.write(files{"internal/ds/ds.go": "package ds\nfunc At(a []int, i int) int { return a[i] + 1 }\n"})
	expect("1 WA")
	d.write(files{"p/old.go": "package main\nvar table = []int{0}\n"})
	expect("1 of 1 case passed")
	judge.interrupt()
}

func TestALibraryWithAGenericAlias(t *testing.T) {
	d := libraryDesk(t)
	if !slices.Contains(build.Default.ReleaseTags, "go1.24") {
		t.Skip("this Go is too old for generic aliases")
	}
	d.write(files{
		"go.mod":            "module mine\ngo 1.24\n",
		"internal/ds/ds.go": "package ds\n\ntype Set[T comparable] = map[T]bool\n",
		"p/main.go":         "package main\nimport (\"fmt\"; \"mine/internal/ds\")\nfunc main() { fmt.Println(len(ds.Set[int]{7: true})) }",
	})
	d.start("paste", "p", "--go", "1.24").wait(0, "type Set[T comparable] = map[T]bool")
}

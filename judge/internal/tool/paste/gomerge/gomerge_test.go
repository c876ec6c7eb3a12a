package gomerge

import (
	"cmp"
	"context"
	"flag"
	"fmt"
	"go/format"
	"math/rand"
	"path/filepath"
	"strings"
	"testing"

	"judgekit/judge/internal/lang/source"
	"judgekit/scripts/testkit"
)

var seeds = flag.Int("seeds", 2, "how many random programs to merge")

type files = testkit.Files

func write(t *testing.T, contents files) string {
	contents["go.mod"] = cmp.Or(contents["go.mod"], "module mine\ngo 1.22\n")
	return testkit.Folder(t, contents)
}

func goRun(t *testing.T, contents files) string {
	out, err := testkit.Go(write(t, contents), "run", "main.go").CombinedOutput()
	if err != nil {
		t.Fatalf("%v\n%s\n%s", err, out, contents["main.go"])
	}
	return string(out)
}

func merge(t *testing.T, contents files, homeGo string) (*Program, string) {
	s, err := source.Read(filepath.Join(write(t, contents), "main.go"), source.Options{})
	if err != nil {
		t.Fatal(err)
	}
	p, err := Load(context.Background(), s, homeGo, new(Remarks))
	if err != nil || !p.Keep("") {
		t.Fatal(err, p.Faults)
	}
	p.CheckVersion()
	merged, err := p.Text()
	if err != nil {
		t.Fatal(err)
	}
	return p, string(merged)
}

// checkSameMeaning runs a program and its merged file, which it returns.
func checkSameMeaning(t *testing.T, contents files) string {
	t.Parallel()
	_, merged := merge(t, contents, "")
	if want, got := goRun(t, contents), goRun(t, files{"main.go": merged}); got != want || want == "" {
		t.Errorf("the original prints\n%s\nbut the merged file\n%s\n%s", want, got, merged)
	}
	if formatted, _ := format.Source([]byte(merged)); string(formatted) != merged {
		t.Errorf("not formatted:\n%s", merged)
	}
	return merged
}

// library is a package that uses every feature that merging must mind. Its
// capital words stand for names, which are drawn from a few that clash with each
// other, with imports, with built-in names and with local variables.
const library = `package PACKAGE

import (
	ALIAS "fmt"
	. "sort"
	IMPORTS
)

const (
	_ = iota * NUMBER
	PRIVATE1
	PUBLIC1
)

var PRIVATE2 = PRIVATE3() + NUMBER
var table []int

func init() { table = append(table, PRIVATE2, INHERITED); ALIAS.Println("init NUMBER", table) }

func PRIVATE3() int { ALIAS.Println("variable NUMBER"); return PRIVATE1 + INHERITED }

type PUBLIC2[T any] struct{ item T; MEMBER1 int }

func (b PUBLIC2[T]) MEMBER2() int { return b.MEMBER1 + NUMBER }
func (b PUBLIC2[T]) String() string { return ALIAS.Sprint("box NUMBER ", b.item) }
func (b PUBLIC2[T]) Dropped() {}

type Shape interface{ MEMBER2() int }

type Outer struct {
	PUBLIC2[int]
	EMBEDDED
}

func Make() Outer { return Outer{PUBLIC2: PUBLIC2[int]{NUMBER, 1}} }

func Measure(s Shape) int { return s.MEMBER2() }

type order []int

func (o order) Len() int { return len(o) }
func (o order) Less(i, j int) bool { return o[i] > o[j] }
func (o order) Swap(i, j int) { o[i], o[j] = o[j], o[i] }

func Value() int {
	Sort(order(table))
	LOCAL := Make()
	return table[0] + PUBLIC1 + LOCAL.MEMBER1 + Measure(LOCAL) + LOCAL.PUBLIC2.item + max(INHERITED, NUMBER)
}

func dropped() {}
`

func randomProgram(seed int64) files {
	random := rand.New(rand.NewSource(seed))
	shuffled := func(names string) []string {
		all := strings.Fields(names)
		random.Shuffle(len(all), func(i, j int) { all[i], all[j] = all[j], all[i] })
		return all
	}
	contents := files{}
	var mainImports, mainUses []string
	var previous string
	for i, path := range shuffled("a/ds b/ds c/util d/fmt")[:3] {
		private, public := shuffled("fmt sort min sum n main print"), shuffled("Value2 Node Box Tree")
		members := shuffled("size n")
		imports, inherited, embedded := "", "0", ""
		if previous != "" && random.Intn(3) > 0 {
			imports, inherited, embedded = fmt.Sprintf("below %q", previous), "below.Value()", "*wrapped\n}\ntype wrapped struct{ below.Outer"
		}
		previous = "mine/" + path
		contents[path+"/lib.go"] = strings.NewReplacer(
			"PACKAGE", filepath.Base(path), "IMPORTS", imports, "INHERITED", inherited, "EMBEDDED", embedded,
			"NUMBER", fmt.Sprint(2+random.Intn(97)), "ALIAS", private[3], "LOCAL", private[4],
			"PRIVATE1", private[0], "PRIVATE2", private[1], "PRIVATE3", private[2],
			"PUBLIC1", public[0], "PUBLIC2", public[1], "MEMBER1", members[0], "MEMBER2", members[1],
		).Replace(library)
		mainImports = append(mainImports, fmt.Sprintf("p%d %q", i, previous))
		mainUses = append(mainUses, strings.NewReplacer("#", fmt.Sprint(i), "PUBLIC1", public[0], "PUBLIC2", public[1]).Replace(`
			var early# = p#.Value()
			type own# struct{ p#.Outer }
			func (own#) size() int { return -1 }
			func (own#) n() int { return -2 }
			func init() {
				PUBLIC1, Make := "local", 0
				o := own#{p#.Make()}
				fmt.Println(early#, PUBLIC1, Make, p#.PUBLIC1, p#.Measure(o), o.size(), o.n(), o.PUBLIC2, max(1, 2), min(1, 2))
			}`))
	}
	contents["main.go"] = fmt.Sprintf("package main\nimport (\n\"fmt\"\n%s\n)\nfunc max(a, b int) int { return -7 }\nfunc main() {}\n%s",
		strings.Join(mainImports, "\n"), strings.Join(mainUses, "\n"))
	return contents
}

func TestTheMergedFilePrintsWhatTheOriginalPrints(t *testing.T) {
	for seed := range int64(*seeds) {
		t.Run(fmt.Sprint(seed), func(t *testing.T) {
			if merged := checkSameMeaning(t, randomProgram(seed)); strings.Contains(merged, "ropped") {
				t.Errorf("unused code is kept:\n%s", merged)
			}
		})
	}
}

func TestTheMergedFileIsReadable(t *testing.T) {
	got := checkSameMeaning(t, files{
		"ds/ds.go": `//go:build !never

// Package ds is free to use.
package ds

import "errors"

// ErrUnused is not used.
var ErrUnused = errors.New("")

// Max returns the larger.
func Max(a, b int) int { return max(a, b) } // built in
`,
		"log/log.go": "package log\n\nvar _ = note()\n\nfunc note() int { println(1); return 0 }\n",
		"main.go": `// My solution.
package main

import (
	"fmt"

	"mine/ds"
	_ "mine/log"
)

// A loose remark.

func main() { fmt.Println(ds.Max(1, 2)) }

// The end.
`})
	const want = `// My solution.
package main

import "fmt"

// From log/log.go.

var _ = note()

func note() int { println(1); return 0 }

// From ds/ds.go.

// Package ds is free to use.

// Max returns the larger.
func Max(a, b int) int { return max(a, b) } // built in

// The solution.

// A loose remark.

func main() { fmt.Println(Max(1, 2)) }

// The end.
`
	if got != want {
		t.Errorf("got\n%s", got)
	}
}

func TestMethodsThatOnlyReflectionCallsAreKept(t *testing.T) {
	checkSameMeaning(t, files{
		"ds/ds.go": "package ds\ntype T int\nfunc (T) Hidden() {}\n",
		"main.go":  "package main\nimport (\"mine/ds\"; \"reflect\")\nfunc main() { println(reflect.TypeOf(ds.T(0)).NumMethod()) }",
	})
}

func TestALoopThatMayChangeItsMeaningIsNoted(t *testing.T) {
	library := `package ds
		type E struct{ W int; A [2]int; S []int; P *E }
		func (e *E) Self() *E { return e }
		func (e E) Copy() E { return e }
		func keep(...interface{}) {}
		func All(es []E, ps []*E) {
			for i := 0; i < 2; i++ { keep(&i) } // noted
			for _, e := range es { keep(&e.W) } // noted
			for _, e := range es { keep(&(e.A[1])) } // noted
			for _, e := range es { keep(e.A[:]) } // noted
			for _, e := range es { keep(e.Self()) } // noted
			for i := 0; i < 2; keep(func() int { return i }) { i++ } // noted
			for _, e := range es { keep(&e.S[0], e.S[:], &e.P.W, e.P.Self(), e.Copy()) }
			for i, p := range ps { keep(&p.W, p.Self(), &es[i]) }
			for f := func(n int) int { return n }; f(1) < 0; {}
		}`
	for _, homeGo := range []string{"1.20", "1.22"} {
		p, _ := merge(t, files{"ds/ds.go": library, "main.go": "package main\nimport \"mine/ds\"\nfunc main() { ds.All(nil, nil) }"}, homeGo)
		for i, line := range strings.Split(library, "\n") {
			want := homeGo == "1.20" && strings.HasSuffix(line, "noted")
			if got := strings.Contains(fmt.Sprint(p.Notes), fmt.Sprintf("ds.go:%d: this loop", i+1)); got != want {
				t.Errorf("Go %s: noted is %v for %s", homeGo, got, line)
			}
		}
	}
}

func TestWhatALibraryCannotGive(t *testing.T) {
	for want, library := range map[string]string{
		"ds.go:3: //go:embed":                 "import _ \"embed\"\n//go:embed ds.go\nvar s string\nfunc At() {}",
		"ds.go:3: slices.Max requires go1.21": "import \"slices\"\nfunc At() { slices.Max([]int{}) }",
	} {
		if !testkit.HasAPILists() && strings.Contains(want, "requires") {
			want = "could not check library names"
		}
		dir := write(t, files{"ds/ds.go": "package ds\n" + library, "main.go": "package main\nimport \"mine/ds\"\nfunc main() { ds.At() }"})
		s, err := source.Read(filepath.Join(dir, "main.go"), source.Options{})
		testkit.Must(t, err)
		p, err := Load(context.Background(), s, "1.14", new(Remarks))
		testkit.Must(t, err)
		p.Keep("")
		if p.CheckVersion(); !strings.Contains(fmt.Sprint(p.Remarks), want) {
			t.Errorf("got %q, want %s", p.Remarks, want)
		}
	}
}

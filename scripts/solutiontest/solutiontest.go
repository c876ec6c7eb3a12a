// Package solutiontest holds the checks that every problem's tests share. Its
// functions work on the problem in the current folder, with real processes.
package solutiontest

import (
	"context"
	"fmt"
	"math/rand"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"judgekit/scripts/planted"
	"judgekit/scripts/testkit"
)

// A Program is a built solution, brute force or generator.
type Program string

// An Outcome is all that a run shows.
type Outcome struct {
	Stdout, Stderr string
	Status         int
}

// Build compiles one file on its own, outside the module, as a judge does.
func Build(t testing.TB, source string) Program {
	t.Helper()
	dir := testkit.Folder(t, testkit.Files{"main.go": read(t, source)})
	return Program(testkit.Build(t, strings.ReplaceAll(source, "/", "-"), dir, "main.go"))
}

// Run feeds the program one input.
func (p Program) Run(t *testing.T, input string, args ...string) Outcome {
	t.Helper()
	ctx, cancel := context.WithTimeout(context.Background(), time.Minute)
	defer cancel()
	var stdout, stderr strings.Builder
	cmd := exec.CommandContext(ctx, string(p), args...)
	cmd.Stdin, cmd.Stdout, cmd.Stderr = strings.NewReader(input), &stdout, &stderr
	if err := cmd.Run(); cmd.ProcessState == nil || ctx.Err() != nil {
		t.Fatal(err)
	}
	return Outcome{stdout.String(), stderr.String(), cmd.ProcessState.ExitCode()}
}

// Answers checks that input gets exactly want, and nothing on stderr.
func (p Program) Answers(t *testing.T, input, want string) {
	t.Helper()
	if got := p.Run(t, input); got != (Outcome{Stdout: want}) {
		t.Errorf("input %.200q: got %+.200v, want %.200q", input, got, want)
	}
}

// Refuses checks that input gets one line on stderr with its place and cause.
func (p Program) Refuses(t *testing.T, input string, line int, cause string) {
	t.Helper()
	got := p.Run(t, input)
	want := fmt.Sprintf(`^line %d: .*%s.*\n$`, line, regexp.QuoteMeta(cause))
	if got.Status != 1 || got.Stdout != "" || !regexp.MustCompile(want).MatchString(got.Stderr) {
		t.Errorf("input %.200q: got %+v, want a refusal like %s", input, got, want)
	}
}

// ReadsAsSaved checks a clean input in the forms that people and judges save.
func (p Program) ReadsAsSaved(t *testing.T, input, want string) {
	t.Helper()
	bare := strings.TrimSuffix(input, "\n")
	for _, form := range []string{
		input, bare, "\ufeff" + input, "\ufeff\r\n" + input,
		strings.ReplaceAll(input, "\n", "\r\n"),
		strings.ReplaceAll(input, "\n", "\r"),
		strings.ReplaceAll(input, " ", "\t"),
		" \t" + strings.ReplaceAll(input, "\n", "\t \n  "),
		"\n" + strings.ReplaceAll(input, "\n", "\n\n \n"),
		bare + strings.Repeat(" ", 100_000) + "\n",
	} {
		p.Answers(t, form, want)
	}
	for _, debris := range []string{"\nthe end\n", "\n\n1 2\n", "\x00", "\x1a", " \x00\x1a\r\n", "\n\x1a", "\x00\nmore\n"} {
		got := p.Run(t, bare+debris)
		if got.Status != 0 || got.Stdout != want || !strings.Contains(got.Stderr, "warning") {
			t.Errorf("debris %.20q: got %+v, want %q and a warning", debris, got, want)
		}
	}
}

// A Case is one input from testdata with its expected output.
type Case struct{ Name, Input, Want string }

// Cases returns the cases that have an expected output.
func Cases(t testing.TB) []Case {
	t.Helper()
	answers, _ := filepath.Glob("testdata/*.out")
	if len(answers) == 0 {
		t.Fatal("testdata holds no case")
	}
	var cases []Case
	for _, answer := range answers {
		name := strings.TrimSuffix(answer, ".out")
		cases = append(cases, Case{name, read(t, name+".in"), read(t, answer)})
	}
	return cases
}

// CheckData checks that the solution and the brute force agree with every
// case and on generated inputs, all of which must be within the statement.
func CheckData(t *testing.T, withinStatement func(input string) bool) {
	solution, brute, gen := Build(t, "main.go"), Build(t, "brute/main.go"), Build(t, "gen/main.go")
	cases := Cases(t)
	if got := solution.Run(t, cases[0].Input+strings.Repeat("\x00", 17<<20)); got.Stdout != cases[0].Want || !strings.Contains(got.Stderr, "warning") {
		t.Errorf("debris longer than any line: got %+.200v", got)
	}
	stored := len(cases)
	random := rand.New(rand.NewSource(1))
	for i := range 32 {
		var draws strings.Builder
		for range min(i*i*i*i, 5000) { // few draws, to run out, then plenty
			fmt.Fprintln(&draws, random.Int63()>>random.Intn(63))
		}
		input := gen.Run(t, draws.String()).Stdout
		cases = append(cases, Case{fmt.Sprint("generated input ", i), input, brute.Run(t, input).Stdout})
	}
	for i, c := range cases {
		if !withinStatement(c.Input) {
			t.Errorf("%s is outside the statement: %.200q", c.Name, c.Input)
		}
		solution.Answers(t, c.Input, c.Want)
		if i < stored { // the others' answers are its own
			brute.Answers(t, c.Input, c.Want)
		}
	}
}

// CheckStrength checks that some case fails each of the problem's planted bugs.
// All the wrong solutions are packages of one program, since linking takes longest.
func CheckStrength(t *testing.T, problem string) {
	bugs := planted.Bugs[problem]
	module := testkit.Files{"go.mod": "module wrong\n"}
	var imports, calls string
	for i, bug := range bugs {
		wrong, err := bug.Plant(".")
		testkit.Must(t, err)
		name := fmt.Sprint("bug", i)
		module[name+"/wrong.go"] = strings.NewReplacer("package main", "package "+name, "func main(", "func Main(").Replace(wrong)
		imports += fmt.Sprintf("import %q\n", "wrong/"+name)
		calls += fmt.Sprintf("case %q: %s.Main()\n", bug.Name, name)
	}
	module["main.go"] = "package main\nimport \"os\"\n" + imports + "func main() { switch os.Args[1] {\n" + calls + "} }"
	all := Program(testkit.Build(t, "wrong", testkit.Folder(t, module)))
	cases := Cases(t)
	for _, bug := range bugs {
		fails := func(c Case) bool {
			got := all.Run(t, c.Input, bug.Name)
			return got.Status != 0 || got.Stdout != c.Want
		}
		if !slices.ContainsFunc(cases, fails) {
			t.Errorf("%s: every case passes", bug.Name)
		}
	}
}

// Fuzz checks that the solution gives any input either an answer of the right
// form or a one-line refusal with no output, and the same with CRLF.
func Fuzz(f *testing.F, answerForm string, seeds ...string) {
	for _, seed := range seeds {
		f.Add(seed)
	}
	solution := Build(f, "main.go")
	answer, refusal := regexp.MustCompile(answerForm), regexp.MustCompile(`^line [1-9]\d*: [^\x00-\x1f]+\n$`)
	f.Fuzz(func(t *testing.T, input string) {
		got := solution.Run(t, input)
		isAnswer := got.Status == 0 && answer.MatchString(got.Stdout)
		isRefusal := got.Status == 1 && got.Stdout == "" && refusal.MatchString(got.Stderr)
		if !isAnswer && !isRefusal {
			t.Fatalf("got %+v", got)
		}
		if crlf := solution.Run(t, strings.ReplaceAll(input, "\n", "\r\n")); crlf.Status != got.Status || crlf.Stdout != got.Stdout {
			t.Fatalf("LF gives %+v, but CRLF %+v", got, crlf)
		}
	})
}

// RandomBoard fills a board with characters picked from chars.
func RandomBoard(random *rand.Rand, rows, cols int, chars string) [][]byte {
	board := make([][]byte, rows)
	for r := range board {
		for range cols {
			board[r] = append(board[r], chars[random.Intn(len(chars))])
		}
	}
	return board
}

// Transpose swaps rows and columns. With reversing the rows, it makes every
// rotation and mirror image.
func Transpose(board [][]byte) [][]byte {
	turned := make([][]byte, len(board[0]))
	for _, row := range board {
		for c, char := range row {
			turned[c] = append(turned[c], char)
		}
	}
	return turned
}

func read(t testing.TB, path string) string {
	t.Helper()
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

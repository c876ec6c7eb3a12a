// Package solutiontest holds the checks that every problem's tests share. Its
// functions work on the problem in the current folder, with real processes.
package solutiontest

import (
	"bytes"
	"context"
	"fmt"
	"io"
	"math/rand"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"time"

	"judgekit/scripts/planted"
)

// A Program is a built solution, brute force or generator.
type Program string

// An Outcome is all that a run shows.
type Outcome struct {
	Stdout, Stderr string
	Status         int
}

// Build compiles one file on its own, outside the module, as a judge does.
func Build(t *testing.T, source string) Program {
	t.Helper()
	dir := t.TempDir()
	if err := os.WriteFile(filepath.Join(dir, "main.go"), []byte(read(t, source)), 0o666); err != nil {
		t.Fatal(err)
	}
	cmd := exec.Command("go", "build", "-o", "main.exe", "main.go")
	cmd.Dir = dir
	if out, err := cmd.CombinedOutput(); err != nil {
		t.Fatalf("building %s: %v\n%s", source, err, out)
	}
	return Program(filepath.Join(dir, "main.exe"))
}

// Run feeds the program one input.
func (p Program) Run(t *testing.T, input string) Outcome {
	t.Helper()
	ctx, cancel := context.WithTimeout(context.Background(), time.Minute)
	defer cancel()
	var stdout, stderr strings.Builder
	cmd := exec.CommandContext(ctx, string(p))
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
		strings.ReplaceAll(input, " ", "\t"),
		" \t" + strings.ReplaceAll(input, "\n", "\t \n  "),
		"\n" + strings.ReplaceAll(input, "\n", "\n\n \n"),
		bare + strings.Repeat(" ", 100_000) + "\n",
	} {
		p.Answers(t, form, want)
	}
	for _, debris := range []string{
		"\nthe end\n", "\n\n1 2\n", "\x00", "\x1a", " \x00\x1a\r\n", "\n\x1a", "\x00\nmore\n",
		"\n" + strings.Repeat("\x00", 17<<20),
	} {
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
	random := rand.New(rand.NewSource(1))
	for i := range 64 {
		var draws strings.Builder
		for range min(i*i*i, 5000) { // few draws, to run out, then plenty
			fmt.Fprintln(&draws, random.Int63()>>random.Intn(63))
		}
		input := gen.Run(t, draws.String()).Stdout
		cases = append(cases, Case{fmt.Sprint("generated input ", i), input, brute.Run(t, input).Stdout})
	}
	for _, c := range cases {
		if !withinStatement(c.Input) {
			t.Errorf("%s is outside the statement: %.200q", c.Name, c.Input)
		}
		solution.Answers(t, c.Input, c.Want)
		brute.Answers(t, c.Input, c.Want)
	}
}

// CheckStrength checks that some case fails each of the problem's planted bugs.
func CheckStrength(t *testing.T, problem string) {
	for _, bug := range planted.Bugs[problem] {
		t.Run(bug.Name, func(t *testing.T) {
			t.Parallel()
			source := filepath.Join(t.TempDir(), "wrong.go")
			if err := bug.Write(".", source); err != nil {
				t.Fatal(err)
			}
			wrong := Build(t, source)
			for _, c := range Cases(t) {
				if got := wrong.Run(t, c.Input); got.Status != 0 || got.Stdout != c.Want {
					return
				}
			}
			t.Error("every case passes")
		})
	}
}

// Fuzz checks that run gives any input either an answer of the right form or
// a one-line refusal with no output.
func Fuzz(f *testing.F, run func(io.Reader, io.Writer) error, answerForm string, seeds ...string) {
	for _, seed := range seeds {
		f.Add([]byte(seed))
	}
	answer, refusal := regexp.MustCompile(answerForm), regexp.MustCompile(`^line [1-9]\d*: [^\x00-\x1f]+$`)
	f.Fuzz(func(t *testing.T, input []byte) {
		var out, outCRLF bytes.Buffer
		err := run(bytes.NewReader(input), &out)
		if err == nil && !answer.Match(out.Bytes()) || err != nil && (out.Len() > 0 || !refusal.MatchString(err.Error())) {
			t.Fatalf("output %q, error %v", &out, err)
		}
		errCRLF := run(bytes.NewReader(bytes.ReplaceAll(input, []byte("\n"), []byte("\r\n"))), &outCRLF)
		if (err == nil) != (errCRLF == nil) || out.String() != outCRLF.String() {
			t.Fatalf("LF gives %q, %v; CRLF gives %q, %v", &out, err, &outCRLF, errCRLF)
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

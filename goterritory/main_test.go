package main

import (
	"bytes"
	"fmt"
	"math/rand"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	"judgekit/scripts/solutiontest"
	"judgekit/scripts/testkit"
)

const sample = "4\n..BW\n...B\n....\n....\n"

func TestMain(m *testing.M) { testkit.Main(m) }

func TestCasesAndGenerator(t *testing.T) {
	solutiontest.CheckData(t, func(input string) bool {
		n := strings.Count(input, "\n") - 1
		if n < 1 || n > 100 || !regexp.MustCompile(fmt.Sprintf(`^%d\n([BW.]{%d}\n)+$`, n, n)).MatchString(input) {
			return false
		}
		var board [][]byte
		for _, row := range strings.Fields(input)[1:] {
			board = append(board, []byte(row))
		}
		black, white := score(board)
		return black+white == n*n // no region is neutral
	})
}

func TestCasesCatchWrongSolutions(t *testing.T) { solutiontest.CheckStrength(t, "goterritory") }

func TestInputForms(t *testing.T) {
	solution := solutiontest.Build(t, "main.go")
	for _, form := range []string{sample, strings.ToLower(sample), "4\n. . B W\n. . . B\n. . . .\n. . . .\n"} {
		solution.ReadsAsSaved(t, form, "15 1\n")
	}
	solution.Answers(t, "2\n..\n..\n", "0 0\n")
	solution.Answers(t, "2\nB.\n.W\n", "1 1\n")
	empty := strings.Repeat(".", 2000) + "\n"
	solution.Answers(t, "2000\nW"+strings.Repeat(empty, 2000)[1:], "0 4000000\n")
}

func TestRefusals(t *testing.T) {
	solution := solutiontest.Build(t, "main.go")
	for _, c := range []struct {
		input string
		line  int
		cause string
	}{
		{"", 1, "ends before the board size"},
		{"\n0\n", 2, "from 1 to 2000"},
		{"-1\n", 1, "from 1 to 2000"},
		{"2001\n", 1, "from 1 to 2000"},
		{"99999999999999999999\n", 1, "from 1 to 2000"},
		{"2 2\nBB\nBB\n", 1, "too long"},
		{"2\nBB\n", 3, "ends before a row"},
		{"2\nBB\n\x1a", 3, "ends before a row"},
		{"2\nB\nBB\n", 2, "1 cells, want 2"},
		{"2\nBB\nBB.\n", 3, "3 cells, want 2"},
		{"2\nBB\nBB\x00x\n", 3, "stray character"},
		{"2\nBB\x00\nBB\n", 2, `stray "\x00"`},
		{"2\nB黑\nBB\n", 2, `stray character "黑"`},
		{"1\n" + strings.Repeat("B", 1<<24+1), 2, "too long"},
	} {
		solution.Refuses(t, c.input, c.line, c.cause)
	}
}

func TestTheReaderIsTheSameAsCannons(t *testing.T) {
	reader := func(path string) string {
		source, err := os.ReadFile(path)
		_, rest, found := strings.Cut(string(source), "// The rest reads")
		if err != nil || !found {
			t.Fatalf("no reader in %s: %v", path, err)
		}
		return rest
	}
	if reader("main.go") != reader("../cannon/main.go") {
		t.Error("the two copies differ")
	}
}

func TestTurningKeepsAndSwappingColoursSwapsTheScores(t *testing.T) {
	random := rand.New(rand.NewSource(1))
	swap := strings.NewReplacer("B", "W", "W", "B")
	for range 500 {
		n := 1 + random.Intn(9)
		board := solutiontest.RandomBoard(random, n, n, "....BBBW")
		black, white := scoreCopy(board)
		for turn := range 8 {
			switch turn % 3 {
			case 0:
				board = solutiontest.Transpose(board)
			case 1:
				slices.Reverse(board)
			case 2:
				for r := range board {
					board[r] = []byte(swap.Replace(string(board[r])))
				}
				black, white = white, black
			}
			if b, w := scoreCopy(board); b != black || w != white {
				t.Fatalf("%s: got %d %d, want %d %d", board, b, w, black, white)
			}
		}
	}
}

func scoreCopy(board [][]byte) (int, int) { return score(bytes.Fields(bytes.Join(board, []byte(" ")))) }

func FuzzInput(f *testing.F) {
	solutiontest.Fuzz(f, `^\d+ \d+\n$`, sample, "\ufeff1\r\nb\x1a", "2\n. w\n\n..\nend")
}

package main

import (
	"fmt"
	"math/rand"
	"regexp"
	"slices"
	"strings"
	"testing"

	"judgekit/scripts/solutiontest"
	"judgekit/scripts/testkit"
)

const sample = "5 6\n00#00#\n000###\n00#000\n000000\n00#000\n2\n1 2\n1 4\n"

func TestMain(m *testing.M) { testkit.Main(m) }

func TestCasesAndGenerator(t *testing.T) {
	solutiontest.CheckData(t, func(input string) bool {
		var m, n int
		fmt.Sscan(input, &m, &n)
		k := strings.Count(input, "\n") - m - 2
		format := fmt.Sprintf(`^%d %d\n([#0]{%d}\n){%d}%d\n(\d+ \d+\n)+$`, m, n, n, m, k)
		return m <= 20 && n <= 20 && k <= 400 && regexp.MustCompile(format).MatchString(input)
	})
}

func TestCasesCatchWrongSolutions(t *testing.T) { solutiontest.CheckStrength(t, "cannon") }

func TestInputForms(t *testing.T) {
	cannon := solutiontest.Build(t, "main.go")
	cannon.ReadsAsSaved(t, sample, "0\n2\n")
	cannon.ReadsAsSaved(t, "2 3\nO # o\n. # 0\n1\n0 1\n", "1\n")
	cannon.ReadsAsSaved(t, "1 1\n#\n0\n", "")
	largest := "2000 2000\n" + strings.Repeat(strings.Repeat("#", 2000)+"\n", 2000) +
		"1000000\n" + strings.Repeat("1999 1999\n", 1e6)
	cannon.Answers(t, largest, "1\n2\n"+strings.Repeat("0\n", 1e6-2))
}

func TestRefusals(t *testing.T) {
	cannon := solutiontest.Build(t, "main.go")
	for _, c := range []struct {
		input string
		line  int
		cause string
	}{
		{"", 1, "ends before the board size"},
		{"0 1\n", 1, `M is "0"`},
		{"1 2001\n", 1, `N is "2001"`},
		{"1\n#\n", 1, `N is ""`},
		{"99999999999999999999 1\n", 1, "from 1 to 2000"},
		{"1 1 1\n#\n", 1, "too long"},
		{"2 2\n##\n", 3, "ends before a row"},
		{"1 2\n#\n", 2, "1 cells, want 2"},
		{"1 2\n###\n", 2, "3 cells, want 2"},
		{"1 2\n#蚊\n", 2, `stray character "蚊"`},
		{"1 1\n#\n", 3, "ends before the number of shells"},
		{"1 1\n#\n-1\n", 3, `k is "-1"`},
		{"1 1\n#\n1000001\n", 3, "from 0 to 1000000"},
		{"1 1\n#\n2\n0 0\n", 5, "ends before a shell"},
		{"1 2\n##\n2\n0 0\n1 0\n", 5, `row is "1"`},
		{"1 2\n##\n1\n0 -1\n", 4, `column is "-1"`},
		{"1 1\n#\n1\n0 0 0\n", 4, "too long"},
		{"1 1\n#\n1\n0 0\x00x\n", 4, "too long"},
		{"1 1\n#\n2\n0 0\x00\n0 0\n", 4, "too long"},
		{"1 1\n" + strings.Repeat("#", 1<<24+1), 2, "too long"},
	} {
		cannon.Refuses(t, c.input, c.line, c.cause)
	}
}

func TestRotatingAndMirroringKeepTheAnswer(t *testing.T) {
	random := rand.New(rand.NewSource(1))
	for range 300 {
		board := solutiontest.RandomBoard(random, 1+random.Intn(6), 1+random.Intn(6), "##0")
		shells := make([]cell, 1+random.Intn(20))
		for i := range shells {
			shells[i] = cell{random.Intn(len(board)), random.Intn(len(board[0]))}
		}
		want := answer(board, shells)
		for turn := range 8 {
			for i, shell := range shells {
				shells[i] = []cell{{shell.col, shell.row}, {len(board) - 1 - shell.row, shell.col}}[turn%2]
			}
			if turn%2 == 0 {
				board = solutiontest.Transpose(board)
			} else {
				slices.Reverse(board)
			}
			if got := answer(board, shells); got != want {
				t.Fatalf("%s %v: got %q, but %q before turning", board, shells, got, want)
			}
		}
	}
}

type cell struct{ row, col int }

func answer(board [][]byte, shells []cell) (kills string) {
	life := make([][]int8, len(board))
	for r, row := range board {
		for _, char := range row {
			life[r] = append(life[r], map[byte]int8{'#': fullLife}[char])
		}
	}
	for _, shell := range shells {
		kills += fmt.Sprintln(fire(life, shell.row, shell.col))
	}
	return kills
}

func FuzzInput(f *testing.F) {
	solutiontest.Fuzz(f, `^([0-5]\n)*$`, sample, "\ufeff1 3\r\n# o .\r\n1\r\n0 0\x1a", "1 1\n#\n0\nend")
}

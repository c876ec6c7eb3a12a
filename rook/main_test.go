package main

import (
	"math/rand"
	"regexp"
	"slices"
	"strings"
	"testing"

	"judgekit/scripts/solutiontest"
	"judgekit/scripts/testkit"
)

const plain = "........\n...p....\n...R...p\n........\n........\n...p....\n........\n........\n"

func asJSON(rows string) string {
	var arrays []string
	for _, row := range strings.Fields(rows) {
		arrays = append(arrays, `["`+strings.Join(strings.Split(row, ""), `","`)+`"]`)
	}
	return "[" + strings.Join(arrays, ",") + "]\n"
}

func TestMain(m *testing.M) { testkit.Main(m) }

func TestCasesAndGenerator(t *testing.T) {
	const row = `\[("[.RBp]",){7}"[.RBp]"\]`
	format := regexp.MustCompile(`^\[(` + row + `,){7}` + row + `\]\n$`)
	solutiontest.CheckData(t, func(input string) bool {
		return format.MatchString(input) && strings.Count(input, "R") == 1
	})
}

func TestCasesCatchWrongSolutions(t *testing.T) { solutiontest.CheckStrength(t, "rook") }

func TestInputForms(t *testing.T) {
	rook, json := solutiontest.Build(t, "main.go"), asJSON(plain)
	for _, form := range []string{
		plain, json, "board = " + json, "Input: board = " + json, "board =\n" + json,
		strings.ReplaceAll(json, `"`, "'"),
		strings.NewReplacer("[", "[\n  ", ",", " ,\n  ", "]", "\n]").Replace(json),
	} {
		rook.ReadsAsSaved(t, form, "3\n")
	}
}

func TestRefusals(t *testing.T) {
	rook, json := solutiontest.Build(t, "main.go"), asJSON(plain)
	for _, c := range []struct {
		input string
		line  int
		cause string
	}{
		{"", 1, "ends after 0 of 8 rows"},
		{plain[:63], 8, "ends after 7 of 8 rows"},
		{plain + "\n..p.....\n", 10, "ninth row"},
		{plain[1:], 1, "row 1 has 7 squares"},
		{plain[:71] + ".\n", 8, "row 8 has 9 squares"},
		{plain[:71] + " x\n", 8, "stray character"},
		{plain[:71] + "\x00x\n", 8, "stray character"},
		{strings.Replace(plain, "\n", "\x00\n", 1), 1, `stray character "\x00"`},
		{strings.Replace(plain, "R", ".", 1), 8, "no rook"},
		{strings.Replace(plain, "p", "R", 1), 3, "second rook"},
		{strings.Replace(plain, "p", "P", 1), 2, `stray character "P"`},
		{strings.Replace(plain, "p", "b", 1), 2, `stray character "b"`},
		{strings.Replace(json, "p", "兵", 1), 1, `stray character "兵"`},
		{strings.Replace(json, "p", "pp", 1), 1, "after one character"},
		{strings.Replace(json, `p"`, "p'", 1), 1, "after one character"},
		{json[:3], 1, "ends inside a row"},
		{asJSON(plain[:63]), 1, "row 8 of 8"},
		{asJSON(plain + "........"), 1, "] after 8 rows"},
		{asJSON("." + plain), 1, "row 1 has 9 squares"},
		{strings.TrimSpace(json) + " x\n", 1, "too long"},
	} {
		rook.Refuses(t, c.input, c.line, c.cause)
	}
}

func TestRotatingAndMirroringKeepTheAnswer(t *testing.T) {
	random := rand.New(rand.NewSource(1))
	for range 500 {
		board := solutiontest.RandomBoard(random, 8, 8, "....ppB")
		board[random.Intn(8)][random.Intn(8)] = 'R'
		want := numRookCaptures(board)
		for turn := range 8 {
			if turn%2 == 0 {
				board = solutiontest.Transpose(board)
			} else {
				slices.Reverse(board)
			}
			if got := numRookCaptures(board); got != want {
				t.Fatalf("%s: got %d, but %d before turning", board, got, want)
			}
		}
	}
}

func FuzzInput(f *testing.F) {
	solutiontest.Fuzz(f, `^[0-4]\n$`, plain, asJSON(plain), "Input: board = [['R'", plain+"\x1a")
}

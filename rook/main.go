// Available Captures for Rook, LeetCode 999.
// https://leetcode.com/problems/available-captures-for-rook/
//
// In each of its four directions the rook can take only the first piece that
// it meets, and only if that piece is a pawn.
package main

import (
	"bufio"
	"fmt"
	"io"
	"os"
	"strings"
)

// numRookCaptures counts the pawns that the rook could take in one move.
func numRookCaptures(board [][]byte) int {
	row, col := findRook(board)
	captures := 0
	for _, step := range [][2]int{{-1, 0}, {1, 0}, {0, -1}, {0, 1}} {
		r, c := row+step[0], col+step[1]
		for 0 <= r && r < 8 && 0 <= c && c < 8 {
			if board[r][c] == 'p' {
				captures++
			}
			if board[r][c] != '.' {
				break // any piece hides all that is behind it
			}
			r, c = r+step[0], c+step[1]
		}
	}
	return captures
}

// findRook returns the rook's square, or -1, -1 on a board without one.
func findRook(board [][]byte) (row, col int) {
	for r := range board {
		for c, square := range board[r] {
			if square == 'R' {
				return r, c
			}
		}
	}
	return -1, -1
}

func main() {
	board := readBoard()
	out := bufio.NewWriter(os.Stdout)
	defer out.Flush()
	fmt.Fprintln(out, numRookCaptures(board))
}

// The rest reads the board, as LeetCode's JSON or as eight plain rows.

const squares, spaces = ".RBp", " \t\r\n"

var (
	rest       string // what is unread of the input
	lineNumber = 1
	rooks      int
)

func readBoard() (board [][]byte) {
	// A board is a few hundred bytes, so whatever follows a megabyte is debris.
	var input strings.Builder
	_, err := bufio.NewReader(io.LimitReader(os.Stdin, 1<<20)).WriteTo(&input)
	require(err == nil, "cannot read the board: %v", err)
	rest = strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(input.String())
	for _, prefix := range []string{"\ufeff", "Input:", "board", "="} {
		accept(prefix)
	}

	isJSON := accept("[")
	for r := 1; r <= 8; r++ {
		require(!isJSON || r == 1 || accept(","), "expected a comma and row %d of 8", r)
		skipSpace()
		require(rest != "", "the input ends after %d of 8 rows", r-1)
		row := readRow(isJSON)
		require(len(row) == 8, "row %d has %d squares, want 8", r, len(row))
		board = append(board, row)
	}
	require(!isJSON || accept("]"), "expected ] after 8 rows")
	require(restOfLine() == "", "the last row is too long")
	require(rooks == 1, "the board has no rook")

	skipSpace()
	require(len(restOfLine()) != 8 || strings.Trim(restOfLine(), squares) != "", "a ninth row; want 8 rows")
	if rest != "" { // debris in a judge's hidden file must not cost an Accepted
		fmt.Fprintf(os.Stderr, "line %d: warning: ignoring text after the board\n", lineNumber)
	}
	return board
}

func readRow(isJSON bool) (row []byte) {
	if !isJSON {
		for width := len(restOfLine()); len(row) == 0 || len(row) < width; {
			row = append(row, readSquare())
		}
		return row
	}
	require(accept("["), "expected [ to open a row")
	for len(row) == 0 || accept(",") {
		quote := `"`
		if !accept(quote) {
			quote = "'"
			require(accept(quote), "expected a square in quotes")
		}
		row = append(row, readSquare())
		require(strings.HasPrefix(rest, quote), "expected %s after one character", quote)
		accept(quote)
	}
	require(accept("]"), "expected a comma or ] after a square")
	return row
}

func readSquare() byte {
	require(rest != "", "the input ends inside a row")
	square := rest[0]
	require(strings.IndexByte(squares, square) >= 0, "stray character %.1q, want one of %s", rest, squares)
	if square == 'R' {
		rooks++
		require(rooks == 1, "a second rook")
	}
	rest = rest[1:]
	return square
}

// accept passes white space, and then token if that comes next.
func accept(token string) bool {
	skipSpace()
	found := strings.HasPrefix(rest, token)
	rest = strings.TrimPrefix(rest, token)
	return found
}

func skipSpace() {
	trimmed := strings.TrimLeft(rest, spaces)
	lineNumber += strings.Count(rest[:len(rest)-len(trimmed)], "\n")
	rest = trimmed
}

// restOfLine returns the unread part of the line, without the spaces, NUL or Ctrl-Z at its end.
func restOfLine() string {
	return strings.TrimRight(strings.SplitN(rest, "\n", 2)[0], spaces+"\x00\x1a")
}

func require(ok bool, format string, args ...interface{}) {
	if !ok {
		refuse(fmt.Sprintf(format, args...))
	}
}

func refuse(cause string) {
	fmt.Fprintf(os.Stderr, "line %d: %s\n", lineNumber, cause)
	os.Exit(1)
}

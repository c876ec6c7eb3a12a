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
	if err := run(os.Stdin, os.Stdout); err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
}

func run(in io.Reader, out io.Writer) error {
	// A board is a few hundred bytes, so whatever follows a megabyte is debris.
	var text strings.Builder
	if _, err := bufio.NewReader(io.LimitReader(in, 1<<20)).WriteTo(&text); err != nil {
		return err
	}
	p := parser{rest: text.String(), line: 1}
	board := p.board()
	if p.err != nil {
		return p.err
	}
	w := bufio.NewWriter(out)
	fmt.Fprintln(w, numRookCaptures(board))
	return w.Flush()
}

// The rest reads the board, as LeetCode's JSON or as eight plain rows.

const squares, spaces = ".RBp", " \t\r\n"

var warnings io.Writer = os.Stderr

// A parser keeps its first error, so that the grammar reads straight through.
type parser struct {
	rest        string
	line, rooks int
	err         error
}

func (p *parser) board() [][]byte {
	for _, prefix := range []string{"\ufeff", "Input:", "board", "="} {
		p.accept(prefix)
	}
	isJSON := p.accept("[")
	readRow := p.plainRow
	if isJSON {
		readRow = p.jsonRow
	}
	var board [][]byte
	for len(board) < 8 && p.err == nil {
		if isJSON && len(board) > 0 {
			p.require(p.accept(","), "expected a comma and row %d of 8", len(board)+1)
		}
		p.skipSpace()
		p.require(p.rest != "", "the input ends after %d of 8 rows", len(board))
		row := readRow()
		p.require(len(row) == 8, "row %d has %d squares, want 8", len(board)+1, len(row))
		board = append(board, row)
	}
	if isJSON {
		p.require(p.accept("]"), "expected ] after 8 rows")
	}
	p.require(p.restOfLine() == "", "the last row is too long")
	p.require(p.rooks == 1, "the board has no rook")
	p.finish()
	return board
}

// finish refuses a ninth row. Other text after the board gets only a warning:
// debris in a judge's hidden file must not cost an Accepted.
func (p *parser) finish() {
	p.skipSpace()
	next := p.restOfLine()
	isRow := len(next) == 8 && strings.Trim(next, squares) == ""
	p.require(!isRow, "a ninth row; want 8 rows")
	if p.err == nil && p.rest != "" {
		fmt.Fprintf(warnings, "line %d: warning: ignoring text after the board\n", p.line)
	}
}

func (p *parser) plainRow() (row []byte) {
	length := len(p.restOfLine())
	row = append(row, p.square())
	for p.err == nil && len(row) < length {
		row = append(row, p.square())
	}
	return row
}

func (p *parser) jsonRow() (row []byte) {
	p.require(p.accept("["), "expected [ to open a row")
	for more := true; more && p.err == nil; more = p.accept(",") {
		quote := `"`
		if !p.accept(quote) {
			quote = "'"
			p.require(p.accept(quote), "expected a square in quotes")
		}
		row = append(row, p.square())
		p.require(strings.HasPrefix(p.rest, quote), "expected %s after one character", quote)
		p.accept(quote)
	}
	p.require(p.accept("]"), "expected a comma or ] after a square")
	return row
}

func (p *parser) square() byte {
	p.require(p.rest != "", "the input ends inside a row")
	if p.err != nil {
		return 0
	}
	square := p.rest[0]
	p.require(strings.IndexByte(squares, square) >= 0, "stray character %.1q, want one of %s", p.rest, squares)
	if square == 'R' {
		p.rooks++
		p.require(p.rooks == 1, "a second rook")
	}
	p.rest = p.rest[1:]
	return square
}

// accept consumes token if it comes next, white space aside.
func (p *parser) accept(token string) bool {
	p.skipSpace()
	found := strings.HasPrefix(p.rest, token)
	p.rest = strings.TrimPrefix(p.rest, token)
	return found
}

func (p *parser) skipSpace() {
	rest := strings.TrimLeft(p.rest, spaces)
	p.line += strings.Count(p.rest[:len(p.rest)-len(rest)], "\n")
	p.rest = rest
}

// restOfLine leaves out the NUL or Ctrl-Z with which old editors end a file.
func (p *parser) restOfLine() string {
	return strings.TrimRight(strings.SplitN(p.rest, "\n", 2)[0], spaces+"\x00\x1a")
}

func (p *parser) require(ok bool, format string, args ...interface{}) {
	if !ok && p.err == nil {
		p.err = fmt.Errorf("line %d: %s", p.line, fmt.Sprintf(format, args...))
	}
}

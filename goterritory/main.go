// 围棋 (Go), OpenJudge NOI 2724.
// http://noi.openjudge.cn/ch0308/2724/
//
// A colour scores its stones and the empty regions that touch it alone. One
// flood fill of each region finds its size and the colours around it, so every
// point is visited once. The fill spreads in waves: recursion would go as deep
// as the board has points.
package main

import (
	"bufio"
	"bytes"
	"fmt"
	"io"
	"os"
	"strconv"
)

type point struct{ row, col int }

var steps = [...]point{{-1, 0}, {1, 0}, {0, -1}, {0, 1}}

// score returns each colour's stones plus its territory.
func score(board [][]byte) (black, white int) {
	seen := make([]bool, len(board)*len(board))
	for r := range board {
		for c, stone := range board[r] {
			switch {
			case stone == 'B':
				black++
			case stone == 'W':
				white++
			case !seen[r*len(board)+c]:
				size, touchesBlack, touchesWhite := fill(board, seen, point{r, c})
				if touchesBlack && !touchesWhite {
					black += size
				} else if touchesWhite && !touchesBlack {
					white += size
				}
			}
		}
	}
	return black, white
}

// fill marks the empty region around start as seen, and describes it.
func fill(board [][]byte, seen []bool, start point) (size int, touchesBlack, touchesWhite bool) {
	n := len(board)
	seen[start.row*n+start.col] = true
	wave := []point{start}
	var next []point
	for len(wave) > 0 {
		size += len(wave)
		for _, p := range wave {
			for _, step := range steps {
				r, c := p.row+step.row, p.col+step.col
				switch {
				case r < 0 || r >= n || c < 0 || c >= n: // the edge has no colour
				case board[r][c] == 'B':
					touchesBlack = true
				case board[r][c] == 'W':
					touchesWhite = true
				case !seen[r*n+c]:
					seen[r*n+c] = true // now, or it would join the wave twice
					next = append(next, point{r, c})
				}
			}
		}
		wave, next = next, wave[:0] // the old wave's memory serves again
	}
	return size, touchesBlack, touchesWhite
}

func main() {
	if err := run(os.Stdin, os.Stdout); err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
}

// points says what each character of a board stands for.
var points = [256]byte{'.': '.', 'B': 'B', 'b': 'B', 'W': 'W', 'w': 'W'}

func run(in io.Reader, out io.Writer) error {
	r := newReader(in)
	r.nextLine("the board size")
	n := r.integer("N", 1, maxSide)
	board := r.grid(n, n, &points)
	if err := r.finish(); err != nil {
		return err
	}
	black, white := score(board)
	w := bufio.NewWriter(out)
	fmt.Fprintln(w, black, white)
	return w.Flush()
}

// The rest is the reader that goterritory and cannon both use. Each has a copy,
// because each is pasted alone.

// A reader takes an input apart, line by line. It keeps its first error and
// then reads no further, so its caller checks only once, at the end.
type reader struct {
	lines  *bufio.Scanner
	number int    // of the current line
	rest   []byte // what is unread of the current line
	err    error
}

const (
	maxSide = 2000
	maxLine = 1 << 24
	// padding is white space, and the NUL or Ctrl-Z with which old editors end a file.
	padding = " \t\r\x00\x1a"
)

var warnings io.Writer = os.Stderr

func newReader(in io.Reader) *reader {
	lines := bufio.NewScanner(in)
	lines.Buffer(nil, maxLine)
	return &reader{lines: lines}
}

// nextLine leaves a finished line for the one that holds what.
func (r *reader) nextLine(what string) {
	if len(r.rest) > 0 {
		r.fail("the line is too long: stray %.20q", r.rest)
	}
	if r.err != nil || r.scan() {
		return
	}
	if err := r.lines.Err(); err != nil {
		r.fail("cannot read %s: %v", what, err)
	}
	r.fail("the input ends before %s", what)
}

// scan moves to the next line that is not blank, if there is one.
func (r *reader) scan() bool {
	for r.number++; r.lines.Scan(); r.number++ {
		line := r.lines.Bytes()
		if r.number == 1 {
			line = bytes.TrimPrefix(line, []byte("\ufeff"))
		}
		r.rest = bytes.TrimSpace(line)
		if len(r.rest) > 0 {
			return true
		}
	}
	return false
}

// integer reads a number from lo to hi. After an error it is lo, a safe size.
func (r *reader) integer(name string, lo, hi int) int {
	end := 0
	for end < len(r.rest) && r.rest[end] > ' ' {
		end++
	}
	word := r.rest[:end]
	r.rest = bytes.TrimSpace(r.rest[end:])
	n, err := strconv.Atoi(string(word))
	if err != nil || n < lo || n > hi {
		r.fail("%s is %.20q, want a number from %d to %d", name, word, lo, hi)
	}
	if r.err != nil {
		return lo
	}
	return n
}

// grid reads a line for each row. A cell is what meaning gives for its
// character, and a character with no meaning is refused.
func (r *reader) grid(rows, cols int, meaning *[256]byte) [][]byte {
	var grid [][]byte
	for len(grid) < rows && r.err == nil {
		r.nextLine("a row of the board")
		row := make([]byte, 0, cols)
		text := bytes.TrimRight(r.rest, padding)
		r.rest = r.rest[len(text):]
		for i, char := range text {
			if meaning[char] != 0 {
				row = append(row, meaning[char])
			} else if char != ' ' && char != '\t' {
				r.fail("stray character %.1q on the board", text[i:])
				return nil
			}
		}
		if len(row) == 0 {
			r.fail("the input ends before a row of the board")
		} else if len(row) != cols {
			r.fail("the row has %d cells, want %d", len(row), cols)
		}
		grid = append(grid, row)
	}
	return grid
}

// finish returns the first error. Text after a complete input gets only a
// warning: debris in a judge's hidden file must not cost an Accepted.
func (r *reader) finish() error {
	if stray := bytes.Trim(r.rest, padding); len(stray) > 0 {
		r.fail("the line is too long: stray %.20q", stray)
	}
	if r.err == nil && (len(r.rest) > 0 || r.scan() || r.lines.Err() != nil) {
		fmt.Fprintf(warnings, "line %d: warning: ignoring text after the input\n", r.number)
	}
	return r.err
}

func (r *reader) fail(format string, args ...interface{}) {
	if r.err == nil {
		r.err = fmt.Errorf("line %d: %s", r.number, fmt.Sprintf(format, args...))
	}
}

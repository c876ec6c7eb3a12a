// 大炮打蚊子 (Cannon against mosquitoes), PTA, https://pintia.cn/
//
// Count life in halves: a mosquito starts with 2, and a shell takes 2 from its
// own cell and 1 from each of the four beside it. A shell's kills are the
// mosquitoes whose life it takes from above 0 to 0 or below.
package main

import (
	"bufio"
	"bytes"
	"fmt"
	"io"
	"os"
	"strconv"
)

const fullLife = 2

type cell struct{ row, col int }

// blast is what a shell takes from the cells around the one that it hits.
var blast = [...]struct {
	down, right int
	damage      int8
}{{0, 0, fullLife}, {-1, 0, 1}, {1, 0, 1}, {0, -1, 1}, {0, 1, 1}}

// fire takes one shell's damage from life, and returns how many it killed.
func fire(life [][]int8, shell cell) (kills int) {
	for _, hit := range blast {
		r, c := shell.row+hit.down, shell.col+hit.right
		if r < 0 || r >= len(life) || c < 0 || c >= len(life[r]) {
			continue
		}
		if life[r][c] > 0 { // the dead do not die again
			life[r][c] -= hit.damage
			if life[r][c] <= 0 {
				kills++
			}
		}
	}
	return kills
}

// startingLife gives each mosquito its full life, and each empty cell none.
func startingLife(board [][]byte) [][]int8 {
	life := make([][]int8, len(board))
	for r, row := range board {
		life[r] = make([]int8, len(row))
		for c, char := range row {
			if char == '#' {
				life[r][c] = fullLife
			}
		}
	}
	return life
}

func main() {
	if err := run(os.Stdin, os.Stdout); err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
}

// cells says what each character of a board stands for.
var cells = [256]byte{'#': '#', '0': '0', 'O': '0', 'o': '0', '.': '0'}

const maxShells = 1000000

// run reads all of the input first, so that bad input prints nothing.
func run(in io.Reader, out io.Writer) error {
	r := newReader(in)
	r.nextLine("the board size")
	rows := r.integer("M", 1, maxSide)
	cols := r.integer("N", 1, maxSide)
	life := startingLife(r.grid(rows, cols, &cells))
	r.nextLine("the number of shells")
	shells := make([]cell, r.integer("k", 0, maxShells))
	for i := 0; i < len(shells) && r.err == nil; i++ {
		r.nextLine("a shell")
		shells[i].row = r.integer("the shell's row", 0, rows-1)
		shells[i].col = r.integer("the shell's column", 0, cols-1)
	}
	if err := r.finish(); err != nil {
		return err
	}
	w := bufio.NewWriter(out)
	for _, shell := range shells {
		w.WriteString(strconv.Itoa(fire(life, shell)))
		w.WriteByte('\n')
	}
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

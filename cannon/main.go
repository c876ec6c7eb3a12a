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

func main() {
	if err := run(os.Stdin, os.Stdout); err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
}

func run(in io.Reader, out io.Writer) error {
	p := parser{scanner: bufio.NewScanner(in)}
	p.scanner.Buffer(nil, maxLine)
	life, shells := p.input()
	if p.err != nil {
		return p.err
	}
	w := bufio.NewWriter(out)
	for _, shell := range shells {
		w.WriteString(strconv.Itoa(fire(life, shell)))
		w.WriteByte('\n')
	}
	return w.Flush()
}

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

// The rest reads the input, all of it first, so that bad input prints nothing.

const maxSide, maxShells, maxLine = 2000, 1000000, 1 << 24

var warnings io.Writer = os.Stderr

// A parser keeps its first error, so that the format reads straight through.
type parser struct {
	scanner *bufio.Scanner
	line    int    // the number of the current line
	rest    []byte // what is unread of it
	err     error
}

func (p *parser) input() ([][]int8, []cell) {
	p.nextLine("the board size")
	rows, cols := p.number("M", 1, maxSide), p.number("N", 1, maxSide)
	life := make([][]int8, rows)
	for r := 0; r < rows && p.err == nil; r++ {
		p.nextLine("a row of the board")
		life[r] = p.row(cols)
	}
	p.nextLine("the number of shells")
	shells := make([]cell, p.number("k", 0, maxShells))
	for i := 0; i < len(shells) && p.err == nil; i++ {
		p.nextLine("a shell")
		shells[i] = cell{p.number("the shell's row", 0, rows-1), p.number("the shell's column", 0, cols-1)}
	}
	// Junk at the end of a judge's file must not cost an Accepted.
	if extra := bytes.Trim(p.rest, " \t\r\x00\x1a"); len(extra) > 0 {
		p.fail("the line is too long: stray %.20q", extra)
	}
	if p.err == nil && (len(p.rest) > 0 || p.scan() || p.scanner.Err() != nil) {
		fmt.Fprintf(warnings, "line %d: warning: ignoring text after the input\n", p.line)
	}
	return life, shells
}

func (p *parser) row(cols int) []int8 {
	life := make([]int8, 0, cols)
	for i, char := range p.rest {
		switch char {
		case '#':
			life = append(life, fullLife)
		case '0', 'O', 'o', '.':
			life = append(life, 0)
		case ' ', '\t':
		default:
			p.fail("stray character %.1q, want # or 0", p.rest[i:])
			return nil
		}
	}
	if p.rest = nil; len(life) != cols {
		p.fail("the row has %d cells, want %d", len(life), cols)
	}
	return life
}

// number reads a number from lo to hi. After an error it is lo, a safe size.
func (p *parser) number(name string, lo, hi int) int {
	end := 0
	for end < len(p.rest) && p.rest[end] > ' ' {
		end++
	}
	n, err := strconv.Atoi(string(p.rest[:end]))
	if err != nil || n < lo || n > hi {
		p.fail("%s is %.20q, want a number from %d to %d", name, p.rest[:end], lo, hi)
	}
	if p.rest = bytes.TrimSpace(p.rest[end:]); p.err != nil {
		return lo
	}
	return n
}

// nextLine leaves a finished line for the one that holds what.
func (p *parser) nextLine(what string) {
	if len(p.rest) > 0 {
		p.fail("the line is too long: stray %.20q", p.rest)
	}
	if p.err == nil && !p.scan() {
		if err := p.scanner.Err(); err != nil {
			p.fail("cannot read %s: %v", what, err)
		}
		p.fail("the input ends before %s", what)
	}
}

// scan moves to the next line that is not blank, if there is one.
func (p *parser) scan() bool {
	for p.line++; p.scanner.Scan(); p.line++ {
		if p.rest = p.scanner.Bytes(); p.line == 1 {
			p.rest = bytes.TrimPrefix(p.rest, []byte("\ufeff"))
		}
		if p.rest = bytes.TrimSpace(p.rest); len(p.rest) > 0 {
			return true
		}
	}
	return false
}

func (p *parser) fail(format string, args ...interface{}) {
	if p.err == nil {
		p.err = fmt.Errorf("line %d: %s", p.line, fmt.Sprintf(format, args...))
	}
}

// 大炮打蚊子 (Cannon against mosquitoes), PTA, https://pintia.cn/
//
// Count life in halves: a mosquito starts with 2, and a shell takes 2 from its
// own cell and 1 from each of the four beside it.
package main

import (
	"bufio"
	"fmt"
	"os"
	"strconv"
	"strings"
)

const fullLife = 2

// hit takes damage from the mosquito in a cell, and returns 1 if that kills it.
func hit(life [][]int8, r, c int, damage int8) int {
	if r < 0 || r >= len(life) || c < 0 || c >= len(life[r]) || life[r][c] <= 0 {
		return 0 // the dead do not die again
	}
	life[r][c] -= damage
	if life[r][c] > 0 {
		return 0
	}
	return 1
}

// fire returns how many mosquitoes a shell kills.
func fire(life [][]int8, r, c int) int {
	return hit(life, r, c, fullLife) +
		hit(life, r-1, c, 1) + hit(life, r+1, c, 1) + hit(life, r, c-1, 1) + hit(life, r, c+1, 1)
}

func main() {
	nextLine("the board size")
	m, n := readInt("M", 1, 2000), readInt("N", 1, 2000)
	life := make([][]int8, m)
	for r := range life {
		life[r] = make([]int8, n)
		for c, cell := range readRow(n, "#0Oo.") {
			if cell == '#' {
				life[r][c] = fullLife
			}
		}
	}
	nextLine("the number of shells")
	kills := make([]int, readInt("k", 0, 1000000))
	for i := range kills {
		nextLine("a shell")
		x, y := readInt("the shell's row", 0, m-1), readInt("the shell's column", 0, n-1)
		kills[i] = fire(life, x, y)
	}
	endInput() // before any output, so that bad input prints nothing

	out := bufio.NewWriter(os.Stdout)
	defer out.Flush()
	for _, count := range kills {
		fmt.Fprintln(out, count)
	}
}

// The rest reads the input, a line at a time.

// padding is white space, and the NUL or Ctrl-Z with which old editors end a file.
const padding = " \t\r\x00\x1a"

var (
	in         = bufio.NewScanner(os.Stdin)
	lineNumber int
	rest       string // what is unread of the current line
)

func init() {
	in.Buffer(nil, 1<<24) // a longer line is refused
	in.Split(splitLines)
}

// splitLines ends a line at LF, at CRLF, or at the lone CR of an old Mac.
func splitLines(data []byte, atEnd bool) (int, []byte, error) {
	for i := 0; i+1 < len(data) && data[i] != '\n'; i++ {
		if data[i] == '\r' && data[i+1] != '\n' {
			return i + 1, data[:i], nil
		}
	}
	return bufio.ScanLines(data, atEnd)
}

// scan moves to the next line that is not blank, if there is one.
func scan() bool {
	for lineNumber++; in.Scan(); lineNumber++ {
		rest = in.Text()
		if lineNumber == 1 {
			rest = strings.TrimPrefix(rest, "\ufeff")
		}
		if rest = strings.TrimSpace(rest); rest != "" {
			return true
		}
	}
	return false
}

// nextLine leaves a finished line for the one that holds what.
func nextLine(what string) {
	switch {
	case rest != "":
		refuse("the line is too long: stray %.20q", rest)
	case scan():
	case in.Err() != nil:
		refuse("cannot read %s: %v", what, in.Err())
	default:
		refuse("the input ends before %s", what)
	}
}

func readInt(name string, lo, hi int) int {
	end := strings.IndexFunc(rest+" ", func(char rune) bool { return char <= ' ' })
	n, err := strconv.Atoi(rest[:end])
	if err != nil || n < lo || n > hi {
		refuse("%s is %.20q, want a number from %d to %d", name, rest[:end], lo, hi)
	}
	rest = strings.TrimSpace(rest[end:])
	return n
}

// readRow reads a line of the allowed characters, and drops any spaces between them.
func readRow(width int, allowed string) string {
	nextLine("a row of the board")
	line := strings.TrimRight(rest, padding)
	rest = rest[len(line):]
	if stray := strings.TrimLeft(line, allowed+" \t"); stray != "" {
		refuse("stray character %.1q on the board", stray)
	}
	row := strings.ReplaceAll(strings.ReplaceAll(line, " ", ""), "\t", "")
	if row == "" {
		refuse("the input ends before a row of the board")
	} else if len(row) != width {
		refuse("the row has %d cells, want %d", len(row), width)
	}
	return row
}

// endInput only warns of later text: debris in a hidden file must not cost an Accepted.
func endInput() {
	if stray := strings.Trim(rest, padding); stray != "" {
		refuse("the line is too long: stray %.20q", stray)
	}
	if rest != "" || scan() || in.Err() != nil {
		fmt.Fprintf(os.Stderr, "line %d: warning: ignoring text after the input\n", lineNumber)
	}
}

func refuse(format string, args ...interface{}) {
	fmt.Fprintf(os.Stderr, "line %d: %s\n", lineNumber, fmt.Sprintf(format, args...))
	os.Exit(1)
}

// 围棋 (Go), OpenJudge NOI 2724, http://noi.openjudge.cn/ch0308/2724/
//
// A colour scores its stones and the empty regions that touch it alone. One
// flood fill of each region finds its size and the colours around it.
package main

import (
	"bufio"
	"fmt"
	"os"
	"strconv"
	"strings"
)

type point struct{ row, col int16 }

// A set of colours is the sum of these.
const black, white = 1, 2

var colourOf = [256]uint8{'B': black, 'b': black, 'W': white, 'w': white}

// fill marks the empty region around start with x, and returns its size and the
// colours that it touches. Recursion would go as deep as the board has points.
func fill(board [][]byte, start point) (size int, touched uint8) {
	n := int16(len(board))
	board[start.row][start.col] = 'x'
	for queue := []point{start}; len(queue) > 0; queue = queue[1:] {
		size++
		for _, step := range [...]point{{-1, 0}, {1, 0}, {0, -1}, {0, 1}} {
			r, c := queue[0].row+step.row, queue[0].col+step.col
			if r < 0 || r >= n || c < 0 || c >= n {
				continue
			}
			touched |= colourOf[board[r][c]]
			if board[r][c] == '.' {
				board[r][c] = 'x' // now, or it would join the queue twice
				queue = append(queue, point{r, c})
			}
		}
	}
	return size, touched
}

// score returns each colour's stones plus its territory. It uses up the board.
func score(board [][]byte) (int, int) {
	var points [black + white + 1]int // by the set of colours that claims them
	for r := range board {
		for c, stone := range board[r] {
			points[colourOf[stone]]++
			if stone == '.' {
				size, touched := fill(board, point{int16(r), int16(c)})
				points[touched] += size
			}
		}
	}
	return points[black], points[white]
}

func main() {
	nextLine("the board size")
	n := readInt("N", 1, 2000)
	board := make([][]byte, n)
	for r := range board {
		board[r] = []byte(readRow(n, ".BWbw"))
	}
	endInput()

	out := bufio.NewWriter(os.Stdout)
	defer out.Flush()
	blackScore, whiteScore := score(board)
	fmt.Fprintln(out, blackScore, whiteScore)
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

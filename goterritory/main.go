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

func main() {
	if err := run(os.Stdin, os.Stdout); err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
}

func run(in io.Reader, out io.Writer) error {
	lines := lineReader{scanner: bufio.NewScanner(in)}
	lines.scanner.Buffer(nil, maxLine)
	board, err := lines.board()
	if err != nil {
		return fmt.Errorf("line %d: %v", lines.number, err)
	}
	lines.warnOfDebris()
	black, white := score(board)
	w := bufio.NewWriter(out)
	fmt.Fprintln(w, black, white)
	return w.Flush()
}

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
	wave, next := []point{start}, []point{}
	for ; len(wave) > 0; wave, next = next, wave[:0] {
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
	}
	return size, touchesBlack, touchesWhite
}

// The rest reads the board.

const maxSide, maxLine = 2000, 1 << 24

var warnings io.Writer = os.Stderr

type lineReader struct {
	scanner *bufio.Scanner
	number  int  // of the line last asked for
	debris  bool // the last row had NUL or Ctrl-Z after it
}

func (l *lineReader) board() ([][]byte, error) {
	line, err := l.next(false)
	if err != nil {
		return nil, fmt.Errorf("no board size: %v", err)
	}
	n, err := strconv.Atoi(string(line))
	if err != nil || n < 1 || n > maxSide {
		return nil, fmt.Errorf("the board size is %.20q, want a number from 1 to %d", line, maxSide)
	}
	board := make([][]byte, n)
	for r := range board {
		if line, err = l.next(r == n-1); err != nil {
			return nil, fmt.Errorf("no row %d of %d: %v", r+1, n, err)
		}
		board[r] = make([]byte, 0, n)
		for i, char := range line {
			switch char {
			case '.', 'B', 'W':
				board[r] = append(board[r], char)
			case 'b', 'w':
				board[r] = append(board[r], char-'a'+'A')
			case ' ', '\t':
			default:
				return nil, fmt.Errorf("stray character %.1q, want B, W or a dot", line[i:])
			}
		}
		if len(board[r]) != n {
			return nil, fmt.Errorf("row %d has %d points, want %d", r+1, len(board[r]), n)
		}
	}
	return board, nil
}

// next returns the next line that is not blank, trimmed. The input's last line
// also loses the NUL or Ctrl-Z with which old editors end a file.
func (l *lineReader) next(last bool) ([]byte, error) {
	for l.number++; l.scanner.Scan(); l.number++ {
		line := l.scanner.Bytes()
		if l.number == 1 {
			line = bytes.TrimPrefix(line, []byte("\ufeff"))
		}
		if line = bytes.TrimSpace(line); last {
			l.debris = bytes.ContainsAny(line, "\x00\x1a")
			line = bytes.TrimRight(line, " \t\r\x00\x1a")
		}
		if len(line) > 0 {
			return line, nil
		}
	}
	if err := l.scanner.Err(); err != nil {
		return nil, err
	}
	return nil, io.ErrUnexpectedEOF
}

// warnOfDebris only warns: junk at the end of a judge's file must not cost an Accepted.
func (l *lineReader) warnOfDebris() {
	if !l.debris {
		if _, err := l.next(false); err == io.ErrUnexpectedEOF {
			return
		}
	}
	fmt.Fprintf(warnings, "line %d: warning: ignoring text after the board\n", l.number)
}

// Prints a random goterritory board on which every empty region touches
// exactly one colour, as the statement promises.
//
// Every point gets an owner, and may stay empty only if its four neighbours
// have the same owner. Stones then wall the two colours apart by themselves.
package main

import (
	"bufio"
	"bytes"
	"fmt"
	"os"
)

func main() {
	n, reach := draw(1, 100), draw(1, 60)
	owner, board := make([][]byte, n), make([][]byte, n)
	first := "BW"[draw(0, 1)]
	for r := range n {
		owner[r], board[r] = bytes.Repeat([]byte{first}, n), bytes.Repeat([]byte{'.'}, n)
	}
	// A list that a draw of 0 ends needs no count, so any patch can be deleted.
	for draw(0, 10*n) > 0 {
		top, left, height, width := draw(0, n-1), draw(0, n-1), draw(1, reach), draw(1, reach)
		paint := []string{"BB", "WW", "B.", "W."}[draw(0, 3)]
		for r := top; r < min(top+height, n); r++ {
			for c := left; c < min(left+width, n); c++ {
				owner[r][c], board[r][c] = paint[0], paint[1]
			}
		}
	}
	stones := 0
	for r := range n {
		for c, own := range owner[r] {
			if board[r][c] != '.' || owner[max(r-1, 0)][c] != own || owner[min(r+1, n-1)][c] != own ||
				owner[r][max(c-1, 0)] != own || owner[r][min(c+1, n-1)] != own {
				board[r][c] = own
				stones++
			}
		}
	}
	if stones == 0 { // a bare board would touch no colour
		board[0][0] = owner[0][0]
	}
	fmt.Printf("%d\n%s\n", n, bytes.Join(board, []byte("\n")))
}

var draws = bufio.NewReader(os.Stdin)

// draw chooses from lo to hi with the next number that the judge offers. When
// they run out it chooses lo.
func draw(lo, hi int) int {
	var d int64
	fmt.Fscan(draws, &d)
	return lo + int(d%int64(hi-lo+1))
}

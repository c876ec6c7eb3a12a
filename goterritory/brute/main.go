// A naive goterritory solution. It never finds a region: it lets each colour
// spread over empty points until nothing changes, and counts the points that
// one colour reached and the other did not.
package main

import (
	"bufio"
	"fmt"
	"log"
	"os"
)

func main() {
	in := bufio.NewReader(os.Stdin)
	var n int
	if _, err := fmt.Fscan(in, &n); err != nil {
		log.Fatal(err)
	}
	board := make([]string, n)
	for r := range board {
		if _, err := fmt.Fscan(in, &board[r]); err != nil {
			log.Fatal(err)
		}
	}
	byBlack, byWhite := spread(board, 'B'), spread(board, 'W')
	black, white := 0, 0
	for r := 1; r <= n; r++ {
		for c := 1; c <= n; c++ {
			if byBlack[r][c] && !byWhite[r][c] {
				black++
			}
			if byWhite[r][c] && !byBlack[r][c] {
				white++
			}
		}
	}
	fmt.Println(black, white)
}

// spread returns the points that colour reaches, inside a border one point wide.
func spread(board []string, colour byte) [][]bool {
	n := len(board)
	reached := make([][]bool, n+2)
	for r := range reached {
		reached[r] = make([]bool, n+2)
	}
	for changed := true; changed; {
		changed = false
		for r := 1; r <= n; r++ {
			for c := 1; c <= n; c++ {
				near := reached[r-1][c] || reached[r+1][c] || reached[r][c-1] || reached[r][c+1]
				if here := board[r-1][c-1]; !reached[r][c] && (here == colour || here == '.' && near) {
					reached[r][c], changed = true, true
				}
			}
		}
	}
	return reached
}

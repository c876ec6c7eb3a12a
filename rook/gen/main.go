// Prints a random rook board, as LeetCode's line of JSON.
package main

import (
	"bufio"
	"fmt"
	"os"
	"strings"
)

func main() {
	rookRow, rookCol := draw(0, 7), draw(0, 7)
	// One draw a square, with 0 for empty: zeroing a draw removes one piece.
	kinds := ".pBp" + strings.Repeat(".", draw(0, 12))
	var rows []string
	for r := range 8 {
		var row []string
		for c := range 8 {
			square := kinds[draw(0, len(kinds)-1)]
			if r == rookRow && c == rookCol {
				square = 'R'
			}
			row = append(row, fmt.Sprintf(`"%c"`, square))
		}
		rows = append(rows, "["+strings.Join(row, ",")+"]")
	}
	fmt.Println("[" + strings.Join(rows, ",") + "]")
}

var draws = bufio.NewReader(os.Stdin)

// draw chooses from lo to hi with the next number that the judge offers. When
// they run out it chooses lo.
func draw(lo, hi int) int {
	var d int64
	fmt.Fscan(draws, &d)
	return lo + int(d%int64(hi-lo+1))
}

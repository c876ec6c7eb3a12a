// Prints a random cannon input.
package main

import (
	"bufio"
	"fmt"
	"os"
)

func main() {
	out := bufio.NewWriter(os.Stdout)
	defer out.Flush()

	// Sizes come first, and the whole 20×20 board is drawn and then cropped,
	// so that lowering a size changes the meaning of no later draw.
	m, n, k := draw(1, 20), draw(1, 20), draw(1, 400)
	crowding := draw(1, 4)
	fmt.Fprintln(out, m, n)
	for r := range 20 {
		var row [20]byte
		for c := range row {
			row[c] = '0'
			if draw(0, 3) < crowding {
				row[c] = '#'
			}
		}
		if r < m {
			fmt.Fprintf(out, "%s\n", row[:n])
		}
	}
	fmt.Fprintln(out, k)
	for range k {
		fmt.Fprintln(out, draw(0, m-1), draw(0, n-1))
	}
}

var draws = bufio.NewReader(os.Stdin)

// draw chooses from lo to hi with the next number that the judge offers. When
// they run out it chooses lo.
func draw(lo, hi int) int {
	var d int64
	fmt.Fscan(draws, &d)
	return lo + int(d%int64(hi-lo+1))
}

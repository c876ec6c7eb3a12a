// A naive cannon solution. It keeps no board: it follows each mosquito alone
// through all the shells, and credits the one that finishes it.
package main

import (
	"bufio"
	"fmt"
	"log"
	"os"
)

var in = bufio.NewReader(os.Stdin)

func main() {
	var m, n, k int
	scan(&m, &n)
	board := make([]string, m)
	for r := range board {
		scan(&board[r])
	}
	scan(&k)
	x, y, kills := make([]int, k), make([]int, k), make([]int, k)
	for i := range k {
		scan(&x[i], &y[i])
	}
	for r := range m {
		for c := range n {
			wounded := false
			for i := 0; i < k && board[r][c] == '#'; i++ {
				squared := (r-x[i])*(r-x[i]) + (c-y[i])*(c-y[i])
				if squared == 0 || squared == 1 && wounded {
					kills[i]++
					break
				}
				wounded = wounded || squared == 1
			}
		}
	}
	out := bufio.NewWriter(os.Stdout)
	defer out.Flush()
	for _, count := range kills {
		fmt.Fprintln(out, count)
	}
}

func scan(values ...any) {
	if _, err := fmt.Fscan(in, values...); err != nil {
		log.Fatal(err)
	}
}

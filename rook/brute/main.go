// A naive rook solution. It starts from the pawns, not from the rook: a pawn
// can be taken if it shares a line with the rook and nothing stands between.
package main

import (
	"encoding/json"
	"fmt"
	"log"
	"os"
)

type piece struct {
	kind     string
	row, col int
}

func main() {
	var board [][]string
	if err := json.NewDecoder(os.Stdin).Decode(&board); err != nil {
		log.Fatal(err)
	}
	var rook piece
	var others []piece
	for r, row := range board {
		for c, kind := range row {
			if kind == "R" {
				rook = piece{kind, r, c}
			} else if kind != "." {
				others = append(others, piece{kind, r, c})
			}
		}
	}
	captures := 0
	for _, target := range others {
		open := target.kind == "p" && (target.row == rook.row || target.col == rook.col)
		for _, other := range others {
			if other != target && distance(rook, other)+distance(other, target) == distance(rook, target) {
				open = false
			}
		}
		if open {
			captures++
		}
	}
	fmt.Println(captures)
}

func distance(a, b piece) int {
	return max(a.row-b.row, b.row-a.row) + max(a.col-b.col, b.col-a.col)
}

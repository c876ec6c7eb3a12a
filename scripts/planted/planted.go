// Package planted lists plausible wrong solutions, each an edit to a problem's
// main.go. Tests check that the cases catch them all, and the benchmark
// measures how far stress shrinks their failing inputs.
package planted

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
)

// A Bug replaces Old, which stands once in the solution, with New.
type Bug struct {
	Name, Old, New string
	// Smallest is the size in bytes of the smallest failing input, for a bug
	// that shows only on large ones.
	Smallest int
}

// Plant returns the wrong version of the solution in problemDir.
func (b Bug) Plant(problemDir string) (string, error) {
	source, err := os.ReadFile(filepath.Join(problemDir, "main.go"))
	if err != nil {
		return "", err
	}
	if n := strings.Count(string(source), b.Old); n != 1 {
		return "", fmt.Errorf("bug %q: %q stands %d times in the solution, want once", b.Name, b.Old, n)
	}
	return strings.Replace(string(source), b.Old, b.New, 1), nil
}

// Bugs holds each problem's wrong solutions.
var Bugs = map[string][]Bug{
	"rook": {
		{Name: "passes through bishops", Old: "board[r][c] != '.'", New: "board[r][c] == 'p'"},
		{Name: "passes through pawns", Old: "board[r][c] != '.'", New: "board[r][c] == 'B'"},
		{Name: "takes bishops", Old: "board[r][c] == 'p'", New: "board[r][c] != '.'"},
		{Name: "misses the last column", Old: "c < 8", New: "c < 7"},
		{Name: "swaps row and column", Old: "return r, c", New: "return c, r"},
		{Name: "moves diagonally", Old: "{0, -1}, {0, 1}}", New: "{0, -1}, {0, 1}, {1, 1}}"},
	},
	"goterritory": {
		{Name: "leaks diagonally", Old: "{0, -1}, {0, 1}}", New: "{0, -1}, {0, 1}, {1, 1}, {-1, -1}}"},
		{Name: "never fills leftwards", Old: "{0, -1}, {0, 1}}", New: "{0, 1}}"},
		{Name: "forgets White's territory", Old: "points[touched] += size", New: "if touched == black {\npoints[black] += size\n}"},
		{Name: "counts the start twice", Old: "board[start.row][start.col] = 'x'", New: ""},
		{Name: "wraps around the edge", Old: "queue[0].col+step.col", New: "(queue[0].col+step.col+n)%n"},
		{Name: "array for side 50", Old: "board := make([][]byte, n)", New: "board := make([][]byte, 50)[:n]", Smallest: 3 + 51*52},
		{Name: "queue of 1,000 points", Old: "size++", New: "_ = [1000]bool{}[size]\nsize++", Smallest: 3 + 32*33},
	},
	"cannon": {
		{Name: "the dead die again", Old: "life[r][c] <= 0", New: "life[r][c] == 0"},
		{Name: "overkill is no kill", Old: "life[r][c] > 0", New: "life[r][c] != 0"},
		{Name: "wounds heal", Old: "life[r][c] > 0 {", New: "life[r][c] > 0 {\nlife[r][c] = fullLife"},
		{Name: "a direct hit only wounds", Old: "c, fullLife)", New: "c, 1)"},
		{Name: "splashes diagonally", Old: "c+1, 1)", New: "c+1, 1) + hit(life, r+1, c+1, 1)"},
		{Name: "takes the board for square", Old: "c >= len(life[r])", New: "c >= len(life)"},
		{Name: "array for 255 shells", Old: "kills[i] = fire", New: "_ = [255]bool{}[i]\nkills[i] = fire", Smallest: 4 + 2 + 4 + 256*4},
		{Name: "array for 300 cells", Old: "life := make(", New: "_ = [300]bool{}[m*n-1]\nlife := make(", Smallest: 6 + 16*20 + 2 + 4},
	},
}

package shrink

import (
	"errors"
	"fmt"
	"math/rand"
	"slices"
	"strconv"
	"strings"
	"testing"
)

// These generators are written the obvious way, with no thought for shrinking.
type generator func(draw func(lo, hi int) int) string

func list(draw func(lo, hi int) int) string {
	var out strings.Builder
	for n := draw(1, 1000); n > 0; n-- {
		fmt.Fprint(&out, draw(0, 1e9), " ")
	}
	return out.String()
}

func grid(draw func(lo, hi int) int) string {
	var out strings.Builder
	rows, cols := draw(1, 20), draw(1, 20)
	for range rows {
		for range cols {
			out.WriteByte(".#"[draw(0, 1)])
		}
		out.WriteByte('\n')
	}
	return out.String()
}

func gridThenList(draw func(lo, hi int) int) string {
	out := grid(draw)
	for k := draw(1, 400); k > 0; k-- {
		out += fmt.Sprint(draw(0, 9), ";")
	}
	return out
}

func (g generator) generate(draws []uint64) ([]byte, error) {
	return []byte(g(func(lo, hi int) int {
		if len(draws) == 0 {
			return lo
		}
		choice := lo + int(draws[0]%uint64(hi-lo+1))
		draws = draws[1:]
		return choice
	})), nil
}

// firstFailure starts from full-size draws, the hardest start.
func (g generator) firstFailure(seed int64, fails func(string) bool) Sample {
	random := rand.New(rand.NewSource(seed))
	for range 10_000 {
		draws := make([]uint64, 1200)
		for i := range draws {
			draws[i] = uint64(random.Int63())
		}
		if input, _ := g.generate(draws); fails(string(input)) {
			return Sample{draws, input}
		}
	}
	panic("no failing input")
}

func numbers(input string) (values []int) {
	for _, word := range strings.Fields(input) {
		value, _ := strconv.Atoi(word)
		values = append(values, value)
	}
	return values
}

func TestMinimize(t *testing.T) {
	for _, c := range []struct {
		name     string
		gen      generator
		fails    func(string) bool
		maxBytes int
	}{
		{"a large value", list, func(s string) bool { return slices.Max(numbers(s)) >= 123456789 }, len("123456789 ")},
		{"out of order", list, func(s string) bool { return !slices.IsSorted(numbers(s)) }, len("1 0 ")},
		{"a long list", list, func(s string) bool { return len(numbers(s)) > 300 }, 2 * 301},
		{"nearly the longest list", list, func(s string) bool { return len(numbers(s)) > 990 }, 2 * 991},
		{"neighbours in a row", grid, func(s string) bool { return strings.Contains(s, "#.#") }, len("#.#\n")},
		{"a row's end and the next one's start", grid, func(s string) bool { return strings.Contains(s, "#\n#") }, len("#\n#\n")},
		{"an odd width", grid, func(s string) bool { return strings.Index(s, "\n") == 11 && strings.Contains(s, "#\n") }, 12},
		{"a wide grid", grid, func(s string) bool { return strings.Index(s, "\n") > 15 }, 17},
		{"a long list after a grid", gridThenList, func(s string) bool { return strings.Count(s, ";") > 255 }, 3 * (2 + 2*256)},
		{"a cell and an item", gridThenList, func(s string) bool { return strings.Contains(s, "#") && strings.Contains(s, "7;") }, 2 * len("#\n7;")},
	} {
		t.Run(c.name, func(t *testing.T) {
			for seed := range int64(3) {
				start := c.gen.firstFailure(seed, c.fails)
				passed, last := map[string]bool{}, string(start.Input)
				got, err := Minimize(start, c.gen.generate, func(input []byte) (bool, error) {
					if passed[string(input)] {
						t.Fatalf("%q was tried twice", input)
					}
					if passed[string(input)] = !c.fails(string(input)); !passed[string(input)] {
						last = string(input)
					}
					return !passed[string(input)], nil
				})
				again, _ := c.gen.generate(got.Draws)
				if err != nil || len(got.Input) > c.maxBytes || string(got.Input) != last || string(again) != last {
					t.Errorf("seed %d: got %d bytes, %.60q, %v", seed, len(got.Input), got.Input, err)
				}
			}
		})
	}
}

func TestAnErrorKeepsTheBestSoFar(t *testing.T) {
	fails := func(s string) bool { return len(numbers(s)) > 2 }
	start, stop, tries := generator(list).firstFailure(1, fails), errors.New("stop"), 0
	got, err := Minimize(start, generator(list).generate, func(input []byte) (bool, error) {
		if tries++; tries > 4 {
			return false, stop
		}
		return fails(string(input)), nil
	})
	if err != stop || tries != 5 || !fails(string(got.Input)) || len(got.Input) >= len(start.Input) {
		t.Errorf("after %d tries: %.60q, %v", tries, got.Input, err)
	}
}

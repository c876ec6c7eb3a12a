package shrink

import (
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"math/rand"
	"runtime"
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

func (g generator) generate(draws []uint64) string {
	return g(func(lo, hi int) int {
		if len(draws) == 0 {
			return lo
		}
		choice := lo + int(draws[0]%uint64(hi-lo+1))
		draws = draws[1:]
		return choice
	})
}

// A subject records what the search asks of it.
type subject struct {
	t         *testing.T
	generator generator
	fails     func(string) bool
	maxTries  int // 0 for no limit

	last, lastFailing string
	tried             map[string]bool
}

var errStop = errors.New("stop")

func (s *subject) Generate(draws []uint64) (Input, error) {
	s.last = s.generator.generate(draws)
	return Input{int64(len(s.last)), sha256.Sum256([]byte(s.last))}, nil
}

func (s *subject) Fails() (bool, error) {
	if s.maxTries > 0 && len(s.tried) == s.maxTries {
		return false, errStop
	}
	if s.tried[s.last] && !s.fails(s.last) {
		s.t.Fatalf("%q was tried twice", s.last)
	}
	s.tried[s.last] = true
	if s.fails(s.last) {
		s.lastFailing = s.last
	}
	return s.fails(s.last), nil
}

// shrink returns the input that the search ends with.
func (s subject) shrink(draws []uint64, passes []pass) (string, error) {
	input, _ := s.Generate(draws)
	if !s.fails(s.last) {
		s.t.Fatalf("the start, %q, does not fail", s.last)
	}
	s.lastFailing, s.tried = s.last, map[string]bool{}
	best, err := minimize(context.Background(), Sample{draws, input}, &s, passes)
	if got := s.generator.generate(best.Draws); got != s.lastFailing {
		s.t.Errorf("the draws make %.60q, but %.60q failed last", got, s.lastFailing)
	}
	return s.lastFailing, err
}

// firstFailure starts from full-size draws, the hardest start.
func (g generator) firstFailure(seed int64, fails func(string) bool) []uint64 {
	random := rand.New(rand.NewSource(seed))
	for range 10_000 {
		draws := make([]uint64, 1200)
		for i := range draws {
			draws[i] = uint64(random.Int63())
		}
		if fails(g.generate(draws)) {
			return draws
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
				s := subject{t: t, generator: c.gen, fails: c.fails}
				got, err := s.shrink(c.gen.firstFailure(seed, c.fails), expensivePasses)
				if err != nil || len(got) > c.maxBytes {
					t.Errorf("seed %d: got %d bytes, %.60q, %v", seed, len(got), got, err)
				}
			}
		})
	}
}

func TestAnErrorKeepsTheBestSoFar(t *testing.T) {
	s := subject{t: t, generator: list, maxTries: 4}
	s.fails = func(input string) bool { return len(numbers(input)) > 2 }
	start := s.generator.firstFailure(1, s.fails)
	got, err := s.shrink(start, expensivePasses)
	if err != errStop || len(got) >= len(s.generator.generate(start)) {
		t.Errorf("got %.60q, %v", got, err)
	}
}

// A stopper lets no input fail, and ends the search at one of its tries.
type stopper struct {
	triesLeft int
	stop      func()
}

func (s *stopper) Generate([]uint64) (Input, error) {
	if s.triesLeft--; s.triesLeft == 0 {
		s.stop()
	}
	return Input{}, nil
}

func (s *stopper) Fails() (bool, error) { return false, nil }

func allocatedBytes() uint64 {
	var stats runtime.MemStats
	runtime.ReadMemStats(&stats)
	return stats.TotalAlloc
}

// Every try copies the draws, so the memory taken after the end shows how many more were made.
func TestEveryPassStopsWhenTheSearchEnds(t *testing.T) {
	const length, copyBytes = 10_000, 8 * 10_000
	start := Sample{Draws: make([]uint64, length), Input: Input{Size: 1}}
	for i := range start.Draws {
		start.Draws[i] = uint64(1000 + i)
	}
	start.Draws[0] = maxDraw
	cheap := []pass{{"lower", func(s *search) { s.lowerFirst(length) }}, {"clearRuns", (*search).clearRuns}}
	for _, p := range slices.Concat(cheap, expensivePasses) {
		ctx, cancel := context.WithCancel(context.Background())
		var atTheEnd uint64
		subject := &stopper{2, func() { atTheEnd = allocatedBytes(); cancel() }}
		p.run(&search{ctx: ctx, subject: subject, best: start, seenDraws: map[Digest]bool{}, passed: map[Input]bool{}})
		if copies := (allocatedBytes() - atTheEnd) / copyBytes; subject.triesLeft != 0 || copies > 4 {
			t.Errorf("%s made %d more inputs and %d more copies of the draws", p.name, -subject.triesLeft, copies)
		}
	}
}

// edges prints a header and then edges of three draws each, until a draw of 0.
func edges(draw func(lo, hi int) int) string {
	out := fmt.Sprint(draw(0, 0), ":")
	for draw(0, 1) == 1 {
		out += fmt.Sprintf("%d-%d;", draw(0, 999), draw(0, 999))
	}
	return out
}

func TestEachDearPassIsNeeded(t *testing.T) {
	cases := map[string]struct {
		generator generator
		start     []uint64
		fails     func(string) bool
		want      string
	}{
		"scanLow": {list, []uint64{0, 1_000_011}, func(s string) bool { return numbers(s)[0]%100 == 11 }, "11 "},
		"shiftDown": {list, []uint64{2, 700, 740, 790}, func(s string) bool {
			n := numbers(s)
			return len(n) == 3 && n[1] == n[0]+40 && n[2] == n[0]+90 && n[0] >= 9
		}, "9 49 99 "},
		"deleteShortRuns": {edges, []uint64{0, 1, 70, 80, 1, 0, 0, 1, 90, 60}, func(s string) bool {
			return strings.Contains(s, "70-80;") && strings.Contains(s, "90-60;")
		}, "0:70-80;90-60;"},
		"lowerAndDelete": {list, []uint64{2, 700, 0, 900}, func(s string) bool {
			n := numbers(s)
			return n[0] == 700 && n[len(n)-1] == 900
		}, "700 900 "},
		"changePairs": {list, []uint64{1, 400, 500}, func(s string) bool {
			n := append(numbers(s), 0)
			return n[0]+n[1] == 900
		}, "900 "},
		"reroll": {list, []uint64{2, 700, 800, 900}, func(s string) bool {
			return s == "700 800 900 " || s == "2 1 "
		}, "2 1 "},
	}
	for i, needed := range expensivePasses {
		t.Run(needed.name, func(t *testing.T) {
			c := cases[needed.name]
			s := subject{t: t, generator: c.generator, fails: c.fails}
			with, _ := s.shrink(c.start, expensivePasses)
			without, _ := s.shrink(c.start, slices.Delete(slices.Clone(expensivePasses), i, i+1))
			if with != c.want || len(without) <= len(with) {
				t.Errorf("got %q with it and %q without; want %q and a longer one", with, without, c.want)
			}
		})
	}
	if len(cases) != len(expensivePasses) {
		t.Errorf("%d passes, but %d cases", len(expensivePasses), len(cases))
	}
}

//go:build unix

package stress

import (
	"context"
	"errors"
	"fmt"
	"math"
	"os"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"judgekit/judge/internal/grade"
	"judgekit/judge/internal/tool/intake"
	"judgekit/judge/internal/tool/stress/shrink"
	"judgekit/scripts/testkit"
)

// The tests here give the judge's draws to the draw function that new --stress writes.

// A lister is a template's generator, changed to print one list of numbers.
type lister struct {
	*testing.T
	*hunter
}

func newLister(t *testing.T) lister {
	const body = `var most, lo, hi int
		fmt.Sscan(os.Args[1], &most, &lo, &hi)
		for n := draw(1, most); n > 0; n-- { fmt.Fprintln(out, draw(lo, hi)) }`
	return lister{t, fromTemplate(t, body, "true")}
}

// fromTemplate returns a hunter whose generator is the template with another body.
func fromTemplate(t *testing.T, body, solution string) *hunter {
	dir := t.TempDir()
	file, _, err := intake.AddHelper(dir, intake.Generator, "")
	testkit.Must(t, err)
	template, err := os.ReadFile(file)
	testkit.Must(t, err)
	source := regexp.MustCompile(`(?s)// Replace this example.*?\n}`).ReplaceAllString(string(template), body+"\n}")
	testkit.Write(t, dir, testkit.Files{"gen/main.go": source})
	return newHunter(t, dir, Options{NoBrute: true, Plan: grade.Plan{Command: solution}})
}

// list returns up to most numbers from lo to hi.
func (l lister) list(draws drawSource, most, lo, hi int) (values []int) {
	l.GenArgs = []string{fmt.Sprint(most, lo, hi)}
	s, err := l.generate(context.Background(), 0, draws)
	testkit.Must(l, err)
	defer s.remove()
	printed, _ := os.ReadFile(s.Input)
	for _, word := range strings.Fields(string(printed)) {
		value, _ := strconv.Atoi(word)
		if value < lo || value > hi {
			l.Fatalf("draw(%d, %d) gave %d", lo, hi, value)
		}
		values = append(values, value)
	}
	return values
}

func TestWhatTheTemplatesMakeOfEachDraw(t *testing.T) {
	const fromZero, fromLo, plus, minus = 0, 1, 0, 1
	l := newLister(t)
	for _, c := range []struct {
		lo, hi int
		draws  []uint64 // after the one for the list's length
		want   []int
	}{
		{2, 200_000, []uint64{0, highest, 200_000}, []int{2, 200_000, 3}},
		{-99, -3, []uint64{0, highest}, []int{-99, -3}},
		{-50, 70, []uint64{fromLo, 0, highest, 1}, []int{-50, 70, -49}},
		{-50, 70, []uint64{fromZero, plus, 3, minus, 3, plus, highest, minus, highest}, []int{3, -3, 70, -50}},
		{-50, 70, nil, []int{0, 0}},
		{-50, 0, []uint64{fromZero, minus, 1, plus, 1}, []int{-1, 0}},
		{math.MinInt, math.MaxInt, []uint64{fromLo, minus, highest, plus, highest, minus, 5}, []int{math.MinInt, math.MaxInt, -5}},
	} {
		draws := append([]uint64{uint64(len(c.want) - 1)}, c.draws...)
		if got := l.list(listedDraws(draws), 9, c.lo, c.hi); !slices.Equal(got, c.want) {
			t.Errorf("%+v: got %v", c, got)
		}
	}
}

func TestBoundsInTheWrongOrderAreNamed(t *testing.T) {
	_, err := fromTemplate(t, "draw(5, 3)", "true").hunt(context.Background())
	var failure grade.HelperError
	if !errors.As(err, &failure) || !strings.Contains(string(failure.Result.Stderr), "draw(5, 3)") {
		t.Errorf("got %v", err)
	}
}

func TestGeneratorsThatDrawAgainHuntAndShrink(t *testing.T) {
	for name, c := range map[string]struct{ body, smallest string }{
		"distinct values": {`for n, seen := draw(2, 30), map[int]bool{}; len(seen) < n; {
			if x := draw(1, 100); !seen[x] { seen[x] = true; fmt.Fprintln(out, x) } }`, "1\n25\n"},
		"edges without a loop": {`for n, m := draw(2, 30), draw(1, 30); m > 0; m-- {
			u, v := draw(1, n), draw(1, n); for u == v { v = draw(1, n) }; fmt.Fprintln(out, u, v) }`, "1 25\n"},
		"a simple graph": {`n := draw(2, 30)
			for m, seen := draw(1, n*(n-1)/2), map[[2]int]bool{}; len(seen) < m; {
			if e := [2]int{draw(1, n), draw(1, n)}; e[0] < e[1] && !seen[e] { seen[e] = true; fmt.Fprintln(out, e[0], e[1]) } }`, "1 25\n"},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			h := fromTemplate(t, c.body, "true")
			h.Runs = 100
			if find, err := h.hunt(context.Background()); find != nil || err != nil || h.skipped.err != nil {
				t.Fatalf("after %d runs: %v, %v", h.end.Runs, err, h.skipped.err)
			}

			h = fromTemplate(t, c.body, "sh -c '! grep -qw 25'")
			find, err := h.hunt(context.Background())
			testkit.Must(t, err)
			s := &shrinker{hunter: h, ctx: context.Background(), first: *find, best: *find}
			isSmall := func(input string) bool { return len(input) <= 2*len(c.smallest) }
			if _, err := shrink.Minimize(context.Background(), s.start(), untilSmall{s, isSmall}); err != errSmall {
				t.Errorf("shrunk only to %d bytes: %v", s.best.input.Size, err)
			}
		})
	}
}

func TestAStatementsOwnBoundsReachTheHardInputs(t *testing.T) {
	const billion = 1_000_000_000
	has := func(wanted int) func([]int) bool {
		return func(values []int) bool { return slices.Contains(values, wanted) }
	}
	hasOpposites := func(values []int) bool {
		return slices.ContainsFunc(values, func(x int) bool { return x != 0 && slices.Contains(values, -x) })
	}
	isLongAndNegative := func(values []int) bool { return len(values) >= 20 && slices.Max(values) < 0 }
	overflowsInt32 := func(values []int) bool {
		sum := 0
		for _, value := range values {
			sum += value
		}
		return sum != int(int32(sum))
	}
	l := newLister(t)
	for name, c := range map[string]struct {
		most, bound, runs int
		isHard            func(values []int) bool
	}{
		"zero":                 {8, billion, warmUpRuns, has(0)},
		"minus one":            {8, billion, warmUpRuns, has(-1)},
		"x and -x":             {8, billion, 100, hasOpposites},
		"the lowest":           {8, billion, warmUpRuns, has(-billion)},
		"the highest":          {8, billion, topSizesRun + 1, has(billion)},
		"20 that are negative": {100, billion, 200, isLongAndNegative},
		"a sum beyond int32":   {100_000, 100_000, 200, overflowsInt32},
	} {
		for l.Seed = 1; l.Seed <= 2; l.Seed++ {
			isFound := false
			for run := 0; run < c.runs && !isFound; run++ {
				isFound = c.isHard(l.list(l.draws(run), c.most, -c.bound, c.bound))
			}
			if !isFound {
				t.Errorf("%s: not among the first %d inputs of seed %d", name, c.runs, l.Seed)
			}
		}
	}
}

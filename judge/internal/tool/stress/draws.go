package stress

import (
	"bufio"
	"io"
	"math/rand/v2"
	"strconv"

	"judgekit/judge/internal/tool/stress/shrink"
)

// A generator chooses lo + draw % size, where size is the number of values in its range.
// The judge does not know that size. But a draw that is one less than a multiple of it
// chooses the top of the range. So highest is one less than a multiple of the usual sizes:
// each one up to 20, and every round one such as 400, 200,000 or a billion.
// From 2 to 200,000, though, it chooses 71,768.
//
// The generators that new writes know this number, and choose the top of any range
// for it. People have stored those, so it must never change.
const (
	powersOfTwoAndFive = 1 << 11 * 1_953_125 // 2¹¹ × 5⁹
	otherFactors       = 3 * 3 * 7 * 11 * 13 * 17 * 19 * 23 * 29
	commonMultiple     = powersOfTwoAndFive * otherFactors
	highest            = commonMultiple - 1
)

// A style is a way to choose draws.
type style int

const (
	small    style = iota // below a bound of 2 to 15
	medium                // below a power of two, from 16 to 131,072
	anything              // every choice is as likely
	top                   // always the highest draw
	extreme               // mostly the lowest or the highest
	fixed                 // always the draw that largeRuns has for the run
)

// The first few draws are usually sizes, and the others values. A run has one
// style for each, since bugs hide in short lists of large values and in long
// lists of small ones. A style that stands twice here is twice as likely.
var (
	sizeStyles  = []style{small, small, medium, anything, anything, top, top, extreme}
	valueStyles = []style{small, small, medium, anything, anything, anything, extreme}
)

// The first runs of a hunt are its warm-up. Most of them get only small draws.
// Those make inputs that any brute force can solve, and that are quick to shrink.
const warmUpRuns = 48

// largeRuns are the other runs of the warm-up, with the draw for their sizes.
// Their values come from all over the range. They are early because a slow
// program gets few runs.
//
// The sizes climb, so that a brute force gives up before it gives a wrong answer.
// Take one that loops up to 1<<n, where n is draw(1, 100). It solves n = 8 and 13,
// and is too slow for n = 29, after which the warm-up keeps to small draws. Given
// n = 100 at once, its shift would overflow, and a right solution would be WA.
var largeRuns = map[int]uint64{2: 7, 4: 12, 6: 28, topSizesRun: highest, wideRun: 0}

const (
	topSizesRun = 8
	wideRun     = 11 // no fixed sizes: a generator may begin with values, which need their whole range too
)

// A drawSource returns the next draw, if there is one.
type drawSource func() (draw uint64, ok bool)

// endlessDraws returns the draws of one run, which depend only on the arguments.
// isLarge may be set for one of the largeRuns.
func endlessDraws(seed int64, run int, isLarge bool) drawSource {
	// After the warm-up, each run has its own mix of styles.
	random := rand.New(rand.NewPCG(uint64(seed), uint64(run)))
	smallBound := 2 + random.Uint64N(14)
	mediumBound := uint64(16) << random.IntN(14)
	sizes := sizeStyles[random.IntN(len(sizeStyles))]
	values := valueStyles[random.IntN(len(valueStyles))]
	sizeCount := 1 + random.IntN(shrink.SizeDraws)
	switch {
	case isLarge && run == wideRun:
		sizes, values = anything, anything
	case isLarge:
		sizes, values, sizeCount = fixed, anything, shrink.SizeDraws
	case run < warmUpRuns:
		// The bound grows with the runs: the first draws are below 2, and the last below 13.
		sizes, values, smallBound = small, small, uint64(2+run/4)
	}
	position := 0
	return func() (uint64, bool) {
		current := values
		if position < sizeCount {
			current = sizes
		} else if isUniform(position) {
			current = anything
		}
		position++
		switch current {
		case small:
			return random.Uint64N(smallBound), true
		case medium:
			return random.Uint64N(mediumBound), true
		case anything:
			return random.Uint64N(1 << 63), true
		case extreme:
			choices := [...]uint64{0, highest, highest, random.Uint64N(1 << 63)}
			return choices[random.IntN(len(choices))], true
		case fixed:
			return largeRuns[run], true
		}
		return highest, true
	}
}

// isUniform reports whether a run's draw at some position comes from all over the range,
// whatever the run's style. A generator may draw again and again until it has 30 different
// values, which a style with only 2 would never give it.
func isUniform(position int) bool {
	// The draws come in rounds, and round k begins with k such draws. That is none for a
	// short input, and a twentieth of 100,000 values. They stand together, since a new edge
	// of a graph needs two in a row.
	const roundLength = 1024
	return position%roundLength < position/roundLength
}

func listedDraws(draws []uint64) drawSource {
	return func() (uint64, bool) {
		if len(draws) == 0 {
			return 0, false
		}
		draw := draws[0]
		draws = draws[1:]
		return draw, true
	}
}

// offer writes draws until they end or the reader leaves. It returns how many
// it wrote, which is at least as many as were read.
func offer(to io.Writer, next drawSource) (count int) {
	out := bufio.NewWriter(to)
	defer out.Flush()
	for draw, ok := next(); ok; draw, ok = next() {
		count++
		line := append(strconv.AppendUint(out.AvailableBuffer(), draw, 10), '\n')
		if _, err := out.Write(line); err != nil {
			break
		}
	}
	return count
}

package stress

import (
	"bufio"
	"io"
	"math/rand/v2"
	"strconv"
)

// A generator chooses lo + draw % size. The draw highest chooses the top of any
// range whose size divides commonMultiple, which the usual ones do: each size up
// to 20, and every round one such as 400, 200,000 or a billion.
const (
	powersOfTwoAndFive = 1 << 11 * 1_953_125 // 2¹¹ × 5⁹
	otherFactors       = 3 * 3 * 7 * 11 * 13 * 17 * 19 * 23 * 29
	commonMultiple     = powersOfTwoAndFive * otherFactors
	highest            = commonMultiple - 1
)

// warmUpRuns get only low draws, which make small inputs.
const warmUpRuns = 48

// A style is a kind of draws that a run sticks to.
type style int

const (
	small    style = iota // below a bound of 2 to 15
	medium                // below a power of two, from 16 to 131,072
	anything              // every choice is as likely
	top                   // always the highest choice
	extreme               // mostly the lowest or the highest
)

type weighted struct {
	style  style
	weight int
}

// The first few draws, usually sizes, have their own style, since bugs hide in
// short lists of large values and in long lists of small ones.
var (
	sizeStyles  = []weighted{{small, 2}, {medium, 1}, {anything, 2}, {top, 2}, {extreme, 1}}
	valueStyles = []weighted{{small, 2}, {medium, 1}, {anything, 3}, {extreme, 1}}
)

func pick(random *rand.Rand, table []weighted) style {
	total := 0
	for _, row := range table {
		total += row.weight
	}
	left := random.IntN(total)
	for left >= table[0].weight {
		left -= table[0].weight
		table = table[1:]
	}
	return table[0].style
}

// A drawSource returns the next draw, if there is one.
type drawSource func() (draw uint64, ok bool)

// endlessDraws returns the draws of one run, which depend on nothing else.
func endlessDraws(seed int64, run int) drawSource {
	random := rand.New(rand.NewPCG(uint64(seed), uint64(run)))
	smallBound := 2 + random.Uint64N(14)
	mediumBound := uint64(16) << random.IntN(14)
	sizes, values := pick(random, sizeStyles), pick(random, valueStyles)
	sizesLeft := 1 + random.IntN(4)
	if run < warmUpRuns {
		sizes, values, smallBound = small, small, uint64(2+run/4)
	}
	return func() (uint64, bool) {
		current := values
		if sizesLeft > 0 {
			current = sizes
			sizesLeft--
		}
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
		}
		return highest, true
	}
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

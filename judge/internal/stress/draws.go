package stress

import (
	"bufio"
	"io"
	"math/rand/v2"
	"strconv"
)

// highest chooses the top of any range whose size divides highest+1, which the
// usual ones do: 1 to 20, to 100, to 400, to 200,000, to a billion.
const highest = 2048*1953125*9*7*11*13*17*19*23*29 - 1

const warmUpRuns = 48

// endlessDraws returns the draws of one run, which depend on nothing else.
//
// Low draws make small inputs, so the first runs get only those. Later runs
// treat the first few draws, usually sizes, apart from the rest, since bugs
// hide in short lists of large values and in long lists of small ones.
func endlessDraws(seed int64, run int) func() (uint64, bool) {
	random := rand.New(rand.NewPCG(uint64(seed), uint64(run)))
	below := func(limit uint64) func() uint64 { return func() uint64 { return random.Uint64N(limit) } }
	top := func() uint64 { return highest }
	anything := below(1 << 63)
	extreme := func() uint64 { return []uint64{0, highest, highest, anything()}[random.IntN(4)] }
	small, medium := below(2+random.Uint64N(14)), below(16<<random.IntN(14))

	sizes := []func() uint64{small, small, medium, anything, anything, top, top, extreme}[random.IntN(8)]
	rest := []func() uint64{small, small, medium, anything, anything, anything, extreme}[random.IntN(7)]
	sizesLeft := 1 + random.IntN(4)
	if run < warmUpRuns {
		sizes, rest = below(uint64(2+run/4)), below(uint64(2+run/4))
	}
	return func() (uint64, bool) {
		if sizesLeft--; sizesLeft >= 0 {
			return sizes(), true
		}
		return rest(), true
	}
}

func listedDraws(draws []uint64) func() (uint64, bool) {
	return func() (draw uint64, ok bool) {
		if ok = len(draws) > 0; ok {
			draw, draws = draws[0], draws[1:]
		}
		return draw, ok
	}
}

// offer writes draws until they end or the reader leaves. It returns how many
// it wrote, which is at least as many as were read.
func offer(to io.Writer, next func() (uint64, bool)) (count int) {
	out := bufio.NewWriter(to)
	defer out.Flush()
	for draw, ok := next(); ok; draw, ok = next() {
		count++
		if _, err := out.Write(append(strconv.AppendUint(out.AvailableBuffer(), draw, 10), '\n')); err != nil {
			break
		}
	}
	return count
}

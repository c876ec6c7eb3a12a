package shrink

import (
	"math/bits"
	"math/rand/v2"
	"slices"
)

// SizeDraws is how many draws at the start are taken to be sizes.
const SizeDraws = 4

const (
	largestSize = 1 << 20 // of a list or a grid in a contest
	hugeDraw    = 1 << 40 // a draw above it has surely wrapped around its range
	maxDraw     = 1<<63 - 1
)

// draws returns the best's draws, for a pass to edit. Once the search has ended it returns
// none, so that every pass runs out at once. Each edit copies them, and they can be millions.
func (s *search) draws() []uint64 {
	if s.err != nil {
		return nil
	}
	return s.best.Draws
}

// at returns the best's draw i, or 0 once there is none.
func (s *search) at(i int) uint64 {
	if i < len(s.draws()) {
		return s.draws()[i]
	}
	return 0
}

// within reports whether the search goes on, and the best has a draw i.
func (s *search) within(i int) bool { return i < len(s.draws()) }

func with(draws []uint64, i int, value uint64) []uint64 {
	draws = slices.Clone(draws)
	if i < len(draws) {
		draws[i] = value
	}
	return draws
}

func without(draws []uint64, i, n int) []uint64 {
	return slices.Concat(draws[:min(i, len(draws))], draws[min(i+n, len(draws)):])
}

func (s *search) lowerFirst(n int) {
	for i := 0; i < n && s.within(i); i++ {
		s.lower(i)
	}
}

// lower finds a low value for one draw with which the input still fails. It first climbs
// from 0, and then bisects below the value that it reaches.
//
// Halving from the top would not do. A draw counts modulo a range that only the generator
// knows, so half of a huge draw is no smaller a choice. Small inputs are also the quick
// ones to try.
func (s *search) lower(i int) {
	set := func(value uint64) bool { return s.try(with(s.draws(), i, value)) }
	var low uint64 // all below it that were tried pass
	for value := uint64(0); value < s.at(i) && !set(value); value = nextValue(value) {
		low = value + 1
	}
	if s.at(i) > hugeDraw {
		if i < SizeDraws {
			s.subtract(i)
		}
		return
	}
	for low < s.at(i) {
		middle := low + (s.at(i)-low)/2
		if !set(middle) {
			low = middle + 1
		}
	}
}

// nextValue climbs 0, 1, 2, 3, 4, 8, 16 and so on: most choices are among the first few.
func nextValue(value uint64) uint64 {
	if value < 4 {
		return value + 1
	}
	return 2 * value
}

// subtract lowers the choice of a huge draw, whatever its range is. If a draw d chooses 70
// from 0 to 99, d-64 chooses 6. d-128 wraps around to 42, and where that makes a longer
// input it is refused.
func (s *search) subtract(i int) {
	for step := uint64(largestSize); step > 0; step /= 2 {
		if step <= s.at(i) {
			s.tryShorter(with(s.draws(), i, s.at(i)-step))
		}
	}
}

// clearRuns zeroes or deletes runs of draws, from all of them down to one.
func (s *search) clearRuns() {
	all := 1 << bits.Len(uint(len(s.draws())))
	for n := all; n > 0; n /= 2 {
		// From the back, so that a deletion moves no run that is still to come.
		lastRun := (len(s.draws()) - 1) / n * n
		for i := lastRun; i >= 0 && s.err == nil; i -= n {
			if !s.within(i) {
				continue
			}
			zeroed := slices.Clone(s.draws())
			clear(zeroed[i:min(i+n, len(zeroed))])
			s.try(zeroed)
			s.try(without(s.draws(), i, n))
		}
	}
}

// deleteShortRuns deletes one item of a list, whatever few draws make an item.
func (s *search) deleteShortRuns() {
	for i := 0; s.within(i); i++ {
		for n := 8; n > 1; n-- {
			s.try(without(s.draws(), i, n))
		}
	}
}

// lowerAndDelete deletes an item and lowers the size that counts it, so that
// later draws keep their meaning. An item is a few draws, or a row of a grid.
func (s *search) lowerAndDelete() {
	for size := 0; size < SizeDraws; size++ {
		for i := size + 1; s.within(i) && s.at(size) > 0; i++ {
			lengths := []uint64{1, 2, 3, 2*s.at(size) + 1} // the last is a square's edge
			for other := range SizeDraws {
				lengths = append(lengths, s.at(other)+1)
			}
			for _, n := range lengths {
				if n < uint64(len(s.draws())) && s.at(size) > 0 {
					lowered := with(s.draws(), size, s.at(size)-1)
					s.try(without(lowered, i, int(n)))
				}
			}
		}
	}
}

// nonzeroPlaces returns the places of the first draws that could not be zeroed.
func (s *search) nonzeroPlaces() (places []int) {
	const most = 24 // changePairs tries every pair of them
	for i, draw := range s.draws() {
		if draw > 0 && len(places) < most {
			places = append(places, i)
		}
	}
	return places
}

// scanLow tries every value below 32 for each draw. That mostly turns a huge draw into the
// choice that it stands for. A low draw keeps its meaning when its range changes with a
// size, and a huge one does not.
func (s *search) scanLow() {
	for _, i := range s.nonzeroPlaces() {
		// lower has tried 0 to 4.
		for value := uint64(5); value < min(s.at(i), 32); value++ {
			s.try(with(s.draws(), i, value))
		}
	}
}

// shiftDown lowers all draws from some value up by the same step. A bug at rows 7 and 8 of
// a grid with 9 rows can so move to rows 0 and 1 of one with 2.
func (s *search) shiftDown() {
	for _, i := range s.nonzeroPlaces() {
		for step := min(s.at(i), 64); step > 0 && s.at(i) < largestSize; step = min(step/2, s.at(i)) {
			shifted := slices.Clone(s.draws())
			for j, draw := range shifted {
				if draw >= s.at(i) {
					shifted[j] -= step
				}
			}
			s.try(shifted)
		}
	}
}

// changePairs changes two draws at once. It lowers both by the same step, for a bug that
// needs equal values. It also adds one to the other and zeroes it, for a bug that needs
// their sum.
func (s *search) changePairs() {
	places := s.nonzeroPlaces()
	for first, i := range places {
		for _, j := range places[first+1:] {
			for halvings := range 5 {
				step := min(s.at(i), s.at(j)) >> halvings
				lowered := with(s.draws(), i, s.at(i)-step)
				s.try(with(lowered, j, s.at(j)-step))
			}
			filled := with(s.draws(), i, min(s.at(i)+s.at(j), maxDraw))
			s.try(with(filled, j, 0))
		}
	}
}

// reroll leaves a dead end by trying other small inputs: some sizes go down,
// and the other draws are new.
func (s *search) reroll() {
	const tries = 300
	// The best input's draws leave out the zeros at their end, so their number is too few to go by.
	const length = 1000
	random := rand.New(rand.NewPCG(uint64(s.accepted), 0))
	for try := 0; try < tries && s.within(0); try++ {
		spread := uint64(2) << random.IntN(3)
		limit := 2 + random.Uint64N(spread)
		draws := make([]uint64, length)
		for i := range draws {
			draws[i] = random.Uint64N(limit)
		}
		sizes := 1 + random.IntN(SizeDraws)
		for i := range sizes {
			draws[i] = random.Uint64N(min(s.at(i), 4) + 2)
		}
		if s.tryShorter(draws) {
			return
		}
	}
}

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

// at returns the best's draw i, or 0 once there is none.
func (s *search) at(i int) uint64 {
	if i < len(s.best.Draws) {
		return s.best.Draws[i]
	}
	return 0
}

// within reports whether the search goes on, and the best has a draw i.
func (s *search) within(i int) bool { return s.err == nil && i < len(s.best.Draws) }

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

// lower finds a low value for one draw. It climbs from 0 rather than halving,
// because a draw counts modulo a range that only the generator knows, and
// because small inputs are the quick ones to try.
func (s *search) lower(i int) {
	set := func(value uint64) bool { return s.try(with(s.best.Draws, i, value)) }
	var low uint64 // all below it that were tried pass
	for value := uint64(0); value < s.at(i) && !set(value); value = nextRung(value) {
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

// nextRung climbs 0, 1, 2, 3, 4, 8, 16 and so on: most choices are among the first few.
func nextRung(value uint64) uint64 {
	if value < 4 {
		return value + 1
	}
	return 2 * value
}

// subtract lowers a huge draw, where bisecting would only wander among equal
// choices. Subtracting lowers the choice by as much, whatever the range, until
// it wraps around to a longer input.
func (s *search) subtract(i int) {
	for step := uint64(largestSize); step > 0; step /= 2 {
		if step <= s.at(i) {
			s.tryShorter(with(s.best.Draws, i, s.at(i)-step))
		}
	}
}

// clearRuns zeroes or deletes runs of draws, from all of them down to one.
func (s *search) clearRuns() {
	all := 1 << bits.Len(uint(len(s.best.Draws)))
	for n := all; n > 0; n /= 2 {
		// From the back, so that a deletion moves no run that is still to come.
		lastRun := (len(s.best.Draws) - 1) / n * n
		for i := lastRun; i >= 0 && s.err == nil; i -= n {
			if !s.within(i) {
				continue
			}
			zeroed := slices.Clone(s.best.Draws)
			clear(zeroed[i:min(i+n, len(zeroed))])
			s.try(zeroed)
			s.try(without(s.best.Draws, i, n))
		}
	}
}

// deleteShortRuns deletes one item of a list, whatever few draws make an item.
func (s *search) deleteShortRuns() {
	for i := 0; s.within(i); i++ {
		for n := 8; n > 1; n-- {
			s.try(without(s.best.Draws, i, n))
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
				if n < uint64(len(s.best.Draws)) && s.at(size) > 0 {
					lowered := with(s.best.Draws, size, s.at(size)-1)
					s.try(without(lowered, i, int(n)))
				}
			}
		}
	}
}

// essentials returns the places of the first draws that could not be zeroed.
func (s *search) essentials() (places []int) {
	const most = 24 // changePairs tries every pair of them
	for i, draw := range s.best.Draws {
		if draw > 0 && len(places) < most {
			places = append(places, i)
		}
	}
	return places
}

// scanLow tries every low value. That mostly turns a huge draw into the choice
// that it stands for, which then keeps its meaning when a size changes.
func (s *search) scanLow() {
	for _, i := range s.essentials() {
		// lower has tried 0 to 4.
		for value := uint64(5); value < min(s.at(i), 32); value++ {
			s.try(with(s.best.Draws, i, value))
		}
	}
}

// shiftDown lowers all draws from some value up by the same step, which moves
// a pattern towards the origin along with the sizes that hold it.
func (s *search) shiftDown() {
	for _, i := range s.essentials() {
		for step := min(s.at(i), 64); step > 0 && s.at(i) < largestSize; step = min(step/2, s.at(i)) {
			shifted := slices.Clone(s.best.Draws)
			for j, draw := range shifted {
				if draw >= s.at(i) {
					shifted[j] -= step
				}
			}
			s.try(shifted)
		}
	}
}

// changePairs lowers two draws at once, as when values must stay equal, or
// pours one into the other, as when their sum matters.
func (s *search) changePairs() {
	places := s.essentials()
	for first, i := range places {
		for _, j := range places[first+1:] {
			for halvings := range 5 {
				step := min(s.at(i), s.at(j)) >> halvings
				lowered := with(s.best.Draws, i, s.at(i)-step)
				s.try(with(lowered, j, s.at(j)-step))
			}
			filled := with(s.best.Draws, i, min(s.at(i)+s.at(j), maxDraw))
			s.try(with(filled, j, 0))
		}
	}
}

// reroll leaves a dead end by trying other small inputs: some sizes go down,
// and the other draws are new.
func (s *search) reroll() {
	const tries = 300
	const length = 1000 // more than the best may have: its last choices may be zeros that are left out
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

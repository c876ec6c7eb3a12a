package shrink

import (
	"math/bits"
	"math/rand/v2"
	"slices"
)

// sizeDraws is how many draws at the start are taken to be sizes.
const sizeDraws = 4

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
	for value := uint64(0); value < s.at(i) && !set(value); value = max(value+1, value&^3*2) {
		low = value + 1
	}
	if s.at(i) > 2*low+1 {
		// The climb jumped over all that fail. Subtracting lowers the choice by
		// as much, whatever the range, until it wraps around to a longer input.
		for step := uint64(1) << 20; step > 0 && i < sizeDraws; step /= 2 {
			if step <= s.at(i) {
				s.tryUpTo(with(s.best.Draws, i, s.at(i)-step), len(s.best.Input)-1)
			}
		}
		return
	}
	for low < s.at(i) {
		if middle := low + (s.at(i)-low)/2; !set(middle) {
			low = middle + 1
		}
	}
}

// clearRuns zeroes or deletes runs of draws, from all of them down to one.
func (s *search) clearRuns() {
	for n := 1 << bits.Len(uint(len(s.best.Draws))); n > 0; n /= 2 {
		for i := (len(s.best.Draws) - 1) / n * n; i >= 0 && s.err == nil; i -= n {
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
	for size := 0; size < sizeDraws; size++ {
		for i := size + 1; s.within(i) && s.at(size) > 0; i++ {
			lengths := []uint64{1, 2, 3, 2*s.at(size) + 1} // the last is a square's edge
			for other := range sizeDraws {
				lengths = append(lengths, s.at(other)+1)
			}
			for _, n := range lengths {
				if n < uint64(len(s.best.Draws)) && s.at(size) > 0 {
					s.try(without(with(s.best.Draws, size, s.at(size)-1), i, int(n)))
				}
			}
		}
	}
}

// lowerTogether lowers two draws at once, as when two values must stay equal
// or a position must stay on the edge.
func (s *search) lowerTogether() {
	var places []int
	for i, draw := range s.best.Draws {
		if draw > 0 && len(places) < 24 {
			places = append(places, i)
		}
	}
	for first, i := range places {
		for _, j := range places[first+1:] {
			for step := min(s.at(i), s.at(j)); step > 0; step = min(step/2, s.at(i), s.at(j)) {
				s.try(with(with(s.best.Draws, i, s.at(i)-step), j, s.at(j)-step))
			}
		}
	}
}

// reroll leaves a dead end by trying other small inputs: some sizes go down,
// and the other draws are new.
func (s *search) reroll() {
	random := rand.New(rand.NewPCG(uint64(s.accepted), 0))
	for try := 0; try < 300 && s.within(0); try++ {
		draws := make([]uint64, min(len(s.best.Draws), 1000)+32)
		limit := 2 + random.Uint64N(4)
		for i := range draws {
			if draws[i] = random.Uint64N(limit); i < sizeDraws {
				draws[i] = random.Uint64N(min(s.at(i), 4) + 2)
			}
		}
		if s.tryUpTo(draws, len(s.best.Input)-1) {
			return
		}
	}
}

// Package shrink makes a failing input smaller by editing the draws that it
// was generated from, so that every input tried is one that the generator can
// make. It starts no process, and is deterministic.
package shrink

import (
	"crypto/sha256"
	"encoding/binary"
	"slices"
)

// A Sample is an input and the draws that make it. A missing draw is 0.
type Sample struct {
	Draws []uint64
	Input []byte
}

// Minimize returns the simplest failing sample that it can reach from start:
// the shortest input, and then the fewest and lowest draws. That is the last
// input for which fails said true. An error ends the search early.
func Minimize(start Sample, generate func([]uint64) ([]byte, error), fails func([]byte) (bool, error)) (Sample, error) {
	s := &search{best: start, generate: generate, fails: fails, seenDraws: map[digest]bool{}, passed: map[digest]bool{}}
	// The dearer passes run only when the cheaper ones have nothing left.
	for progress := true; progress && s.err == nil; {
		before := s.accepted
		s.lowerFirst(sizeDraws)
		s.clearRuns()
		s.lowerFirst(len(s.best.Draws))
		for _, pass := range []func(){s.scanLow, s.shiftDown, s.deleteShortRuns, s.lowerAndDelete, s.changePairs, s.reroll} {
			if s.accepted == before {
				pass()
			}
		}
		progress = s.accepted > before
	}
	return s.best, s.err
}

type digest = [sha256.Size]byte

type search struct {
	best     Sample
	accepted int
	err      error

	generate  func([]uint64) ([]byte, error)
	fails     func([]byte) (bool, error)
	seenDraws map[digest]bool // the best only gets simpler, so none is worth a second try
	passed    map[digest]bool // inputs
}

// try makes draws the best if they fail and are simpler.
func (s *search) try(draws []uint64) bool { return s.tryUpTo(draws, len(s.best.Input)) }

// tryUpTo is try for inputs of at most maxSize bytes.
func (s *search) tryUpTo(draws []uint64, maxSize int) bool {
	for len(draws) > 0 && draws[len(draws)-1] == 0 {
		draws = draws[:len(draws)-1]
	}
	if s.err != nil || !s.firstSight(draws) {
		return false
	}
	var input []byte
	if input, s.err = s.generate(draws); s.err != nil || len(input) > maxSize {
		return false
	}
	if len(input) == len(s.best.Input) && !simpler(draws, s.best.Draws) {
		return false
	}
	if !slices.Equal(input, s.best.Input) {
		sum := sha256.Sum256(input)
		if s.passed[sum] {
			return false
		}
		var failed bool
		if failed, s.err = s.fails(input); !failed {
			s.passed[sum] = true
			return false
		}
	}
	s.best = Sample{draws, input}
	s.accepted++
	return true
}

func (s *search) firstSight(draws []uint64) bool {
	encoded := make([]byte, 0, len(draws))
	for _, draw := range draws {
		encoded = binary.AppendUvarint(encoded, draw)
	}
	sum := sha256.Sum256(encoded)
	seen := s.seenDraws[sum]
	s.seenDraws[sum] = true
	return !seen
}

func simpler(a, b []uint64) bool {
	return len(a) < len(b) || len(a) == len(b) && slices.Compare(a, b) < 0
}

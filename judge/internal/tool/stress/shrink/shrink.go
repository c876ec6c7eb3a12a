// Package shrink makes a failing input smaller by editing the draws that it
// was generated from, so that every input tried is one that the generator can
// make. It starts no process, holds no input, and is deterministic.
//
// Start at Minimize, which takes a failing sample and gives the simplest that it
// can reach. passes.go has the edits.
package shrink

import (
	"cmp"
	"context"
	"crypto/sha256"
	"encoding/binary"
	"slices"
)

// A Digest identifies some bytes.
type Digest = [sha256.Size]byte

// An Input stands for a generated input.
type Input struct {
	Size   int64
	Digest Digest
}

// A Sample is an input and the draws that make it. A missing draw is 0.
type Sample struct {
	Draws []uint64
	Input Input
}

// A Subject makes inputs and tries them.
type Subject interface {
	// Generate makes the input for these draws.
	Generate(draws []uint64) (Input, error)
	// Fails reports whether the input that was generated last shows the fault.
	Fails() (bool, error)
}

// Minimize returns the simplest failing sample that it can reach from start:
// the shortest input, and then the fewest and lowest draws. That is the last
// input for which Fails said true. An error, or the end of ctx, ends the search at once.
func Minimize(ctx context.Context, start Sample, subject Subject) (Sample, error) {
	return minimize(ctx, start, subject, expensivePasses)
}

// A pass tries one kind of edit on the best draws.
type pass struct {
	name string
	run  func(*search)
}

// expensivePasses take many tries each, so one runs only when all before it have
// nothing left.
var expensivePasses = []pass{
	{"scanLow", (*search).scanLow},
	{"shiftDown", (*search).shiftDown},
	{"deleteShortRuns", (*search).deleteShortRuns},
	{"lowerAndDelete", (*search).lowerAndDelete},
	{"changePairs", (*search).changePairs},
	{"reroll", (*search).reroll},
}

func minimize(ctx context.Context, start Sample, subject Subject, expensive []pass) (Sample, error) {
	s := &search{ctx: ctx, best: start, subject: subject, seenDraws: map[Digest]bool{}, passed: map[Input]bool{}}
	for s.err == nil {
		before := s.accepted
		s.lowerFirst(SizeDraws)
		s.clearRuns()
		s.lowerFirst(len(s.best.Draws))
		for _, pass := range expensive {
			if s.accepted == before {
				pass.run(s)
			}
		}
		if s.accepted == before {
			break
		}
	}
	return s.best, s.err
}

// A search is one run of Minimize. Once err is set, every try is refused.
type search struct {
	ctx      context.Context
	subject  Subject
	best     Sample
	accepted int // how often best has changed
	err      error

	seenDraws map[Digest]bool // all that were tried; the best only gets simpler, so none can win later
	passed    map[Input]bool  // the inputs that did not fail
}

// try makes draws the best if they fail and are simpler.
func (s *search) try(draws []uint64) bool { return s.tryUpTo(draws, s.best.Input.Size) }

// tryShorter is try for inputs that are strictly shorter than the best.
func (s *search) tryShorter(draws []uint64) bool { return s.tryUpTo(draws, s.best.Input.Size-1) }

func (s *search) tryUpTo(draws []uint64, maxSize int64) bool {
	for len(draws) > 0 && draws[len(draws)-1] == 0 {
		draws = draws[:len(draws)-1]
	}
	s.err = cmp.Or(s.err, s.ctx.Err())
	if s.err != nil || !s.isNew(draws) {
		return false
	}
	var input Input
	input, s.err = s.subject.Generate(draws)
	if s.err != nil || input.Size > maxSize || s.passed[input] {
		return false
	}
	if input.Size == s.best.Input.Size && !simpler(draws, s.best.Draws) {
		return false
	}
	if input != s.best.Input { // which is known to fail
		var failed bool
		failed, s.err = s.subject.Fails()
		if !failed {
			s.passed[input] = true
			return false
		}
	}
	s.best = Sample{draws, input}
	s.accepted++
	return true
}

func (s *search) isNew(draws []uint64) bool {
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
	if len(a) != len(b) {
		return len(a) < len(b)
	}
	return slices.Compare(a, b) < 0
}

package stress

import (
	"context"
	"errors"
	"math"

	"judgekit/judge/internal/base/proc"
	"judgekit/judge/internal/grade"
	"judgekit/judge/internal/tool/stress/shrink"
)

// A shrinker replaces a find with ever smaller ones of the same verdict. It
// runs one program at a time, since each try depends on the one before.
type shrinker struct {
	*hunter
	ctx       context.Context
	first     sample // as it was found
	best      sample
	candidate sample // the input that was generated last
}

// shrink returns the smallest failing sample that it reaches before ctx ends.
func (h *hunter) shrink(ctx context.Context, find sample) (sample, error) {
	s := &shrinker{hunter: h, ctx: ctx, first: find, best: find}
	seeded, err := s.usesOwnRandomness()
	if err == nil {
		_, err = shrink.Minimize(ctx, s.start(), s)
	}
	if err == nil && seeded {
		err = s.tryMoreSeeds()
	}
	if ctx.Err() != nil {
		err = nil
	}
	return s.best, err
}

// propose makes the candidate. A generator may give up on draws that it cannot use.
// Such a try counts as an input too large to be of interest.
func (s *shrinker) propose(run int, draws drawSource) (input shrink.Input, err error) {
	if s.candidate.Input != s.best.Input {
		s.candidate.remove()
	}
	s.candidate, err = s.generate(s.ctx, run, draws)
	if errors.As(err, new(grade.HelperError)) {
		return shrink.Input{Size: math.MaxInt64}, nil
	}
	return s.candidate.input, err
}

// Generate makes the candidate from these draws.
func (s *shrinker) Generate(draws []uint64) (shrink.Input, error) {
	return s.propose(s.first.run, listedDraws(draws))
}

// Fails makes the candidate the best if it gets the same verdict.
func (s *shrinker) Fails() (bool, error) {
	verdict := s.first.result.Verdict
	s.Screen.Progress("  found %s; shrunk from %d to %d bytes", verdict, s.first.input.Size, s.best.input.Size)
	proc.ForgetPeak() // the draws can be millions, and would hide the solution's own peak
	err := s.judge(s.ctx, &s.candidate)
	s.keepIfGivenUp(s.candidate)
	if s.isTooLarge(s.candidate.run, err) { // it has no answer, so it cannot show the fault
		return false, nil
	}
	if err != nil || s.candidate.result.Verdict != verdict {
		return false, err
	}
	if s.best.Input != s.first.Input {
		s.best.remove()
	}
	s.best = s.candidate
	return true, nil
}

// usesOwnRandomness reports whether the generator makes its own random choices from the
// seed, as testlib's do. Given no draws, such a one still prints another input for another
// seed.
func (s *shrinker) usesOwnRandomness() (bool, error) {
	const otherSeeds = 4
	first, err := s.propose(s.first.run, listedDraws(nil))
	for i := 1; i <= otherSeeds && err == nil; i++ {
		var other shrink.Input
		other, err = s.propose(s.first.run+i, listedDraws(nil))
		if err == nil && other != first {
			return true, nil
		}
	}
	return false, err
}

// start returns the first find, with all the draws that its generator was offered.
func (s *shrinker) start() shrink.Sample {
	start := shrink.Sample{Input: s.first.input, Draws: make([]uint64, s.first.offered)}
	next := s.draws(s.first.run)
	for i := range start.Draws {
		start.Draws[i], _ = next()
	}
	return start
}

// patience is how many seeds are tried without a smaller find.
var patience = 3000

// tryMoreSeeds goes on hunting, but judges only inputs shorter than the best.
func (s *shrinker) tryMoreSeeds() error {
	end := s.first.run + 1 + patience
	for run := s.first.run + 1; run < end; run++ {
		input, err := s.propose(run, s.draws(run))
		improved := false
		if err == nil && input.Size < s.best.input.Size {
			improved, err = s.Fails()
		}
		if err != nil {
			return err
		}
		if improved {
			end = run + patience
		}
	}
	return nil
}

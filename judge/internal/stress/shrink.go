package stress

import (
	"bytes"
	"context"

	"judgekit/judge/internal/shrink"
)

// Shrink replaces the outcome's find with ever smaller ones of the same
// verdict. When ctx ends, the smallest so far stays.
func (h *Hunter) Shrink(ctx context.Context, o *Outcome) error {
	seeded, err := h.usesOwnRandomness(ctx, o.Runs-1)
	if err == nil {
		err = h.shrinkDraws(ctx, o)
	}
	if err == nil && seeded {
		err = h.tryMoreSeeds(ctx, o)
	}
	if ctx.Err() != nil {
		return nil
	}
	return err
}

// usesOwnRandomness reports whether the generator's input varies without draws.
func (h *Hunter) usesOwnRandomness(ctx context.Context, run int) (bool, error) {
	first, _, err := h.generate(ctx, run, listedDraws(nil))
	for i := 1; i <= 4 && err == nil; i++ {
		var other []byte
		if other, _, err = h.generate(ctx, run+i, listedDraws(nil)); err == nil && !bytes.Equal(other, first) {
			return true, nil
		}
	}
	return false, err
}

func (h *Hunter) shrinkDraws(ctx context.Context, o *Outcome) error {
	run, start := o.Runs-1, shrink.Sample{Input: o.Find.Input, Draws: make([]uint64, o.offered)}
	next := endlessDraws(h.Seed, run)
	for i := range start.Draws {
		start.Draws[i], _ = next()
	}
	_, err := shrink.Minimize(start, func(draws []uint64) ([]byte, error) {
		input, _, err := h.generate(ctx, run, listedDraws(draws))
		return input, err
	}, func(input []byte) (bool, error) { return h.improve(ctx, o, input) })
	return err
}

// tryMoreSeeds goes on hunting, but judges only inputs shorter than the find.
func (h *Hunter) tryMoreSeeds(ctx context.Context, o *Outcome) error {
	const patience = 3000
	for run, end := o.Runs, o.Runs+patience; run < end; run++ {
		input, _, err := h.generate(ctx, run, endlessDraws(h.Seed, run))
		improved := false
		if err == nil && len(input) < len(o.Find.Input) {
			improved, err = h.improve(ctx, o, input)
		}
		if err != nil {
			return err
		} else if improved {
			end = run + patience
		}
	}
	return nil
}

// improve makes input the find if it gets the same verdict.
func (h *Hunter) improve(ctx context.Context, o *Outcome, input []byte) (bool, error) {
	h.Progress("  found %s; shrunk from %d to %d bytes", o.Find.Result.Verdict, o.FirstSize, len(o.Find.Input))
	find, err := h.judge(ctx, input)
	if find == nil || find.Result.Verdict != o.Find.Result.Verdict {
		return false, err
	}
	o.Find = find
	return true, nil
}

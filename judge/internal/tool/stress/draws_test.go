package stress

import "testing"

// chooser returns the template's draw(1, hi) for one run of a hunt that has skipped nothing.
func chooser(t *testing.T, seed int64, run int) func(hi uint64) uint64 {
	next := (&hunter{Options: Options{Seed: seed}}).draws(run)
	return func(hi uint64) uint64 {
		d, _ := next()
		if d >= 1<<63 {
			t.Fatalf("draw %d is out of range", d)
		}
		return 1 + d%hi
	}
}

func TestTheFirstDozenRunsReachTheHardInputs(t *testing.T) {
	for seed := range int64(50) {
		var small int
		var hasTopSizes, hasWideValues, hasWideFirstDraw bool
		for run := range 12 {
			draw := chooser(t, seed, run)
			m, n, k := draw(20), draw(20), draw(400)
			if max(m, n, k) <= 4 {
				small++
			}
			hasTopSizes = hasTopSizes || m == 20 && n == 20 && k == 400
			for range 20 {
				value := draw(1e9)
				hasWideValues = hasWideValues || m <= 10 && value > 1e8 && value < 9e8
			}
			first := chooser(t, seed, run)(1e9)
			hasWideFirstDraw = hasWideFirstDraw || first > 1000 && first < 1e9
		}
		if small < 7 || !hasTopSizes || !hasWideValues || !hasWideFirstDraw {
			t.Errorf("seed %d: %d small runs; top sizes %v, wide values %v, a wide first draw %v",
				seed, small, hasTopSizes, hasWideValues, hasWideFirstDraw)
		}
	}
}

package stress

import "testing"

func TestInputsStartSmallAndSoonReachTheLargest(t *testing.T) {
	for seed := range int64(50) {
		reached := false
		for run := range 200 {
			next := endlessDraws(seed, run)
			draw := func(hi uint64) uint64 {
				d, _ := next()
				if d >= 1<<63 {
					t.Fatalf("draw %d is out of range", d)
				}
				return 1 + d%hi
			}
			m, n, k := draw(20), draw(20), draw(400)
			if run < 8 && max(m, n, k) > 3 {
				t.Fatalf("seed %d, run %d: sizes %d, %d, %d", seed, run, m, n, k)
			}
			reached = reached || m == 20 && n == 20 && k == 400
		}
		if !reached {
			t.Errorf("seed %d: 200 runs did not reach the largest input", seed)
		}
	}
}

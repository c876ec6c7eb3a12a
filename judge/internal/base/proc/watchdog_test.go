package proc

import (
	"os"
	"path/filepath"
	"slices"
	"testing"
	"time"
)

// The watchdog's arithmetic is tested on made-up samples, so no test depends on the clock.
func TestWhichTimeCountsAgainstTheWallLimit(t *testing.T) {
	const tick = 10 * time.Millisecond
	excuseReading := func(a Activity) bool { return a == Reading }
	for name, c := range map[string]struct {
		activity       Activity
		gap, cpuPerGap time.Duration
		want           time.Duration
	}{
		"asleep":             {Asleep, tick, 0, 10 * tick},
		"waiting for a core": {Runnable, tick, 0, 0},
		"on a core at times": {Runnable, 4 * tick, tick, 10 * tick},
		"on several cores":   {Runnable, tick, 4 * tick, 10 * tick},
		"excused":            {Reading, tick, 0, 0},
		"the judge is still": {Asleep, time.Hour, 0, 10 * longestGap},
	} {
		dog := &watchdog{command: Command{Excused: excuseReading}}
		for i := range time.Duration(10) {
			dog.record(sample{cpu: (i + 1) * c.cpuPerGap, activity: c.activity}, (i+1)*c.gap)
		}
		if dog.chargedWall != c.want {
			t.Errorf("%s: got %v, want %v", name, dog.chargedWall, c.want)
		}
	}
}

func TestLimits(t *testing.T) {
	broken := func(limits Limits, memory int64, cpu, wall time.Duration) Limit {
		dog := &watchdog{command: Command{Limits: limits}, chargedWall: wall}
		return dog.brokenLimit(memory, cpu)
	}
	limited := Limits{CPU: 10, Wall: 20, Memory: 30}
	for want, got := range map[Limit]Limit{
		NoLimit:     broken(limited, 30, 10, 20),
		MemoryLimit: broken(limited, 31, 11, 21),
		CPULimit:    broken(limited, 30, 11, 21),
		WallLimit:   broken(limited, 30, 10, 21),
	} {
		if got != want {
			t.Errorf("got %v, want %v", got, want)
		}
	}
	if got := broken(Limits{}, 1<<40, time.Hour, time.Hour); got != NoLimit {
		t.Errorf("a zero limit was broken: %v", got)
	}
}

func TestAWriteStartsTheTimeLimitsAnew(t *testing.T) {
	file := filepath.Join(t.TempDir(), "answers")
	dog := &watchdog{command: Command{Limits: Limits{CPU: 10, Wall: 20}, OutputFile: file, PerWrite: true}, chargedWall: 99}
	os.WriteFile(file, []byte("1"), 0o666)
	if got := []Limit{dog.brokenLimit(0, 50), dog.brokenLimit(0, 60), dog.brokenLimit(0, 61)}; !slices.Equal(got, []Limit{NoLimit, NoLimit, CPULimit}) {
		t.Errorf("got %v", got)
	}
}

func TestAnExcerptKeepsBothEnds(t *testing.T) {
	e := Excerpt{HeadSize: 2, TailSize: 3}
	for _, piece := range []string{"a", "bcdefgh", "i", "jk", "l", "m"} {
		e.Write([]byte(piece))
	}
	if tail := string(e.Tail); string(e.Head) != "ab" || len(tail) > 6 || tail[len(tail)-3:] != "klm" {
		t.Errorf("got %q and %q", e.Head, e.Tail)
	}
}

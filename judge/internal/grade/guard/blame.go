package guard

import (
	"cmp"
	"context"
	"math"
	"os"
	"os/signal"
	"path/filepath"
	"slices"
	"time"

	"judgekit/judge/internal/base/proc"
	"judgekit/judge/internal/base/text"
)

// A Rerun runs the programs of the guarded work once more, with at most mostJobs
// of them at once. It reports whether they got the same verdicts as at first.
type Rerun func(ctx context.Context, mostJobs int) bool

// A blame says who changed some case files, by the files' names.
type blame struct {
	solution []string
	others   []string // the user's, unless the check was cut short
	// isCutShort is set if the check ended before it could tell who changed the others.
	isCutShort bool
}

// confirmingRuns is how many more runs must write a real file for it to be the solution's.
const confirmingRuns = 3

// blame finds out who changed the case files during some work, which took this long.
//
// No system tells who wrote a file. So the programs run a second time, in a scratch
// folder that holds copies of the cases. A file is the solution's in three cases:
//
//   - The second run writes its copy.
//   - The second run gets other verdicts. It then proves nothing, so we assume
//     that the solution made every change.
//   - The programs write the real file, by its absolute path. See isRewritten.
//
// A signal ends the check at once, and then only a written copy counts. The check goes
// on after ctx has ended, since that also happens when --watch sees a save.
func (g *Guard) blame(ctx context.Context, took time.Duration, again Rerun) (b blame) {
	history := []snapshot{g.look()}
	defer func() { g.restoreTimes(history[len(history)-1]) }()
	if g.changedIn(history[0]) == nil {
		return blame{}
	}

	wasInterrupted := ctx.Err() != nil
	scratch := filepath.Join(g.dir, ".scratch", "here") // two deep, so that ../sum.out is not the backup
	ctx, stop := signal.NotifyContext(proc.InFolder(context.WithoutCancel(ctx), scratch), proc.Interrupts()...)
	defer stop()
	g.Status("A case file has changed. Running again to see whether the solution did that; Ctrl-C stops.")

	// Work that was interrupted has no verdicts to compare, and might never end by itself.
	// So each further run is stopped half a second after the time that the work took.
	runAgain := func(mostJobs int) (isSame, wasStopped bool) {
		const clockTick = 20 * time.Millisecond // two writes within one may leave the same time on a file
		time.Sleep(clockTick)
		limited := ctx
		if wasInterrupted {
			var cancel context.CancelFunc
			limited, cancel = context.WithTimeout(ctx, took+time.Second/2)
			defer cancel()
		}
		isSame = again(limited, mostJobs)
		history = append(history, g.look())
		return isSame, limited.Err() != nil
	}
	blamesAll := true
	if g.mirror(scratch) == nil {
		isSame, wasStopped := runAgain(math.MaxInt)
		blamesAll = !isSame && !wasStopped && !wasInterrupted
	}
	isBlamed := func(name string) bool {
		copied, _ := os.Stat(filepath.Join(scratch, name))
		return blamesAll || !text.IsUnchanged(copied, g.originals[name].info)
	}

	isSuspect := func(name string) bool { return !isBlamed(name) && isAlwaysWritten(name, history) }
	for range confirmingRuns {
		if ctx.Err() != nil || !slices.ContainsFunc(g.changedIn(history...), isSuspect) {
			break
		}
		// With one job, a solution that writes every case's answer to one file ends on the same text.
		_, b.isCutShort = runAgain(1)
	}
	b.isCutShort = b.isCutShort || ctx.Err() != nil

	for _, name := range g.changedIn(history...) {
		if isBlamed(name) || ctx.Err() == nil && isRewritten(name, history) {
			b.solution = append(b.solution, name)
		} else if g.isChanged(name, history[len(history)-1]) {
			b.others = append(b.others, name)
		}
	}
	return b
}

// isAlwaysWritten reports whether a real file was written between every two snapshots.
func isAlwaysWritten(name string, history []snapshot) bool {
	for i := 1; i < len(history); i++ {
		before, after := history[i-1][name], history[i][name]
		if text.IsUnchanged(before.info, after.info) && before.sum == after.sum {
			return false
		}
	}
	return true
}

// isRewritten reports whether the programs write a real file. They do so on every
// run, and mostly with the same text. A person who saves once or twice misses a
// run, and one whose editor saves as they type leaves another text each time.
func isRewritten(name string, history []snapshot) bool {
	const earlier = 2 // the snapshots after the first and the second run
	if len(history) < earlier+confirmingRuns || !isAlwaysWritten(name, history) {
		return false
	}
	texts := map[string]bool{}
	for _, s := range history[earlier:] {
		texts[s[name].sum] = true
	}
	return len(texts) < confirmingRuns
}

// mirror makes a folder that looks as the current one did: with copies of the
// case files, and links to all else, which a program may need.
func (g *Guard) mirror(dir string) error {
	err := os.MkdirAll(dir, 0o777)
	for name := range g.existed {
		if g.hasBackup(name) {
			err = cmp.Or(err, g.recreate(filepath.Join(dir, name)))
		} else {
			target, _ := filepath.Abs(name)
			os.Symlink(target, filepath.Join(dir, name)) // if this fails, a program that needs it gets other verdicts
		}
	}
	return err
}

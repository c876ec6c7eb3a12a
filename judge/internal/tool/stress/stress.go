// Package stress takes a solution, a generator and perhaps a brute force, and
// hunts for an input that the solution fails. It shrinks that, saves it as a
// case, and gives a report.Hunt.
//
// Start at Run. hunt.go generates and judges inputs, draws.go steers the
// generator, brute.go supplies the answers and doubt.go checks them. shrink.go serves
// package shrink, and notes.go says what the verdict does not show.
package stress

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"time"

	"judgekit/judge/internal/grade"
	"judgekit/judge/internal/harness"
	"judgekit/judge/internal/lang/compile"
	"judgekit/judge/internal/lang/source"
	"judgekit/judge/internal/problem"
	"judgekit/judge/internal/report"
)

// Options say how to hunt.
type Options struct {
	Plan grade.Plan
	Seed int64
	Runs int
	// Budget is the time after which no input is started; 0 for no limit.
	Budget, ShrinkBudget time.Duration

	Gen, Brute      string // files, in place of the problem's own
	GenArgs         []string
	NoBrute, NoSave bool

	Screen, Notes *report.Screen
}

// A hunter tries a solution on generated inputs.
type hunter struct {
	Options
	solution  source.Submission
	grader    *grade.Grader
	gen       problem.Helper
	generator compile.Program // built from gen
	brute     *Brute          // nil if there is none
	// checksAlone is set if a checker judges with an empty file for the answer.
	checksAlone bool

	last    attempt     // the one that the hunt ended on
	skipped attempt     // the one that was too large for a helper; zero if none was
	end     report.Hunt // what the hunt has come to
	givenUp []string    // the files of the inputs that were too large for the brute force
	// distinct holds the start of the digest of each input that was judged.
	distinct map[[8]byte]bool
	// hasReadInput is set once the solution has read from the stdin of any of those.
	hasReadInput bool
}

// smallInput is the most bytes that an input may have to count as small.
const smallInput = 1000

// Run hunts. When ctx ends, the smallest find so far is saved. The find's files
// last as long as the workspace.
func Run(ctx context.Context, w *compile.Workspace, p problem.Problem, options Options) report.Hunt {
	h := &hunter{Options: options, end: report.Hunt{Seed: options.Seed}}
	end := &h.end
	listing, _ := p.List() // a faulty case does not stop a hunt
	if end.Err = h.build(ctx, w, p, listing); end.Err == nil {
		h.Screen.Heading(h.grader)
		h.Notes.WarnAll(h.grader.Problem.Warnings)
		if h.brute == nil && !p.IsInteractive() {
			h.doWithoutBrute(ctx, listing.Cases)
		}
		end.Err = h.findAndShrink(ctx, listing.Cases)
		end.Err = errors.Join(end.Err, h.grader.CheckCases())
	}
	if ctx.Err() != nil && !end.Find.Exists() {
		end.Err = fmt.Errorf("interrupted after %d inputs", end.Runs)
	}
	if end.Find.Exists() && !h.NoSave {
		end.Err = errors.Join(end.Err, save(p, &end.Find))
	}

	switch {
	case end.Err != nil:
		end.Verdict = grade.Blame(end.Err)
	case end.Find.Exists():
		end.Verdict = end.Find.Result.Verdict
	default:
		end.Verdict = harness.AC
	}
	if end.Verdict != harness.AC && end.Verdict != harness.Error {
		end.Hints = options.Plan.Hints(p, h.solution, end.Err)
	}
	return *end
}

// build builds the solution and all the helpers.
func (h *hunter) build(ctx context.Context, w *compile.Workspace, p problem.Problem, listing problem.Listing) (err error) {
	h.Screen.Progress("building %s", p.Dir)
	if h.solution, err = h.Plan.Solution(p); err != nil {
		return err
	}
	if h.grader, err = grade.New(ctx, w, p, h.Plan, h.solution, listing, nil); err != nil {
		return err
	}
	h.grader.KeepOutput = 1 << 20 // for the JSON
	h.end.Warnings, h.end.Notes = h.grader.Program.Warnings, h.grader.Program.Notes

	if h.gen, err = findHelper(p, h.Gen, "gen"); h.gen.File == "" {
		return cmp.Or(err, fmt.Errorf("no generator in %s; name one with --gen, or start one with new --stress", p.Dir))
	}
	h.generator, err = grade.BuildHelper(ctx, w, p, "generator", h.gen)

	// An interactor needs no answers, so only a brute force that is asked for runs.
	if err == nil && !h.NoBrute && (h.Brute != "" || !p.IsInteractive()) {
		h.brute, err = NewBrute(ctx, w, p, h.Brute)
	}
	return err
}

// findAndShrink fills in the hunt's find, also when an error ends the shrinking.
// stored are the problem's cases.
func (h *hunter) findAndShrink(ctx context.Context, stored []problem.Case) error {
	outdated := h.checkEarlierFinds(ctx, stored)
	find, err := h.hunt(ctx)
	h.noteSkipped()
	if find == nil {
		if err == nil {
			err = h.checkSawInputs()
		}
		if err = errors.Join(err, outdated); err == nil && ctx.Err() == nil {
			h.qualifyPass()
		}
		return err
	}
	if outdated != nil {
		h.note("warning: %v", outdated)
	}

	// This comes before the shrinking, which Ctrl-C may end.
	verdict, doubt := find.result.Verdict, ""
	if isWrongAnswer(verdict) {
		doubt = h.doubtFromCases(ctx, stored)
	}

	shrinking, cancel := context.WithTimeout(ctx, h.ShrinkBudget)
	defer cancel()
	best, err := h.shrink(shrinking, *find)
	timedOut := shrinking.Err() != nil && ctx.Err() == nil

	brokeLimit := verdict.OutOfTimeOrMemory()
	if brokeLimit && h.Plan.Debug && !h.NoSave {
		h.NoSave = true
		h.note("note: --debug has other limits than the problem, so this %s is not saved; hunt without it", verdict)
	}

	// A limit that only a large input breaks has been shrunk to its very edge. A
	// rewrite that is a little faster would pass that, and still be too slow.
	isAsFound := brokeLimit && best.input.Size > smallInput
	if isAsFound {
		best = *find
	}

	// A find that was stopped at a limit runs once more, to tell where it was.
	r := best.result
	if brokeLimit && h.grader.Command.TraceSignal != 0 {
		if again := h.grader.Case(ctx, best.Case); again.Verdict == verdict {
			r = h.grader.Retrace(ctx, again)
		}
	}
	h.end.Find = report.Find{
		Result:     h.grader.Explain(r),
		FirstSize:  find.input.Size,
		Size:       best.input.Size,
		IsAsFound:  isAsFound,
		StaysLarge: isWrongAnswer(verdict) && best.input.Size > smallInput,
		TimedOut:   timedOut,
	}

	// Only the shrunk input is compared with those that the brute force gave up on: its answer is the one to be stored.
	if doubt == "" && isWrongAnswer(verdict) {
		doubt = h.doubtFromSize(best.Input)
	}
	if doubt != "" {
		err = errors.Join(err, h.doubtFind(best.Case, doubt))
	}
	return err
}

// checkSawInputs returns an error if a hunt has found nothing because the solution saw no input.
//
// A program that takes its input from /home/me/in.txt solves the sample every time. Where
// answers are checked, they show that, and a solution that passes may rightly need no input.
func (h *hunter) checkSawInputs() error {
	if h.end.Distinct == 0 {
		return fmt.Errorf("the generator %s printed nothing, so no input was tried", h.gen.File)
	}
	if h.hasReadInput || h.brute != nil || h.checksAlone {
		return nil
	}
	if use := h.grader.FileUse(); use.Opened != nil && !use.MayReadUnseen {
		return errors.New("the solution left every input unread, so the hunt shows nothing\n" + h.grader.FilesCause(use.Opened))
	}
	return nil
}

// save stores a find as a case, unless the problem has one with that input.
func save(p problem.Problem, find *report.Find) error {
	c := &find.Result.Case
	var answer problem.Content
	if c.Answer != "" {
		answer = problem.File(c.Answer)
	}
	saved, isNew, err := p.Store().AddOnce(problem.Numbered("stress"), problem.File(c.Input), answer)
	if err != nil {
		return fmt.Errorf("the input is not saved: %w", err)
	}
	find.Saved, find.IsNew, c.Name = saved.Input, isNew, saved.Name
	return nil
}

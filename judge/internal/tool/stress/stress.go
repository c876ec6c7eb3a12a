// Package stress hunts for an input that a solution fails, shrinks it, and
// saves it as a case.
package stress

import (
	"context"
	"errors"
	"fmt"
	"time"

	"judgekit/judge/internal/grade"
	"judgekit/judge/internal/grade/guard"
	"judgekit/judge/internal/lang/compile"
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

// keptOutput is how much of a failing output the JSON holds.
const keptOutput = 1 << 20

// Run hunts. When ctx ends, the smallest find so far is saved. The find's files
// last as long as the workspace.
func Run(ctx context.Context, w *compile.Workspace, p problem.Problem, options Options) report.Hunt {
	hunt := report.Hunt{Seed: options.Seed}
	hunt.Err = run(ctx, w, p, options, &hunt)
	if ctx.Err() != nil && hunt.Find == nil {
		hunt.Err = fmt.Errorf("interrupted after %d inputs", hunt.Runs)
	}
	if hunt.Find != nil && !options.NoSave {
		hunt.Err = errors.Join(hunt.Err, save(p, hunt.Find))
	}

	var failure *helperError
	if errors.As(hunt.Err, &failure) {
		hunt.HelperInput, hunt.HelperStderr = failure.Input, failure.Stderr
	}
	switch {
	case hunt.Err != nil:
		hunt.Verdict = grade.Blame(hunt.Err)
	case hunt.Find != nil:
		hunt.Verdict = hunt.Find.Result.Verdict
	case hunt.Harm != "":
		hunt.Verdict = grade.WA
	default:
		hunt.Verdict = grade.AC
	}
	return hunt
}

// run fills in what the hunt comes to, also when an error ends it.
func run(ctx context.Context, w *compile.Workspace, p problem.Problem, options Options, hunt *report.Hunt) error {
	options.Screen.Progress("building %s", p.Dir)
	_, solution, err := options.Plan.Solution(p)
	if err != nil {
		return err
	}
	grader, err := grade.New(ctx, w, p, solution, grade.Options{Debug: options.Plan.Debug, KeepOutput: keptOutput})
	if err != nil {
		return err
	}
	hunt.Warnings = grader.Subject.Warnings
	h := &hunter{Options: options, grader: grader.WithoutTraces(), scratch: w.Dir}
	if err := h.buildHelpers(ctx, w, p); err != nil {
		return err
	}
	options.Screen.Heading(grader.Subject)
	options.Notes.Warn(p.Warnings...)

	listing, _ := p.List() // a faulty case does not stop a hunt
	hunt.Harm, err = guard.Around(p, listing.Cases, func(protected *guard.Guard) error {
		if h.brute == nil && !p.IsInteractive() {
			h.doWithoutBrute(ctx, p, protected.Safe(listing.Cases))
		}
		return h.findAndShrink(ctx, grader, hunt)
	})
	return err
}

// findAndShrink has tracer judge the find once more, if that can tell its line.
func (h *hunter) findAndShrink(ctx context.Context, tracer *grade.Grader, hunt *report.Hunt) error {
	caught := h.hunt(ctx)
	hunt.Runs, hunt.Largest = caught.runs, caught.largest
	if caught.find == nil {
		return caught.err
	}
	shrinkCtx, cancel := context.WithTimeout(ctx, h.ShrinkBudget)
	defer cancel()
	best, err := h.shrink(shrinkCtx, *caught.find)
	timedOut := shrinkCtx.Err() != nil && ctx.Err() == nil
	hunt.Find = &report.Find{
		Result:     withTrace(ctx, tracer, best),
		InputFile:  best.Input,
		AnswerFile: best.Answer,
		FirstSize:  caught.find.input.Size,
		Size:       best.input.Size,
		TimedOut:   timedOut,
	}
	return err
}

func (h *hunter) buildHelpers(ctx context.Context, w *compile.Workspace, p problem.Problem) error {
	gen, err := helperFile(p, h.Gen, "gen")
	if err == nil && gen == "" {
		err = fmt.Errorf("no generator in %s; name one with --gen, or start one with new --stress", p.Dir)
	}
	if err != nil {
		return err
	}
	if h.generator, err = buildGenerator(ctx, w, p, gen, h.GenArgs); err != nil {
		return err
	}
	// An interactor needs no answers, so only a brute force that is asked for runs.
	if h.NoBrute || p.IsInteractive() && h.Brute == "" {
		return nil
	}
	brute, err := helperFile(p, h.Brute, "brute")
	if err == nil && brute != "" {
		h.brute, err = buildBrute(ctx, w, p, brute)
	}
	return err
}

func helperFile(p problem.Problem, chosen, folder string) (string, error) {
	if chosen != "" {
		return chosen, nil
	}
	return p.OptionalSource(folder)
}

// withTrace runs a find that was stopped at a limit once more, to learn where.
func withTrace(ctx context.Context, grader *grade.Grader, find trial) grade.Result {
	verdict := find.result.Verdict
	if (verdict == grade.TLE || verdict == grade.MLE) && grader.CanTrace() {
		if again := grader.Case(ctx, find.Case); again.Verdict == verdict {
			return again
		}
	}
	return find.result
}

func save(p problem.Problem, find *report.Find) error {
	var answer problem.Content
	if find.AnswerFile != "" {
		answer = problem.File(find.AnswerFile)
	}
	saved, isNew, err := p.Store().AddOnce(problem.Numbered("stress"), problem.File(find.InputFile), answer)
	if err != nil {
		return fmt.Errorf("the input is not saved: %w", err)
	}
	find.Saved, find.IsNew, find.Result.Case.Name = saved.Input, isNew, saved.Name
	return nil
}

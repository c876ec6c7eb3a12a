package main

import (
	"cmp"
	"context"
	"errors"
	"flag"
	"fmt"
	"math"
	"math/rand/v2"
	"strconv"
	"time"

	"judgekit/judge/internal/grade"
	"judgekit/judge/internal/problem"
	"judgekit/judge/internal/report"
	"judgekit/judge/internal/stress"
)

const huntBudget, shrinkBudget = 10 * time.Second, 10 * time.Second

type stressCommand struct {
	plan       *grade.Plan
	seed       int64
	runs       int
	budget     time.Duration
	gen, brute string
	noSave     bool
}

func defineStress(flags *flag.FlagSet) action {
	s := &stressCommand{plan: definePlan(flags, true)}
	flags.Int64Var(&s.seed, "seed", rand.Int64N(1e6), "hunt from seed `N` (default: a random one)")
	defineCount(flags, "runs", &s.runs, "try at most `N` inputs; without --for, take as long as they need")
	flags.Func("for", "hunt for this `TIME` (default 10s)", func(value string) (err error) {
		if s.budget, err = time.ParseDuration(value); err != nil || s.budget <= 0 {
			return errors.New("want a time with its unit, such as 30s")
		}
		return nil
	})
	flags.StringVar(&s.gen, "gen", "", "use this generator `FILE`, not the one in gen/")
	flags.StringVar(&s.brute, "brute", "", "use this brute force `FILE`, not the one in brute/")
	flags.BoolVar(&s.noSave, "no-save", false, "do not store the failing input as a case")
	asJSON := defineJSON(flags)

	return func(ctx context.Context, c *console, names []string) (status, error) {
		screen, result := c.screen(*asJSON), report.Stress{Seed: s.seed}
		p, err := c.oneProblem(names, s.plan.Overrides)
		if result.Err = err; err == nil {
			result.Outcome, result.Err = s.hunt(ctx, c, screen, p)
		}
		if ctx.Err() != nil && result.Find == nil {
			result.Err = fmt.Errorf("interrupted after %d inputs", result.Runs)
		}
		var rerun string
		if find := result.Find; find != nil && !s.noSave {
			if saved, isNew, err := p.AddOnce("stress", find.Input, find.Expected); err != nil {
				result.Err = errors.Join(result.Err, fmt.Errorf("the input is not saved: %w", err))
			} else {
				result.Saved, result.IsNew, find.Result.Case.Name = saved.Input, isNew, saved.Name
				rerun = c.commandLine("test", p.Dir, s.plan, "--case", saved.Name)
			}
		}
		screen.Stress(result, c.commandLine("stress", p.Dir, s.plan, s.repeatFlags(result.Runs)...), rerun)
		if *asJSON {
			report.StressJSON(c.stdout, result)
		}
		return statusOf(result.Verdict()), nil
	}
}

func (s *stressCommand) hunt(ctx context.Context, c *console, screen *report.Screen, p problem.Problem) (outcome stress.Outcome, err error) {
	workspace, err := c.openWorkspace()
	if err != nil {
		return outcome, err
	}
	defer workspace.Close()
	screen.Progress("building %s", p.Dir)
	hunter := &stress.Hunter{Seed: s.seed, Scratch: workspace.Dir, Progress: screen.Progress}
	if hunter.Grader, err = grade.New(ctx, workspace, p, s.plan.Candidate); err != nil {
		return outcome, err
	}
	hunter.Grader.KeepOutput = 1 << 20 // the JSON holds the output
	helper := func(role, file, folder string) (h *stress.Helper, err error) {
		if file == "" {
			if file, err = p.Source(folder); err != nil {
				return nil, fmt.Errorf("no %s: %w; name one with --%s, or start one with new --stress", role, err, folder)
			}
		}
		program, err := workspace.Helper(ctx, role, file, hunter.Grader.HelperLimits().Memory)
		return &stress.Helper{Role: role, File: file, Program: program}, err
	}
	if hunter.Generator, err = helper("generator", s.gen, "gen"); err != nil {
		return outcome, err
	}
	if hunter.Brute, err = helper("brute force", s.brute, "brute"); err != nil && !errors.Is(err, problem.ErrNoSource) {
		return outcome, err
	}
	screen.Heading(hunter.Grader)
	if hunter.Brute == nil {
		c.err.Say("There is no brute force, so answers are not checked: hunting only for RE, TLE, MLE and OLE.")
	}

	budget := s.budget
	if budget == 0 && s.runs == 0 {
		budget = huntBudget
	}
	if outcome, err = hunter.Hunt(ctx, s.plan.Jobs, cmp.Or(s.runs, math.MaxInt), budget); outcome.Find == nil {
		return outcome, err
	}
	ctx, cancel := context.WithTimeout(ctx, shrinkBudget)
	defer cancel()
	err = hunter.Shrink(ctx, &outcome)
	return outcome, err
}

// repeatFlags make a hunt take the same course up to its last run.
func (s *stressCommand) repeatFlags(runs int) []string {
	flags := []string{"--seed", strconv.FormatInt(s.seed, 10), "--runs", strconv.Itoa(runs)}
	if s.gen != "" {
		flags = append(flags, "--gen", s.gen)
	}
	if s.brute != "" {
		flags = append(flags, "--brute", s.brute)
	}
	if s.noSave {
		flags = append(flags, "--no-save")
	}
	return flags
}

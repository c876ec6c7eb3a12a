package cli

import (
	"context"
	"errors"
	"flag"
	"math"
	"math/rand/v2"
	"strconv"
	"time"

	"judgekit/judge/internal/base/text"
	"judgekit/judge/internal/harness"
	"judgekit/judge/internal/problem"
	"judgekit/judge/internal/report"
	"judgekit/judge/internal/tool/stress"
)

const huntBudget, shrinkBudget = 10 * time.Second, 10 * time.Second

func defineStress(flags *flag.FlagSet) action {
	plan := definePlan(flags)
	defineUnpasted(flags, plan)
	defineJobs(flags, plan)
	o := stress.Options{Runs: math.MaxInt, ShrinkBudget: shrinkBudget}
	flags.Int64Var(&o.Seed, "seed", rand.Int64N(1e6), "hunt from seed `N` (default: a random one)")
	defineCount(flags, "runs", &o.Runs, "try at most `N` inputs; without --for, take as long as they need")
	defineTime(flags, "for", &o.Budget, time.Nanosecond, "hunt for this `TIME` (default 10s)")
	defineTime(flags, "shrink-for", &o.ShrinkBudget, 0, "shrink a find for at most this `TIME` (default 10s)")
	flags.StringVar(&o.Gen, "gen", "", "use this generator `FILE`, not the one in gen/")
	flags.Func("gen-args", "pass these `WORDS` to the generator, before the seed", func(value string) (err error) {
		o.GenArgs, err = text.Words(value)
		return err
	})
	flags.StringVar(&o.Brute, "brute", "", "use this brute force `FILE`, not the one in brute/")
	flags.BoolVar(&o.NoBrute, "no-brute", false, "ignore brute/")
	flags.BoolVar(&o.NoSave, "no-save", false, "do not store the failing input as a case")
	asJSON := defineJSON(flags)

	return func(ctx context.Context, c *console, names []string) (status, error) {
		if o.NoBrute && o.Brute != "" {
			return broken, errors.New("use either --brute or --no-brute")
		}
		if o.Budget == 0 && o.Runs == math.MaxInt {
			o.Budget = huntBudget
		}
		o.Plan, o.Screen, o.Notes = *plan, c.screen(*asJSON), c.err

		p, workspace, err := c.openProblem(names, plan.Overrides)
		hunt := report.Hunt{Verdict: harness.Error, Seed: o.Seed, Err: err}
		if err == nil {
			hunt = stress.Run(ctx, workspace, p, o)
		}
		c.reportHunt(p, o, hunt)
		c.err.SayAll(hunt.Notes)
		if *asJSON {
			report.HuntJSON(c.stdout, hunt)
		}
		return statusOf(hunt.Verdict), nil
	}
}

func defineTime(flags *flag.FlagSet, name string, field *time.Duration, least time.Duration, usage string) {
	flags.Func(name, usage, func(value string) (err error) {
		*field, err = time.ParseDuration(value)
		if err != nil || *field < least {
			return errors.New("want a time with its unit, such as 30s")
		}
		return nil
	})
}

func (c *console) reportHunt(p problem.Problem, o stress.Options, hunt report.Hunt) {
	// These make a hunt take the same course up to its last run.
	repeat := []string{"--seed", strconv.FormatInt(o.Seed, 10), "--runs", strconv.Itoa(hunt.Runs)}
	addIf := func(isSet bool, words ...string) {
		if isSet {
			repeat = append(repeat, words...)
		}
	}
	addIf(o.Gen != "", "--gen", o.Gen)
	addIf(o.GenArgs != nil, "--gen-args", text.Join(o.GenArgs...))
	addIf(o.Brute != "", "--brute", o.Brute)
	addIf(o.NoBrute, "--no-brute")
	addIf(o.NoSave, "--no-save")

	rerun := ""
	if hunt.Find.Saved != "" {
		rerun = rerunLine(p.Dir, o.Plan, hunt.Find.Result)
	} else {
		o.Plan.Debug = o.Plan.Debug || hunt.Find.Result.NeedsDebug
	}
	o.Screen.Hunt(hunt, o.Plan.CommandLine("stress", p.Dir, repeat...), rerun)
}

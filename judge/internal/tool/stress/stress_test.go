//go:build unix

package stress

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"judgekit/judge/internal/grade"
	"judgekit/judge/internal/lang/compile"
	"judgekit/judge/internal/problem"
	"judgekit/judge/internal/report"
	"judgekit/judge/internal/tool/stress/shrink"
	"judgekit/scripts/planted"
	"judgekit/scripts/testkit"
)

func TestMain(m *testing.M) {
	patience = 30
	testkit.Main(m)
}

// newHunter builds what a hunt on the problem in dir needs.
func newHunter(t *testing.T, dir string, options Options) *hunter {
	p, err := problem.Load(dir, nil)
	testkit.Must(t, err)
	w, err := compile.Open(func(string) {})
	testkit.Must(t, err)
	t.Cleanup(w.Close)
	options.Screen, options.Plan.Jobs = report.NewScreen(io.Discard, nil), 1
	options.Runs, options.ShrinkBudget = 2000, time.Hour
	h := &hunter{Options: options}
	testkit.Must(t, h.build(context.Background(), w, p, problem.Listing{}))
	return h
}

// untilSmall ends the shrinking as soon as the best input is small enough.
type untilSmall struct {
	*shrinker
	isSmall func(input string) bool
}

var errSmall = errors.New("small enough")

func (u untilSmall) Generate(draws []uint64) (shrink.Input, error) {
	if best, _ := os.ReadFile(u.best.Input); u.isSmall(string(best)) {
		return shrink.Input{}, errSmall
	}
	return u.shrinker.Generate(draws)
}

func TestPlantedBugsShrink(t *testing.T) {
	// One bug of each size class; the benchmark measures them all.
	for _, c := range []struct {
		problem string
		bug     int
		isSmall func(input string) bool
	}{
		{"rook", 0, func(input string) bool { return strings.Count(input, `"."`) == 61 }},
		{"goterritory", 0, func(input string) bool { return strings.Count(input, "\n") <= 5 }},
		{"goterritory", 5, func(input string) bool { return len(input) <= 3*planted.Bugs["goterritory"][5].Smallest }},
		{"cannon", 1, func(input string) bool { return len(input) <= 24 }},
	} {
		bug, dir := planted.Bugs[c.problem][c.bug], filepath.Join(testkit.Root, c.problem)
		t.Run(bug.Name, func(t *testing.T) {
			wrong, err := bug.Plant(dir)
			testkit.Must(t, err)
			file := filepath.Join(testkit.Folder(t, testkit.Files{"wrong.go": wrong}), "wrong.go")
			h := newHunter(t, dir, Options{Seed: 1, Plan: grade.Plan{File: file}})
			find, err := h.hunt(context.Background())
			if find == nil {
				t.Fatal("nothing was found: ", err)
			}
			s := &shrinker{hunter: h, ctx: context.Background(), first: *find, best: *find}
			if _, err := shrink.Minimize(context.Background(), s.start(), untilSmall{s, c.isSmall}); err != errSmall {
				t.Errorf("shrunk only to %d bytes: %v", s.best.input.Size, err)
			}
		})
	}
}

// scripted returns a hunter whose helpers are shell scripts, and whose solution is true.
func scripted(t *testing.T, gen, brute string) *hunter {
	dir := testkit.Folder(t, testkit.Files{"gen": "#!/bin/sh\n" + gen, "brute": "#!/bin/sh\n" + brute})
	return newHunter(t, dir, Options{Seed: 5, Gen: dir + "/gen", Brute: dir + "/brute", Plan: grade.Plan{Command: "true"}})
}

func TestASeededGeneratorKeepsTheSmallestAmongItsSeeds(t *testing.T) {
	h := scripted(t, "echo $(($1 == 20 ? 8 : 500 + $1 % 100))", "exec cat")
	testkit.Must(t, h.findAndShrink(context.Background(), nil))
	if kept, _ := os.ReadFile(h.end.Find.Result.Case.Input); string(kept) != "8\n" {
		t.Errorf("kept %q", kept)
	}
}

func TestABruteForceThatHangsIsNotTheSolutionsFault(t *testing.T) {
	h := scripted(t, "echo 1", "exec sleep 30")
	limit := &h.brute.grader.Command.Limits.Wall
	if *limit != 11*time.Second {
		t.Errorf("it would be stopped after %v", *limit)
	}
	*limit = 100 * time.Millisecond
	if err := h.findAndShrink(context.Background(), nil); !strings.Contains(fmt.Sprint(err), "brute failed: still running") || h.end.Find.Exists() {
		t.Errorf("got %v and %+v", err, h.end.Find)
	}
}

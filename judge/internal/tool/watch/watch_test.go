package watch

import (
	"context"
	"os"
	"path/filepath"
	"testing"
	"time"

	"judgekit/scripts/testkit"
)

func TestWhatStartsARun(t *testing.T) {
	for name, c := range map[string]struct {
		change    testkit.Files
		startsRun bool
	}{
		"nothing":        {nil, false},
		"a save":         {testkit.Files{"main": "longer"}, true},
		"a missing file": {testkit.Files{"later": ""}, true},
		"a swap file":    {testkit.Files{"cases/.swp": ""}, false},
		"a new case":     {testkit.Files{"cases/2.in": ""}, true},
		"a changed case": {testkit.Files{"cases/1.in": "longer"}, true},
	} {
		dir := testkit.Folder(t, testkit.Files{"main": "", "cases/1.in": ""})
		cases := filepath.Join(dir, "cases")
		testkit.Must(t, os.Chtimes(cases, time.Time{}, time.Unix(1, 0))) // the clock may be coarse
		list := func() Paths {
			inputs, _ := filepath.Glob(filepath.Join(cases, "*.in"))
			return Paths{Files: append(inputs, filepath.Join(dir, "main"), filepath.Join(dir, "later")), Folders: []string{cases}}
		}
		before := look(list)
		testkit.Write(t, dir, c.change)
		if before.holds(list) == c.startsRun {
			t.Errorf("%s: want a new run: %v", name, c.startsRun)
		}
	}
}

func TestASaveCancelsTheRunThatItOvertakes(t *testing.T) {
	dir := testkit.Folder(t, testkit.Files{"main": ""})
	ctx, stop := context.WithTimeout(context.Background(), time.Minute)
	defer stop()
	runs := 0
	Repeat(ctx, func() Paths { return Paths{Files: []string{filepath.Join(dir, "main")}} }, func(run context.Context) {
		if runs++; runs == 1 {
			testkit.Write(t, dir, testkit.Files{"main": "saved"})
			<-run.Done()
		} else {
			stop()
		}
	})
	if runs != 2 {
		t.Errorf("%d runs", runs)
	}
}

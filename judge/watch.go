package main

import (
	"context"
	"path/filepath"
	"slices"
	"time"

	"judgekit/judge/internal/build"
	"judgekit/judge/internal/grade"
	"judgekit/judge/internal/problem"
	"judgekit/judge/internal/text"
	"judgekit/judge/internal/watch"
)

// watch judges the problems after each save, until ctx ends.
func (c *console) watch(ctx context.Context, dirs []string, plan *grade.Plan, verbose bool) {
	watch.Repeat(ctx, func() (files, folders []string) {
		files, _ = text.Words(plan.Candidate.Command) // any word of it may be a script
		for _, dir := range dirs {
			p, _ := problem.Load(dir, plan.Overrides) // faulty settings are watched until mended
			solution, _ := plan.Candidate.Name(p)
			cases, caseFolders := p.Paths()
			files = slices.Concat(files, cases, build.Files(solution), build.Files(p.Checker), []string{filepath.Join(dir, problem.SettingsFile)})
			folders = append(folders, caseFolders...)
		}
		return files, folders
	}, func(ctx context.Context) {
		c.out.Clear()
		c.out.Say("Judging at %s", time.Now().Format(time.TimeOnly))
		if _, err := c.test(ctx, c.out, dirs, plan, verbose); err != nil {
			c.err.Say("judge: %v", err)
		}
		if ctx.Err() == nil {
			c.out.Say("Watching for changes. Ctrl-C stops.\n")
		}
	})
}

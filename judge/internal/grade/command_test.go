package grade

import (
	"path/filepath"
	"testing"

	"judgekit/judge/internal/problem"
	"judgekit/scripts/testkit"
)

func TestACommandsWordNeverLeadsToANamedFileOfTheUsers(t *testing.T) {
	testkit.Enter(t, testkit.Folder(t, testkit.Files{"paint.in": "", "paint.out": "", "sum.js": ""}))
	for word, becomesAbsolute := range map[string]bool{"paint.in": false, "paint.out": false, "./paint.out": false, "sum.js": true} {
		var g Grader
		g.Problem.Settings = problem.Settings{InputFile: "paint.in", OutputFile: "paint.out"}
		g.Command.Args = []string{"tee", word}
		if g.placeCommand(); filepath.IsAbs(g.Command.Args[1]) != becomesAbsolute || g.Command.Dir != "" {
			t.Errorf("%s: it runs %q in %q", word, g.Command.Args, g.Command.Dir)
		}
	}
}

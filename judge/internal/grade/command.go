package grade

import (
	"cmp"
	"path/filepath"
	"slices"

	"judgekit/judge/internal/base/text"
)

// placeCommand chooses the folder of a --cmd. That is the user's own command, such as
// "make -s run", so it runs in the current folder, as if it were typed there.
//
// The one exception keeps the answers safe. A solution that writes paint.out would
// overwrite a case of that name, so it gets an empty folder for each run.
func (g *Grader) placeCommand() {
	p, casesHere := g.Problem, g.listing.FilesHere()
	switch {
	case p.UsesFiles():
		g.crashHint = "with named files, a --cmd starts in an empty folder; if it needs files of yours, give their absolute paths"
	case len(casesHere) > 0:
		g.crashHint = "cases lie in the current folder, so a --cmd starts in an empty one; " +
			"if it needs files of yours, move the cases into testdata/, or start the judge from another folder"
	default:
		g.Command.Dir = "."
		// Runs that share a folder would disturb each other, as where each builds a.out.
		g.Jobs = cmp.Or(g.plan.Jobs, 1)
		return
	}

	// From the empty folder, "python3 a.py" must still find a.py. So a word that names a
	// file or a folder becomes an absolute path, unless it is a case here or a named file.
	guarded := append(casesHere, p.InputFile, p.OutputFile)
	for i, word := range g.Command.Args {
		isGuarded := func(file string) bool { return text.IsSameFile(file, word) }
		if (text.IsFile(word) || text.IsDir(word)) && !slices.ContainsFunc(guarded, isGuarded) {
			g.Command.Args[i], _ = filepath.Abs(word)
		}
	}
}

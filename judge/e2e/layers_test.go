package e2e

import (
	"go/parser"
	"go/token"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"judgekit/scripts/testkit"
)

// mayImport lists what each layer may import, besides its own packages.
var mayImport = map[string]string{
	"base":    "",
	"harness": "base",
	"lang":    "base",
	"problem": "base harness lang",
	"kind":    "base harness lang problem",
	"grade":   "base harness lang problem kind",
	"report":  "base harness lang kind grade",
	"tool":    "base harness lang problem grade report",
	"cli":     "base harness lang problem grade report tool",
}

func TestEachLayerImportsOnlyWhatItMay(t *testing.T) {
	root := filepath.Join(testkit.Root, "judge", "internal")
	seen := map[string]bool{}
	testkit.Must(t, fs.WalkDir(os.DirFS(root), ".", func(name string, _ fs.DirEntry, err error) error {
		if err != nil || path.Ext(name) != ".go" || strings.HasSuffix(name, "_test.go") {
			return err
		}
		layer, _, _ := strings.Cut(name, "/")
		seen[layer] = true
		file, err := parser.ParseFile(token.NewFileSet(), filepath.Join(root, name), nil, parser.ImportsOnly)
		for _, spec := range file.Imports {
			imported, isOurs := strings.CutPrefix(strings.Trim(spec.Path.Value, `"`), "judgekit/")
			other, _, _ := strings.Cut(strings.TrimPrefix(imported, "judge/internal/"), "/")
			if isOurs && other != layer && !slices.Contains(strings.Fields(mayImport[layer]), other) {
				t.Errorf("%s imports %s", name, imported)
			}
		}
		return err
	}))
	if len(seen) != len(mayImport) {
		t.Errorf("the layers are %v", seen)
	}
}

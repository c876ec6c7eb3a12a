package paste

import (
	"context"
	"fmt"
	"go/ast"
	"go/build"
	"go/importer"
	"go/parser"
	"go/token"
	"go/types"
	"go/version"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"judgekit/judge/internal/problem"
)

// A goFile is a parsed and type-checked solution.
type goFile struct {
	*ast.File
	source []byte
	fset   *token.FileSet
	pkg    *types.Package
	info   *types.Info
}

// at names a node's place, whatever line directives say.
func (f *goFile) at(pos token.Pos) string {
	position := f.fset.PositionFor(pos, false)
	return fmt.Sprintf("%s:%d", position.Filename, position.Line)
}

func (s *Submission) checkGo(ctx context.Context, name string, settings problem.Settings, whole bool) error {
	out, err := exec.CommandContext(ctx, "go", "env", "GOROOT").Output()
	if err != nil {
		return fmt.Errorf("go env GOROOT: %w", err)
	}
	root, home := strings.TrimSpace(string(out)), version.Lang("go"+settings.Go)
	f := &goFile{source: s.Text, fset: token.NewFileSet(), info: &types.Info{
		Defs: map[*ast.Ident]types.Object{}, Uses: map[*ast.Ident]types.Object{},
	}}
	if f.File, err = parser.ParseFile(f.fset, name, s.Text, parser.ParseComments); err != nil {
		s.fault("%v", err)
		return nil
	}
	for _, spec := range f.Imports {
		path, _ := strconv.Unquote(spec.Path.Value)
		if _, err := os.Stat(filepath.Join(root, "src", path)); err != nil || strings.Contains(path, ".") {
			s.fault("%s: %q is not in the standard library", f.at(spec.Pos()), path)
		}
	}

	// The installed Go need not be the one that built the judge.
	build.Default.GOROOT, build.Default.CgoEnabled = root, false
	f.GoVersion = "" // a build constraint must not lift the limit: older versions ignore it
	var unchecked error
	config := types.Config{GoVersion: home, Importer: importer.ForCompiler(f.fset, "source", nil), Error: func(err error) {
		switch found := err.(types.Error); {
		case strings.Contains(found.Msg, "requires go1."):
			s.fault("%s: %s; the home judge has Go %s", f.at(found.Pos), found.Msg, settings.Go)
		case unchecked == nil:
			unchecked = err
		}
	}}
	if !slices.Contains(build.Default.ReleaseTags, home) {
		config.GoVersion = "" // the checker would give up on a version newer than itself
	}
	f.pkg, _ = config.Check("main", f.fset, []*ast.File{f.File}, f.info)
	if unchecked != nil && len(s.Faults) == 0 {
		s.note("could not check all of the file: %v", unchecked)
	}

	if home == "" {
		s.note(`no "go" setting, so nothing is checked against the home judge's Go version`)
	} else if since := readAPI(filepath.Join(root, "api")); len(since) == 0 {
		s.note("could not check library names against Go %s: %s has no api lists", settings.Go, root)
	} else {
		s.checkLibraryNames(f, since, home)
	}
	if settings.Function != "" && !whole {
		s.extract(f, settings.Function)
	}
	return nil
}

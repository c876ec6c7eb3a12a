package source

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"go/importer"
	"go/token"
	"go/types"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
)

// A Package is what the go command tells of one Go package.
type Package struct {
	ImportPath, Dir string
	Standard        bool
	Match           []string          // the paths by which it was asked for
	Imports         []string          // as resolved
	ImportMap       map[string]string // from a path in its source, where that differs
	Export          string            // the file of its compiled declarations
	Module          *struct{ GoVersion string }
	Error           *struct{ Err string }

	GoFiles, CgoFiles, SFiles, EmbedFiles []string
}

// GoEnvironment makes the go command build for this machine. A program with no
// library is kept from whatever module or workspace is around it.
func GoEnvironment(hasLibraries bool) []string {
	env := []string{"GOOS=" + runtime.GOOS, "GOARCH=" + runtime.GOARCH}
	if !hasLibraries {
		env = append(env, "GO111MODULE=on", "GOWORK=off", "CGO_ENABLED=0")
	}
	return env
}

// Packages returns the packages that go finds for these import paths from the
// submission's folder, each after all that it imports. With export, it compiles them.
func (s Submission) Packages(ctx context.Context, paths []string, export bool) ([]Package, error) {
	if len(paths) == 0 {
		return nil, nil
	}
	const fields = "ImportPath,Dir,Standard,Match,Imports,ImportMap,Export,Module,Error," +
		"GoFiles,CgoFiles,SFiles,EmbedFiles"
	args := []string{"list", "-e", "-deps", "-json=" + fields, fmt.Sprint("-export=", export), "--"}
	cmd := exec.CommandContext(ctx, "go", slices.Concat(args, paths)...)
	cmd.Env = append(os.Environ(), GoEnvironment(s.Go.Libraries != nil)...)
	cmd.Dir = filepath.Dir(s.Name)
	if s.Go.Libraries == nil {
		cmd.Dir = string(filepath.Separator) // outside any module
	}
	var complaint strings.Builder
	cmd.Stderr = &complaint
	out, err := cmd.Output()
	var packages []Package
	for decoder := json.NewDecoder(bytes.NewReader(out)); err == nil && decoder.More(); {
		var pkg Package
		err = decoder.Decode(&pkg)
		packages = append(packages, pkg)
	}
	if err != nil {
		return nil, fmt.Errorf("go list: %w\n%s", err, strings.TrimSpace(complaint.String()))
	}
	return packages, nil
}

// Importer returns an importer that reads the compiled form of some listed packages. It
// returns nil if this judge cannot read that form, because a newer Go has written it.
func Importer(fset *token.FileSet, listed []Package) (compiled types.Importer) {
	exports := map[string]string{}
	for _, k := range listed {
		exports[k.ImportPath] = k.Export
	}
	candidate := importer.ForCompiler(fset, "gc", func(path string) (io.ReadCloser, error) { return os.Open(exports[path]) })
	defer func() { _ = recover() }() // an unknown format can make it panic
	if probe := slices.IndexFunc(listed, func(k Package) bool { return k.Export != "" }); probe >= 0 {
		if _, err := candidate.Import(listed[probe].ImportPath); err != nil {
			return nil
		}
	}
	return candidate
}

package paste

import (
	"cmp"
	"go/ast"
	"go/types"
	"go/version"
	"os"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
)

// readAPI reads Go's own lists of what each release added. It maps "math",
// "math.MaxInt" and "bufio.Writer.AvailableBuffer" to their first version.
func readAPI(dir string) map[string]string {
	// After the package, a line names a method, a type with perhaps a member, or something plain.
	entry := regexp.MustCompile(`^pkg ([^ ,]+)(?: \(linux-amd64\))?, (?:method \(\*?(\w+)[^)]*\) (\w+)|type (\w+)(?:\[.*?\])? (?:struct|interface), (?:embedded \*?(?:\w+\.)?)?(\w+)|\w+ (\w+))`)
	since := map[string]string{}
	files, _ := os.ReadDir(dir)
	for _, file := range files {
		release := strings.TrimSuffix(file.Name(), ".txt")
		if !version.IsValid(release) {
			continue
		}
		list, _ := os.ReadFile(filepath.Join(dir, file.Name()))
		for _, line := range strings.Split(string(list), "\n") {
			if m := entry.FindStringSubmatch(line); m != nil {
				name := strings.TrimSuffix(m[1]+"."+cmp.Or(m[2], m[4], m[6])+"."+m[3]+m[5], ".")
				for _, key := range []string{m[1], name} {
					// Later lists repeat a name when they deprecate it.
					if since[key] == "" || version.Compare(release, since[key]) < 0 {
						since[key] = release
					}
				}
			}
		}
	}
	return since
}

// checkLibraryNames finds the packages and names that home's library lacks.
func (s *Submission) checkLibraryNames(f *goFile, since map[string]string, home string) {
	reported := map[string]bool{}
	ast.Inspect(f.File, func(node ast.Node) bool {
		var name string
		switch node := node.(type) {
		case *ast.ImportSpec:
			name, _ = strconv.Unquote(node.Path.Value)
		case *ast.Ident:
			if object := f.info.Uses[node]; object != nil && object.Pkg() != nil && object.Pkg() != f.pkg {
				name = apiName(object)
			}
		}
		if name != "" && version.Compare(since[name], home) > 0 && !reported[f.at(node.Pos())+name] {
			reported[f.at(node.Pos())+name] = true
			s.fault("%s: %s requires %s or later; the home judge has Go %s", f.at(node.Pos()), name, since[name], strings.TrimPrefix(home, "go"))
		}
		return true
	})
}

// apiName returns a library object's name as readAPI spells it.
func apiName(object types.Object) string {
	pkg := object.Pkg()
	if object.Parent() == pkg.Scope() {
		return pkg.Path() + "." + object.Name()
	}
	// A field does not know its type, so ask each type for it. Positions are
	// compared because a generic type's members are copies.
	owner := ""
	for _, name := range pkg.Scope().Names() {
		if candidate, isType := pkg.Scope().Lookup(name).(*types.TypeName); isType && candidate.Exported() {
			member, path, _ := types.LookupFieldOrMethod(candidate.Type(), true, pkg, object.Name())
			if member != nil && member.Pos() == object.Pos() && (owner == "" || len(path) == 1 && receiverName(object) == name) {
				owner = name
			}
		}
	}
	return pkg.Path() + "." + owner + "." + object.Name()
}

// receiverName returns the type that declares a method, or "" for anything else.
func receiverName(object types.Object) string {
	if signature, ok := object.Type().(*types.Signature); ok && signature.Recv() != nil {
		receiver := signature.Recv().Type()
		if pointer, ok := receiver.(*types.Pointer); ok {
			receiver = pointer.Elem()
		}
		if named, ok := receiver.(interface{ Obj() *types.TypeName }); ok {
			return named.Obj().Name()
		}
	}
	return ""
}

package gomerge

import (
	"bufio"
	"bytes"
	"cmp"
	"go/types"
	"go/version"
	"os"
	"path/filepath"
	"regexp"
	"strings"
)

// apiEntry matches a line of Go's lists. After the package it names a method,
// a type with perhaps a member, or something plain.
const apiEntry = `^pkg ([^ ,]+)(?: \(linux-amd64\))?, (?:method \(\*?(\w+)[^)]*\) (\w+)|` +
	`type (\w+)(?:\[.*?\])? (?:struct|interface), (?:embedded \*?(?:\w+\.)?)?(\w+)|\w+ (\w+))`

// readAPI reads Go's own lists of what each release added, for the packages in
// use. It maps "math", "math.MaxInt" and "bufio.Writer.AvailableBuffer" to their
// first version, and reports whether there are any lists.
func readAPI(dir string, uses []use) (since map[string]string, ok bool) {
	wanted := map[string]bool{}
	for _, u := range uses {
		wanted[u.pkg] = true
	}
	entry := regexp.MustCompile(apiEntry)
	since = map[string]string{}
	files, _ := os.ReadDir(dir)
	for _, file := range files {
		release := strings.TrimSuffix(file.Name(), ".txt")
		if !version.IsValid(release) {
			continue
		}
		ok = true
		eachLineOf(filepath.Join(dir, file.Name()), wanted, func(line string) {
			m := entry.FindStringSubmatch(line)
			if m == nil {
				return
			}
			pkg, owner, member := m[1], cmp.Or(m[2], m[4], m[6]), m[3]+m[5]
			for _, key := range []string{pkg, strings.TrimSuffix(pkg+"."+owner+"."+member, ".")} {
				// Later lists repeat a name when they deprecate it.
				if since[key] == "" || version.Compare(release, since[key]) < 0 {
					since[key] = release
				}
			}
		})
	}
	return since, ok
}

// eachLineOf visits the lines about the wanted packages, which are few among megabytes.
func eachLineOf(path string, wanted map[string]bool, visit func(line string)) {
	file, err := os.Open(path)
	if err != nil {
		return
	}
	defer file.Close()
	lines := bufio.NewScanner(file)
	lines.Buffer(make([]byte, 64<<10), 1<<20)
	for lines.Scan() {
		rest := bytes.TrimPrefix(lines.Bytes(), []byte("pkg "))
		if end := bytes.IndexAny(rest, " ,"); end > 0 && wanted[string(rest[:end])] {
			visit(lines.Text())
		}
	}
}

// apiName returns a library object's name as readAPI spells it.
func apiName(object types.Object) string {
	pkg := object.Pkg()
	if object.Parent() == pkg.Scope() {
		return pkg.Path() + "." + object.Name()
	}
	// A field does not know its type, so ask each type for it.
	owner := ""
	for _, name := range pkg.Scope().Names() {
		candidate, isType := pkg.Scope().Lookup(name).(*types.TypeName)
		if !isType || !candidate.Exported() {
			continue
		}
		member, path, _ := types.LookupFieldOrMethod(candidate.Type(), true, pkg, object.Name())
		declaresIt := len(path) == 1 && (receiverOf(object) == nil || receiverOf(object) == candidate)
		if member != nil && origin(member) == object && (owner == "" || declaresIt) {
			owner = name
		}
	}
	return pkg.Path() + "." + owner + "." + object.Name()
}

package source

import (
	"bytes"
	"fmt"
	"go/ast"
	"go/types"
	"go/version"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"judgekit/judge/internal/base/text"
	"judgekit/judge/internal/lang"
	"judgekit/judge/internal/lang/leetcode"
)

// A taker completes a solution from its siblings: the Go files beside it that
// have no main. People keep old attempts there, so it takes no whole file, only
// the pieces that declare what is still undefined.
type taker struct {
	solution *goFile
	isBare   bool
	home     string          // the home judge's Go, such as "go1.14", or empty
	siblings []*goFile       // nil until one is needed
	defined  map[string]bool // names, and methods as "Type.method"
	members  map[string]bool // the names that stand after a dot in what is taken
	doubts   []doubt
	loaded   bool
	// unreadable is why a sibling was skipped. It matters only if a name is missing.
	unreadable error
	err        error
}

// takeFromSiblings returns the files from which the solution takes something.
func takeFromSiblings(solution *goFile, isBare bool, homeGo string) ([]*goFile, error) {
	t := &taker{solution: solution, isBare: isBare, defined: map[string]bool{}, members: map[string]bool{}}
	t.home = version.Lang("go" + homeGo)
	for _, p := range solution.pieces {
		t.define(p)
	}
	t.follow(solution, solution.pieces...)
	if slices.ContainsFunc(solution.pieces, isType) { // its methods may be elsewhere
		t.load()
	}
	for grown := true; grown && t.err == nil; {
		grown = false
		for _, file := range t.siblings {
			for _, p := range file.pieces {
				if !p.taken && t.belongs(p) {
					t.take(p)
					grown = true
				}
			}
		}
		grown = grown || t.settleDoubts()
	}
	return slices.DeleteFunc(t.siblings, func(f *goFile) bool { return !f.gives() }), t.err
}

func isType(p *piece) bool {
	_, ok := p.node.(*ast.TypeSpec)
	return ok
}

func (f *goFile) gives() bool {
	return slices.ContainsFunc(f.pieces, func(p *piece) bool { return p.taken })
}

// Siblings returns the paths of the Go files beside a solution, tests aside.
func Siblings(solution string) (paths []string) {
	dir, own := filepath.Split(solution)
	entries, _ := os.ReadDir(filepath.Clean(dir))
	for _, entry := range entries {
		name := entry.Name()
		isIgnored := strings.IndexAny(name, "._#") == 0 || strings.HasSuffix(name, "_test.go")
		if name != own && !isIgnored && !entry.IsDir() && lang.Of(name) == lang.Go {
			paths = append(paths, dir+name)
		}
	}
	return paths
}

// IsPlainlyWhole tells most whole programs without parsing them.
func IsPlainlyWhole(content []byte) bool {
	before, _, found := bytes.Cut(content, []byte("\nfunc main() {"))
	isInComment := bytes.LastIndex(before, []byte("/*")) > bytes.LastIndex(before, []byte("*/"))
	return found && !isInComment
}

func (t *taker) load() {
	if t.loaded {
		return
	}
	t.loaded = true
	for _, path := range Siblings(t.solution.name) {
		content, err := text.ReadFile(path)
		if err != nil {
			t.unreadable = err
			continue
		}
		if IsPlainlyWhole(content) {
			continue
		}
		if file := parseGo(path, content); !file.hasMain() {
			file.isSibling = true
			t.siblings = append(t.siblings, file)
		}
	}
}

func (t *taker) define(p *piece) {
	for _, id := range p.names {
		if t.defined[id.Name] {
			p.overruled = append(p.overruled, id)
		}
		t.defined[id.Name] = true
	}
	if method, ok := p.node.(*ast.FuncDecl); ok && method.Recv != nil {
		t.defined[leetcode.Receiver(method)+"."+method.Name.Name] = true
	}
}

func (t *taker) take(p *piece) {
	p.taken = true
	if p.file.err != nil && t.err == nil {
		t.err = p.file.err
	}
	t.define(p)
	t.follow(p.file, p)
}

// follow takes what some pieces of a file need.
func (t *taker) follow(file *goFile, pieces ...*piece) {
	m := file.mentionsOf(pieces...)
	for member := range m.members {
		t.members[member] = true
	}
	for _, name := range m.names {
		mayBePackage := m.qualifiers[name] && !m.noPackages[name]
		isSupplied := t.isBare && mayBePackage && file.isSupplied(name)
		mayBeImported := file.hidesNames() && (mayBePackage || ast.IsExported(name)) && file.declaring(name) == nil
		switch {
		case t.defined[name] || t.isBuiltIn(name) || file.imports(name) || t.isBare && leetcode.Declares(name):
		case mayBeImported || !m.outsideKeys[name]:
			t.doubts = append(t.doubts, doubt{file, name, isSupplied})
		case !isSupplied:
			t.takeDeclaration(name, file)
		}
	}
}

// builtInSince holds the built-in names that people had to write themselves before.
var builtInSince = map[string]string{"any": "go1.18", "min": "go1.21", "max": "go1.21", "clear": "go1.21"}

func (t *taker) isBuiltIn(name string) bool {
	since, isRecent := builtInSince[name]
	isTooNew := isRecent && t.home != "" && version.Compare(since, t.home) > 0
	return name == "_" || types.Universe.Lookup(name) != nil && !isTooNew
}

// takeDeclaration takes the piece that declares a name for a file, if there is one.
func (t *taker) takeDeclaration(name string, user *goFile) {
	if own := user.declaring(name); own != nil {
		t.take(own)
		return
	}
	t.load()
	var found *piece
	for _, file := range t.siblings {
		p := file.declaring(name)
		if p != nil && found != nil && t.err == nil {
			t.err = &CompileError{fmt.Sprintf("%s uses %s, which both %s and %s declare; keep one",
				user.name, name, found.file.name, file.name)}
		}
		if p != nil {
			found = p
		}
	}
	if found != nil {
		t.take(found)
	} else if t.err == nil {
		t.err = t.unreadable
	}
}

// belongs reports whether a piece that no code names goes with what is taken:
// a method of a type, or code that sets up a variable.
func (t *taker) belongs(p *piece) bool {
	if method, ok := p.node.(*ast.FuncDecl); ok && method.Recv != nil {
		receiver := leetcode.Receiver(method)
		if !t.defined[receiver] || t.defined[receiver+"."+method.Name.Name] {
			return false
		}
		if ownType := p.file.declaring(receiver); ownType != nil {
			return ownType.taken // if not, this is a method of an old attempt's type
		}
		// The method's type is declared in another file. If that is a sibling, the
		// type comes with all its methods. If it is the solution, this file may be
		// left over from an old attempt with a type of the same name. It then counts
		// only if the code calls such a method, or takes something else from it.
		isSolutionsType := t.solution.declaring(receiver) != nil
		return !isSolutionsType || t.members[method.Name.Name] || p.file.gives()
	}
	isSetup := !slices.ContainsFunc(p.names, func(id *ast.Ident) bool { return id.Name != "_" })
	return isSetup && t.reachesTakenVariable(p, map[*piece]bool{})
}

func (t *taker) reachesTakenVariable(p *piece, seen map[*piece]bool) bool {
	seen[p] = true
	for _, name := range p.file.mentionsOf(p).names {
		for _, file := range t.siblings {
			next := file.declaring(name)
			if next == nil || seen[next] || file != p.file && p.file.declaring(name) != nil {
				continue
			}
			_, isVariable := next.node.(*ast.ValueSpec)
			if isVariable && next.taken || t.reachesTakenVariable(next, seen) {
				return true
			}
		}
	}
	return false
}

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

// A resolver completes a solution from its siblings: the Go files beside it that have no
// main.
//
// People keep old attempts there, which declare the same names as the solution. So it
// never takes a whole file, only the pieces that declare what is still undefined. If the
// solution calls gcd, it takes func gcd from util.go, then what gcd needs, and so on.
type resolver struct {
	solution  *goFile
	isBare    bool
	home      string          // the home judge's Go, such as "go1.14", or empty
	siblings  []*goFile       // nil until one is needed
	defined   map[string]bool // names, and methods as "Type.method"
	members   map[string]bool // the names that stand after a dot in what is taken
	ambiguous []ambiguousName
	loaded    bool
	// unreadable is why a sibling was skipped. It matters only if a name is missing.
	unreadable error
	err        error
}

// takeFromSiblings returns the files from which the solution takes something.
func takeFromSiblings(solution *goFile, isBare bool, homeGo string) ([]*goFile, error) {
	r := &resolver{solution: solution, isBare: isBare, defined: map[string]bool{}, members: map[string]bool{}}
	r.home = version.Lang("go" + homeGo)
	for _, p := range solution.pieces {
		r.define(p)
	}
	r.follow(solution, solution.pieces...)
	if slices.ContainsFunc(solution.pieces, isType) { // its methods may be elsewhere
		r.load()
	}
	for grown := true; grown && r.err == nil; {
		grown = false
		for _, file := range r.siblings {
			for _, p := range file.pieces {
				if !p.taken && r.belongs(p) {
					r.take(p)
					grown = true
				}
			}
		}
		grown = grown || r.resolveAmbiguous()
	}
	return slices.DeleteFunc(r.siblings, func(f *goFile) bool { return !f.contributes() }), r.err
}

func isType(p *piece) bool {
	_, ok := p.node.(*ast.TypeSpec)
	return ok
}

// contributes reports whether any piece of a sibling is taken.
func (f *goFile) contributes() bool {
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

// load parses the siblings. Most solutions need none, so that waits until one does.
func (r *resolver) load() {
	if r.loaded {
		return
	}
	r.loaded = true
	for _, path := range Siblings(r.solution.name) {
		content, err := text.ReadFile(path)
		if err != nil {
			r.unreadable = err
			continue
		}
		if IsPlainlyWhole(content) {
			continue
		}
		if file := parseGo(path, content); !file.hasMain() {
			file.isSibling = true
			r.siblings = append(r.siblings, file)
		}
	}
}

func (r *resolver) define(p *piece) {
	for _, id := range p.names {
		if r.defined[id.Name] {
			p.redeclared = append(p.redeclared, id)
		}
		r.defined[id.Name] = true
	}
	if method, ok := p.node.(*ast.FuncDecl); ok && method.Recv != nil {
		r.defined[leetcode.Receiver(method)+"."+method.Name.Name] = true
	}
}

func (r *resolver) take(p *piece) {
	p.taken = true
	if p.file.err != nil && r.err == nil {
		r.err = p.file.err
	}
	r.define(p)
	r.follow(p.file, p)
}

// follow takes what some pieces of a file need.
func (r *resolver) follow(file *goFile, pieces ...*piece) {
	m := file.mentionsOf(pieces...)
	for member := range m.members {
		r.members[member] = true
	}
	for _, name := range m.names {
		mayBePackage := m.qualifiers[name] && !m.noPackages[name]
		isSupplied := r.isBare && mayBePackage && file.isSupplied(name)
		mayBeImported := file.hidesNames() && (mayBePackage || ast.IsExported(name)) && file.declaring(name) == nil
		switch {
		case r.defined[name] || r.isBuiltIn(name) || file.imports(name):
		case mayBeImported || !m.outsideKeys[name]:
			r.ambiguous = append(r.ambiguous, ambiguousName{file, name, isSupplied})
		case !isSupplied:
			r.takeDeclaration(name, file)
		}
	}
}

// builtInSince holds the built-in names that people had to write themselves before.
var builtInSince = map[string]string{"any": "go1.18", "min": "go1.21", "max": "go1.21", "clear": "go1.21"}

func (r *resolver) isBuiltIn(name string) bool {
	since, isRecent := builtInSince[name]
	isTooNew := isRecent && r.home != "" && version.Compare(since, r.home) > 0
	return name == "_" || types.Universe.Lookup(name) != nil && !isTooNew
}

// takeDeclaration takes the piece that declares a name for a file, if there is one.
func (r *resolver) takeDeclaration(name string, user *goFile) {
	if own := user.declaring(name); own != nil {
		r.take(own)
		return
	}
	r.load()
	if r.isBare && leetcode.Declares(name) {
		r.takeNode(name)
		return
	}
	var found *piece
	for _, file := range r.siblings {
		p := file.declaring(name)
		if p != nil && found != nil && r.err == nil {
			r.err = &CompileError{Output: fmt.Sprintf("%s uses %s, which both %s and %s declare; keep one",
				user.name, name, found.file.name, file.name)}
		}
		if p != nil {
			found = p
		}
	}
	if found != nil {
		r.take(found)
	} else if r.err == nil {
		r.err = r.unreadable
	}
}

// takeNode takes ListNode or TreeNode from the first sibling that has it as LeetCode does.
// Every old attempt may declare one, or a trie of that name. With none, the driver supplies it.
func (r *resolver) takeNode(name string) {
	for _, file := range r.siblings {
		if p := file.declaring(name); p != nil && file.err == nil && isType(p) {
			spec := p.node.(*ast.TypeSpec)
			if isNode, _ := leetcode.HasFields(spec, name); isNode || spec.Assign.IsValid() {
				r.take(p)
				return
			}
		}
	}
}

// belongs reports whether a piece must be taken although no code names it. That is so for
// a method of a type in use, and for an init function or a var _ that sets up a variable
// in use.
func (r *resolver) belongs(p *piece) bool {
	if method, ok := p.node.(*ast.FuncDecl); ok && method.Recv != nil {
		receiver := leetcode.Receiver(method)
		if !r.defined[receiver] || r.defined[receiver+"."+method.Name.Name] {
			return false
		}
		if ownType := p.file.declaring(receiver); ownType != nil {
			return ownType.taken // if not, this is a method of an old attempt's type
		}
		// The method's type is declared in another file. If that is a sibling, the
		// type comes with all its methods. If it is the solution, this file may be
		// left over from an old attempt with a type of the same name. It then counts
		// only if the code calls such a method, or takes something else from it.
		isSolutionsType := r.solution.declaring(receiver) != nil
		return !isSolutionsType || r.members[method.Name.Name] || p.file.contributes()
	}
	isSetup := !slices.ContainsFunc(p.names, func(id *ast.Ident) bool { return id.Name != "_" })
	return isSetup && r.reachesTakenVariable(p, map[*piece]bool{})
}

// reachesTakenVariable reports whether a piece names a variable that is taken, itself or through what it calls.
func (r *resolver) reachesTakenVariable(p *piece, seen map[*piece]bool) bool {
	seen[p] = true
	for _, name := range p.file.mentionsOf(p).names {
		for _, file := range r.siblings {
			next := file.declaring(name)
			if next == nil || seen[next] || file != p.file && p.file.declaring(name) != nil {
				continue
			}
			_, isVariable := next.node.(*ast.ValueSpec)
			if isVariable && next.taken || r.reachesTakenVariable(next, seen) {
				return true
			}
		}
	}
	return false
}

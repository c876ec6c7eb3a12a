package source

import (
	"errors"
	"fmt"
	"go/ast"
	"slices"
	"strings"

	"judgekit/judge/internal/lang/leetcode"
)

// A GoProgram is the files of a package main. Each line of the user's stands
// at its own number, so that errors name real lines.
type GoProgram struct {
	Files  []File // the parts taken from files beside the solution, and then the solution
	Driver []byte // a further file that calls a bare function; nil for a whole program
	// Libraries are the imports from outside the standard library.
	Libraries []string
	HasMain   bool
}

// A File is a text to compile, with the name of the user's file that it is from.
type File struct {
	Name string
	Text []byte
}

// completeGo gives a Go source what it needs to be a program. It looks only at
// syntax: checking types would cost a plain solution time and memory.
func completeGo(name string, content []byte, options Options) (GoProgram, *leetcode.Signature, error) {
	solution := parseGo(name, content)
	isBare := options.Function != "" && !solution.hasMain()
	switch {
	case isBare && solution.err != nil:
		return GoProgram{}, nil, solution.err
	case !isBare && (solution.err != nil || solution.lacksClause || solution.Name.Name != "main"):
		// The compiler says best what is wrong.
		return GoProgram{Files: []File{{name, content}}, HasMain: solution.hasMain()}, nil, nil
	}

	files := []*goFile{solution}
	if !options.Alone {
		siblings, err := takeFromSiblings(solution, isBare, options.Go)
		if err != nil {
			return GoProgram{}, nil, err
		}
		files = append(siblings, solution)
	}
	declared := map[string]bool{}
	for _, file := range files {
		for _, p := range file.countingPieces() {
			for _, id := range p.names {
				declared[id.Name] = true
			}
		}
	}
	program := GoProgram{HasMain: solution.hasMain()}
	var decls []ast.Decl
	for _, file := range files {
		program.Files = append(program.Files, File{file.name, file.asPackageMain(isBare, declared)})
		program.Libraries = append(program.Libraries, file.libraries()...)
		decls = append(decls, file.takenDecls()...)
	}
	if !isBare {
		return program, nil, nil
	}
	return addDriver(program, decls, options)
}

func addDriver(program GoProgram, decls []ast.Decl, options Options) (GoProgram, *leetcode.Signature, error) {
	name := program.Files[len(program.Files)-1].Name
	var signature *leetcode.Signature
	var err error
	if !options.BuildOnly {
		signature, err = leetcode.SignatureOf(decls, options.Function)
	}
	if err == nil {
		program.Driver, err = leetcode.Driver(decls, signature)
	}
	if errors.Is(err, leetcode.ErrMissing) {
		return GoProgram{}, nil, &CompileError{fmt.Sprintf("%s: %v", name, err)}
	}
	if err != nil {
		return GoProgram{}, nil, fmt.Errorf("%s: %w", name, err)
	}
	return program, signature, nil
}

// standardRoots are the first elements of the standard library's import paths.
// A newer one is taken for a library, which costs only the cache.
var standardRoots = strings.Fields(`C archive bufio bytes cmp compress container context crypto database debug
	embed encoding errors expvar flag fmt go hash html image index io iter log maps math mime net os path plugin
	reflect regexp runtime slices sort strconv strings structs sync syscall testing text time unicode unique
	unsafe weak`)

func isStandard(importPath string) bool {
	root, _, _ := strings.Cut(importPath, "/")
	return slices.Contains(standardRoots, root)
}

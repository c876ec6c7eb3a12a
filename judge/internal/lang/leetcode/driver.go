package leetcode

import (
	"bytes"
	_ "embed"
	"errors"
	"fmt"
	"go/ast"
	"go/types"
	"slices"
	"strings"
)

//go:embed driver/driver.go
var driverSource string

// Failure begins a line that the driver writes in place of an answer. The rest
// of the line says what is wrong.
const Failure = "!"

// DriverError tells from a run's end whether the driver could not write an
// answer, as on a full disk. That is not the function's fault.
func DriverError(status int, stderr []byte) error {
	const failedStatus = 125
	if at := bytes.Index(stderr, []byte("the judge could not keep the answer")); status == failedStatus && at >= 0 {
		return errors.New(string(bytes.TrimSpace(stderr[at:])))
	}
	return nil
}

// nodes are the types that LeetCode declares for every solution.
var nodes = map[string][]string{
	"ListNode": {"Val int", "Next *ListNode"},
	"TreeNode": {"Val int", "Left *TreeNode", "Right *TreeNode"},
}

// Declares reports whether LeetCode declares a type of this name.
func Declares(name string) bool { return nodes[name] != nil }

// Driver returns a Go file that makes a program of the declarations. It reads
// the Input of Calls on stdin, and writes a line for each to the file that its
// first argument names.
//
// With a nil signature, the file's main calls nothing. Such a program only shows
// that the declarations build.
func Driver(decls []ast.Decl, s *Signature) ([]byte, error) {
	source := strings.Replace(driverSource, "\npackage driver\n", "\npackage main\n", 1)
	for _, name := range []string{"ListNode", "TreeNode"} {
		own := findType(decls, name)
		if own == nil {
			source += fmt.Sprintf("type %s struct { %s }\n", name, strings.Join(nodes[name], "; "))
		} else if s.mentions(name) && !IsNode(own) {
			fields := strings.Join(nodes[name], ", ")
			return nil, fmt.Errorf("%s is not LeetCode's, which has the fields %s", name, fields)
		}
	}
	return []byte(source + "func main() {" + s.start() + "}\n"), nil
}

// start returns the statement that hands the solution to the driver.
func (s *Signature) start() string {
	if s == nil {
		return ""
	}
	if s.Class == "" {
		return fmt.Sprintf("judgekitRun(%s, nil)", s.entry.name)
	}
	var methods []string
	for name, method := range s.methods {
		if method.err == nil && name != "_" {
			methods = append(methods, fmt.Sprintf("%q: (*%s).%s", name, s.Class, name))
		}
	}
	slices.Sort(methods) // the same text builds from the cache
	return fmt.Sprintf("judgekitRun(%s, map[string]interface{}{%s})", constructor, strings.Join(methods, ", "))
}

func (s *Signature) mentions(typeName string) bool {
	if s == nil {
		return false
	}
	uses := func(f *function) bool {
		has := func(p parameter) bool { return strings.HasSuffix(p.typ.name, typeName) }
		return f.err == nil && (strings.HasSuffix(f.result.name, typeName) || slices.ContainsFunc(f.params, has))
	}
	for _, method := range s.methods {
		if uses(method) {
			return true
		}
	}
	return uses(s.entry)
}

func findType(decls []ast.Decl, name string) *ast.TypeSpec {
	for _, decl := range decls {
		if group, ok := decl.(*ast.GenDecl); ok {
			for _, spec := range group.Specs {
				if declared, ok := spec.(*ast.TypeSpec); ok && declared.Name.Name == name {
					return declared
				}
			}
		}
	}
	return nil
}

// IsNode reports whether a declaration is of ListNode or TreeNode, with all its fields.
func IsNode(spec *ast.TypeSpec) bool {
	structure, isStruct := spec.Type.(*ast.StructType)
	wanted := nodes[spec.Name.Name]
	if !isStruct || wanted == nil {
		return false
	}
	found := 0
	for _, field := range structure.Fields.List {
		for _, name := range field.Names {
			if slices.Contains(wanted, name.Name+" "+types.ExprString(field.Type)) {
				found++
			}
		}
	}
	return found == len(wanted)
}

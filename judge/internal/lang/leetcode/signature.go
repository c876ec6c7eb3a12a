package leetcode

import (
	"errors"
	"fmt"
	"go/ast"
	"go/format"
	"go/token"
	"go/types"
	"slices"
	"strings"
)

// constructor is the function that makes every class of LeetCode's Go stubs.
const constructor = "Constructor"

// A Signature says how to call a bare function, or to make and use a class.
type Signature struct {
	Class   string    // the type's name; empty for a function
	Entry   *Function // the function, or the constructor
	methods []*Function
}

// A Function is a bare function, a constructor or a method.
type Function struct {
	Name   string
	Params []Parameter
	result *Type
	err    error // why it cannot be called
}

// A Parameter that has no name in the source has its number for one.
type Parameter struct {
	Name string
	Type *Type
}

// AnswerType returns the type of a bare function's answer: its result or, with none, its first parameter.
func (f *Function) AnswerType() *Type {
	if f.result == nothingType {
		return f.Params[0].Type
	}
	return f.result
}

// isPublic reports whether a case could call a method. It cannot call a helper
// such as moveToHead(key int), or MoveToHead(n *Node).
func (f *Function) isPublic() bool { return f.err == nil && token.IsExported(f.Name) }

// ErrMissing means that the source lacks what the setting names.
var ErrMissing = errors.New("there is no function")

const codec = Unsupported("a Codec, whose methods are tested against each other")

// Entry finds the function that the home judge calls first, and the class that
// it makes, if any. The name is a function's, a class's, or Constructor.
func Entry(decls []ast.Decl, name string) (entry *ast.FuncDecl, class string, err error) {
	for _, wanted := range []string{name, constructor} {
		for _, decl := range decls {
			f, ok := decl.(*ast.FuncDecl)
			if !ok || f.Recv != nil || f.Name.Name != wanted {
				continue
			}
			if wanted != constructor {
				return f, "", nil
			}
			if f.Type.Results.NumFields() != 1 {
				continue
			}
			class = strings.TrimPrefix(types.ExprString(f.Type.Results.List[0].Type), "*")
			if name == constructor || name == class {
				return f, class, nil
			}
		}
	}
	if slices.ContainsFunc(decls, func(decl ast.Decl) bool { return Receiver(decl) == "Codec" }) {
		return nil, "", codec
	}
	return nil, "", fmt.Errorf("%w or class %s, which the home judge calls", ErrMissing, name)
}

// SignatureOf reads the signature of what Entry finds.
func SignatureOf(decls []ast.Decl, name string) (*Signature, error) {
	entry, class, err := Entry(decls, name)
	if err != nil {
		return nil, err
	}
	s := &Signature{Class: class}
	if class == "" {
		s.Entry = readFunction(entry, entry.Type.Results)
		if s.Entry.err == nil && s.Entry.result == nothingType && len(s.Entry.Params) == 0 {
			s.Entry.err = fmt.Errorf("%s has neither a result nor a parameter, so it can give no answer", name)
		}
	} else {
		s.Entry = readFunction(entry, nil)
	}
	for _, decl := range decls {
		if method, ok := decl.(*ast.FuncDecl); ok && class != "" && Receiver(method) == class {
			s.methods = append(s.methods, readFunction(method, method.Type.Results))
		}
	}
	if s.Entry.err != nil {
		return nil, s.Entry.err
	}
	return s, nil
}

// Methods returns those of a class that a case could call, in the order of the source.
func (s *Signature) Methods() []*Function {
	return slices.DeleteFunc(slices.Clone(s.methods), func(method *Function) bool { return !method.isPublic() })
}

// Stub returns what Entry finds as LeetCode's editor first shows it: the function,
// or the class with the methods that a case could call, all empty.
func Stub(decls []ast.Decl, name string) (string, error) {
	entry, class, err := Entry(decls, name)
	var stub strings.Builder
	if class != "" {
		fmt.Fprintf(&stub, "\ntype %s struct {\n}\n", class)
	}
	for _, decl := range decls {
		f, isFunction := decl.(*ast.FuncDecl)
		if !isFunction {
			continue
		}
		isMethod := class != "" && Receiver(f) == class
		if f == entry || isMethod && readFunction(f, f.Type.Results).isPublic() {
			stub.WriteString("\n")
			format.Node(&stub, token.NewFileSet(), &ast.FuncDecl{Recv: f.Recv, Name: f.Name, Type: f.Type})
			stub.WriteString(" {\n}\n")
		}
	}
	return unqualified(stub.String()), err
}

// Receiver returns the name of a method's type, or "" for any other declaration.
func Receiver(decl ast.Node) string {
	f, isFunction := decl.(*ast.FuncDecl)
	if !isFunction || f.Recv.NumFields() == 0 {
		return ""
	}
	name, _, _ := strings.Cut(types.ExprString(f.Recv.List[0].Type), "[")
	return strings.Trim(name, "(*)")
}

func readFunction(decl *ast.FuncDecl, results *ast.FieldList) *Function {
	f := &Function{Name: decl.Name.Name, result: nothingType}
	typeOf := func(what string, expr ast.Expr) *Type {
		name := types.ExprString(expr)
		t := typeNamed(unqualified(name))
		if t == nil && f.err == nil {
			f.err = Unsupported(fmt.Sprintf("%s of %s has the type %s; it can pass only int, int32, int64, uint32, "+
				"float64, bool, string, byte, *ListNode, *TreeNode and slices of those", what, f.Name, name))
		}
		return t
	}
	for _, field := range decl.Type.Params.List {
		for i := range max(len(field.Names), 1) {
			name := fmt.Sprint(len(f.Params) + 1)
			if field.Names != nil {
				name = field.Names[i].Name
			}
			f.Params = append(f.Params, Parameter{name, typeOf("parameter "+name, field.Type)})
		}
	}
	switch {
	case decl.Type.TypeParams != nil:
		f.err = fmt.Errorf("%s has type parameters, but the judge can call only a plain function", f.Name)
	case results.NumFields() > 1:
		f.err = fmt.Errorf("%s has %d results, but an answer is one value", f.Name, results.NumFields())
	case results.NumFields() == 1:
		f.result = typeOf("the result", results.List[0].Type)
	}
	return f
}

func (f *Function) describeParams() string {
	if len(f.Params) == 0 {
		return "no parameter"
	}
	return "parameter " + f.Params[len(f.Params)-1].Name
}

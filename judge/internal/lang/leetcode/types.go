// Package leetcode knows LeetCode's way of judging: a bare Go function or
// class, called on values that are written as JSON. It takes a solution's
// declarations and gives its Signature, and a Driver that makes a program of it.
//
// Start at SignatureOf, and then Signature.Bind in call.go, which fits an input
// to it. value.go reads values, answer.go compares them, and forms.go has the special
// forms of some problems. examples.go finds cases in the text of a page or a panel, which
// parts.go cuts at the labels of labels.go, and fit.go says whether a case may be stored.
// json.go spells a case for a checker.
package leetcode

import (
	"slices"
	"strings"
)

type kind int

const (
	integerKind kind = iota
	floatKind
	boolKind
	stringKind
	byteKind
	sliceKind
	listKind    // *ListNode
	treeKind    // *TreeNode
	callsKind   // the results of a class's calls
	nothingKind // the result of a call that has none
	anyKind     // any JSON value but an object
)

// A Type is one that LeetCode passes to a function, or takes from it.
type Type struct {
	kind     kind
	name     string // as Go spells it
	min, max int64  // of an integer
	elem     *Type  // of a slice, list or tree
	calls    []*Function
	inPlace  bool // it is the answer of a function with no result
}

var (
	intType     = &Type{kind: integerKind, name: "int", min: -1 << 63, max: 1<<63 - 1}
	stringType  = &Type{kind: stringKind, name: "string"}
	nothingType = &Type{kind: nothingKind, name: "null"}
	// placeType is the type of the answer to "where does the cycle begin?". Its range is
	// empty, so that no number fits it. Call.Canonical reads the words that do.
	placeType = &Type{kind: integerKind, name: `"no cycle" or "tail connects to node index N"`, min: 1}
	// Any stands in for the type of a whole program's answer.
	Any = &Type{kind: anyKind, name: "value"}
)

var namedTypes = map[string]*Type{
	"int":       intType,
	"int64":     {kind: integerKind, name: "int64", min: -1 << 63, max: 1<<63 - 1},
	"int32":     {kind: integerKind, name: "int32", min: -1 << 31, max: 1<<31 - 1},
	"uint32":    {kind: integerKind, name: "uint32", max: 1<<32 - 1},
	"float64":   {kind: floatKind, name: "float64"},
	"bool":      {kind: boolKind, name: "bool"},
	"string":    stringType,
	"byte":      {kind: byteKind, name: "byte"},
	"*ListNode": {kind: listKind, name: "*ListNode", elem: intType},
	"*TreeNode": {kind: treeKind, name: "*TreeNode", elem: intType},
}

// typeNamed returns the type that Go spells so, or nil if the driver cannot pass it.
func typeNamed(name string) *Type {
	elemName, isSlice := strings.CutPrefix(name, "[]")
	if !isSlice {
		return namedTypes[name]
	}
	elem := typeNamed(elemName)
	if elem == nil {
		return nil
	}
	return &Type{kind: sliceKind, name: name, elem: elem}
}

// String returns the type as Go spells it.
func (t *Type) String() string { return t.name }

// item returns the type of item i of a value that is written as a list.
func (t *Type) item(i int) *Type {
	switch {
	case t.kind == callsKind && i < len(t.calls):
		return t.calls[i].result
	case t.elem != nil:
		return t.elem
	}
	return Any
}

// OftenHasSeveral reports whether an answer is a string, a list or a tree. Where a problem
// allows several answers, they mostly are.
func (t *Type) OftenHasSeveral() bool { return t.kind == stringKind || t.elem != nil }

// mayHoldFloats reports whether two different texts can be one value.
func (t *Type) mayHoldFloats() bool {
	if t.elem != nil {
		return t.elem.mayHoldFloats()
	}
	hasFloats := func(call *Function) bool { return call.result.mayHoldFloats() }
	return t.kind == floatKind || t.kind == anyKind || slices.ContainsFunc(t.calls, hasFloats)
}

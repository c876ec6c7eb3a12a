package leetcode

import (
	"fmt"
	"go/ast"
	"go/types"
	"slices"
	"strings"
)

// links holds the types that LeetCode declares for every solution. Each has a Val int,
// and these fields, which point to its own type.
var links = map[string][]string{"ListNode": {"Next"}, "TreeNode": {"Left", "Right"}}

// Declares reports whether LeetCode declares a type of this name.
func Declares(name string) bool { return links[name] != nil }

// NodeTypes returns the declarations of those of the types that are wanted.
func NodeTypes(isWanted func(typeName string) bool) (code string) {
	for _, name := range []string{"ListNode", "TreeNode"} {
		if isWanted(name) {
			code += fmt.Sprintf("\ntype %s struct { Val int; %s *%[1]s }\n", name, strings.Join(links[name], ", "))
		}
	}
	return code
}

var qualifiedNode = lazyRegexp(`[\pL\d_]+\.(ListNode|TreeNode)\b`)

// unqualified takes the user's package off those types, so that *kit.TreeNode becomes *TreeNode.
func unqualified(code string) string { return qualifiedNode().ReplaceAllString(code, "$1") }

// HasFields reports whether a declaration has all the fields of LeetCode's type of
// some name, and whether it has just those, in LeetCode's order.
func HasFields(spec *ast.TypeSpec, typeName string) (hasAll, isSame bool) {
	structure, isStruct := spec.Type.(*ast.StructType)
	if !isStruct {
		return false, false
	}
	var found []string
	for _, field := range structure.Fields.List {
		fieldType := types.ExprString(field.Type)
		for _, id := range field.Names {
			isValue := id.Name == "Val" && fieldType == "int"
			isLink := slices.Contains(links[typeName], id.Name) && fieldType == "*"+spec.Name.Name
			if isValue || isLink {
				found = append(found, id.Name)
			}
		}
	}
	wanted := append([]string{"Val"}, links[typeName]...)
	return len(found) == len(wanted), slices.Equal(found, wanted) && structure.Fields.NumFields() == len(wanted)
}

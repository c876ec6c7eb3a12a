package leetcode

import (
	"cmp"
	"fmt"
	"path"
	"regexp"
	"slices"
	"strings"
)

// supplied lists the packages that a solution on LeetCode uses without an import.
const supplied = `bufio bytes cmp container/heap container/list container/ring errors fmt io maps math
	math/big math/bits math/rand os reflect regexp slices sort strconv strings sync time unicode unicode/utf8`

// rarer lists those that the judge supplies too, but that paste spells out,
// since LeetCode may not.
const rarer = `context crypto/md5 crypto/sha1 crypto/sha256 encoding/base64 encoding/binary encoding/hex
	encoding/json hash/crc32 hash/fnv hash/maphash index/suffixarray iter log math/cmplx runtime
	runtime/debug sync/atomic unicode/utf16 unsafe`

// Import returns the package that a bare function means by name, or "".
func Import(name string) string {
	for _, pkg := range strings.Fields(supplied + " " + rarer) {
		if path.Base(pkg) == name {
			return pkg
		}
	}
	return ""
}

// Supplies reports whether LeetCode surely imports a package by itself.
func Supplies(pkg string) bool { return slices.Contains(strings.Fields(supplied), pkg) }

// GodsHint says what to do if a compiler's complaint is about a container of the
// gods library, which LeetCode supplies too. Otherwise it is empty.
func GodsHint(complaint string) string {
	const containers = `(?:redblack|avl|b)(tree)|(?:array|linkedlist)(stack)|(?:array|linkedlist|priority)(queue)|` +
		`(?:array|singlylinked|doublylinked)(list)|(?:hash|linkedhash|tree)(?:bidi)?(map|set)|binaryheap`
	found := regexp.MustCompile(`undefined: (` + containers + `)\b`).FindStringSubmatch(complaint)
	if found == nil {
		return ""
	}
	const gods = "github.com/emirpasic/gods"
	family := cmp.Or(strings.Join(found[2:], ""), "tree")
	return fmt.Sprintf("LeetCode supplies %s, but the judge has only the standard library;\n"+
		"in a Go module, run go get %s and import \"%s/%ss/%s\";\n"+
		"for the generic containers, add /v2 after gods; paste then merges what you use",
		found[1], gods, gods, family, found[1])
}

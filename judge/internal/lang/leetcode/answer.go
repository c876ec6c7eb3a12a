package leetcode

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"judgekit/judge/internal/base/compare"
	"judgekit/judge/internal/base/text"
)

// DefaultTolerance is the error that LeetCode allows in a float.
const DefaultTolerance = 1e-5

// A Rule says when two answers count as equal.
type Rule struct {
	Order      compare.Order
	Tolerance  *compare.Tolerance // for floats only
	keepsLinks bool               // no order applies to a linked list
}

// Difference describes where two canonical values of this type differ. It is
// empty if they are equal under the rule.
func (t *Type) Difference(expected, actual string, rule Rule) string {
	if expected == actual {
		return ""
	}
	// Sorted exactly, any reordering of a right answer is that answer. Only then
	// are nearly equal floats taken for equal, so that a row's later items can
	// place it: as an order, that is not transitive.
	exactly := rule
	exactly.Tolerance = nil
	sorted := make(chan string) // sorting millions of values takes as long as all the rest
	go func() { sorted <- exactly.sorted(t, expected, true) }()
	actual = exactly.sorted(t, actual, true)
	expected = <-sorted
	order, where, want, got := rule.compare(t, expected, actual)
	if order != 0 && rule.Order != compare.SameOrder && t.mayHoldFloats() {
		order, where, want, got = rule.compare(t, rule.sorted(t, expected, true), rule.sorted(t, actual, true))
	}
	if order == 0 {
		return ""
	}
	if rule.Order != compare.SameOrder {
		where = strings.TrimSpace(where + " after sorting")
	}
	const width = 40
	message := fmt.Sprintf("expected %s, got %s", text.Clip(want, width), text.Clip(got, width))
	if where == "" {
		return message
	}
	if where[0] == '[' {
		where = "at " + where
	}
	return where + ": " + message
}

// LooserOrder returns the first order under which two values that differ are
// equal. It offers none where order is surely the point: in a linked list, in an
// answer that is made in place, and inside lists that differ only by their order.
func (t *Type) LooserOrder(expected, actual string, rule Rule) compare.Order {
	const longest = 1 << 20 // sorting more would keep a verdict waiting for a hint
	if rule.Order != compare.SameOrder || t.inPlace || len(expected) > longest {
		return compare.SameOrder
	}
	rule.keepsLinks = true
	if rule.Order = compare.AnyOrder; t.Difference(expected, actual, rule) == "" {
		return rule.Order
	}
	if rule.Order = compare.AnyNestedOrder; t.Difference(expected, actual, rule) == "" {
		lists := items(rule.sorted(t, expected, true))
		if t.kind == callsKind || len(slices.Compact(lists)) == len(lists) {
			return rule.Order
		}
	}
	return compare.SameOrder
}

// sorted puts the lists whose order does not matter in one order. A tree's list
// is its shape, and a class's is its history, so those stay as they are.
func (r Rule) sorted(t *Type, value string, outermost bool) string {
	applies := r.Order == compare.AnyNestedOrder || r.Order == compare.AnyOrder && outermost
	if !applies || value[0] != '[' || t.kind == treeKind || t.kind == listKind && r.keepsLinks {
		return value
	}
	all := items(value)
	for i := range all {
		all[i] = r.sorted(t.item(i), all[i], t.kind == callsKind)
	}
	if t.kind != callsKind {
		byValue := func(a, b string) int {
			order, _, _, _ := r.compare(t.item(0), a, b)
			return order
		}
		if t.mayHoldFloats() {
			slices.SortFunc(all, byValue)
		} else {
			slices.Sort(all)
		}
	}
	return "[" + strings.Join(all, ",") + "]"
}

// compare orders two values, with 0 for equal under the tolerance. Otherwise it
// also returns the path to the first parts that differ, and those parts.
func (r Rule) compare(t *Type, a, b string) (order int, where, partA, partB string) {
	if a == b {
		return 0, "", "", ""
	}
	if a[0] != '[' || b[0] != '[' {
		return r.compareScalars(t, a, b), "", a, b
	}
	itemsA, itemsB := items(a), items(b)
	for i := range min(len(itemsA), len(itemsB)) {
		order, where, partA, partB = r.compare(t.item(i), itemsA[i], itemsB[i])
		if order != 0 && t.kind == callsKind {
			return order, strings.TrimSpace(fmt.Sprintf("call %d, %s %s", i+1, t.calls[i].name, where)), partA, partB
		}
		if order != 0 {
			return order, fmt.Sprintf("[%d]%s", i, where), partA, partB
		}
	}
	return cmp.Compare(len(itemsA), len(itemsB)), "", text.Count(len(itemsA), "item"), text.Count(len(itemsB), "item")
}

func (r Rule) compareScalars(t *Type, a, b string) int {
	x, errA := strconv.ParseFloat(a, 64)
	y, errB := strconv.ParseFloat(b, 64)
	isFloat := t.kind == floatKind || t.kind == anyKind && strings.ContainsAny(a+b, ".eE")
	switch {
	case errA != nil || errB != nil:
		return strings.Compare(a, b)
	case isFloat && r.Tolerance.Allows(x, y):
		return 0
	}
	return cmp.Or(cmp.Compare(x, y), strings.Compare(a, b)) // large integers can be one float
}

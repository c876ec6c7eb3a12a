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
	Order          compare.Order
	Tolerance      *compare.Tolerance // for floats only
	keepsListOrder bool               // no order applies to a linked list
}

// Difference describes where two canonical values of this type differ. It is
// empty if they are equal under the rule.
func (t *Type) Difference(expected, actual string, rule Rule) string {
	if expected == actual {
		return ""
	}
	// The lists are first sorted by their exact values, which makes any reordering of a
	// right answer the same text. If they still differ, they are sorted again with
	// nearly equal floats taken for equal. That pairs [1.0, 5] with [1.000001, 5] and not
	// with [1.0, 7]. It comes second because "nearly equal" is no true order.
	exactly := rule
	exactly.Tolerance = nil
	sorted := make(chan string) // sorting millions of values takes as long as all the rest
	go func() { sorted <- exactly.sorted(t, expected, true) }()
	actual = exactly.sorted(t, actual, true)
	expected = <-sorted
	where, what := rule.describe(t, expected, actual, true)
	if what != "" && rule.Order != compare.SameOrder && t.mayHoldFloats() {
		where, what = rule.describe(t, rule.sorted(t, expected, true), rule.sorted(t, actual, true), true)
	}
	if where == "" {
		return what
	}
	if where[0] == '[' {
		where = "at " + where
	}
	return where + ": " + what
}

// describe returns the path to the first difference of two sorted values, such as
// "[2][0]", and what differs there. Both are empty if the values are equal.
func (r Rule) describe(t *Type, expected, actual string, outermost bool) (where, what string) {
	mismatch := func(want, got string) string { return fmt.Sprintf("expected %s, got %s", clip(want), clip(got)) }
	if expected == actual {
		return "", ""
	}
	if expected[0] != '[' || actual[0] != '[' {
		if r.compareScalars(t, expected, actual) == 0 {
			return "", ""
		}
		return "", mismatch(expected, actual)
	}
	wanted, got := items(expected), items(actual)
	if r.ignoresOrder(t, outermost) {
		return "", r.unmatched(t, wanted, got)
	}
	for i := range min(len(wanted), len(got)) {
		where, what = r.describe(t.item(i), wanted[i], got[i], t.kind == callsKind)
		if what != "" && t.kind == callsKind {
			return strings.TrimSpace(fmt.Sprintf("call %d, %s %s", i+1, t.calls[i].Name, where)), what
		}
		if what != "" {
			return fmt.Sprintf("[%d]%s", i, where), what
		}
	}
	if len(wanted) != len(got) {
		what = mismatch(text.Count(len(wanted), "item"), text.Count(len(got), "item"))
	}
	return "", what
}

// unmatched names the first element that a sorted list lacks, and the first that it
// has too many. A place would mean nothing to the user, whose list was in another order.
func (r Rule) unmatched(t *Type, wanted, got []string) string {
	order := r.orderOfItems(t)
	var missing, extra string
	for len(wanted)+len(got) > 0 {
		switch {
		case len(got) == 0 || len(wanted) > 0 && order(wanted[0], got[0]) < 0:
			missing, wanted = cmp.Or(missing, wanted[0]), wanted[1:]
		case len(wanted) == 0 || order(wanted[0], got[0]) > 0:
			extra, got = cmp.Or(extra, got[0]), got[1:]
		default:
			wanted, got = wanted[1:], got[1:]
		}
	}
	var parts []string
	if missing != "" {
		parts = append(parts, "missing element "+clip(missing))
	}
	if extra != "" {
		parts = append(parts, "extra element "+clip(extra))
	}
	return strings.Join(parts, "; ")
}

func clip(value string) string { return text.Clip(value, 40) }

// LooserOrder returns the strictest Order under which two values that differ are equal,
// for a hint. It returns SameOrder if there is none, and where the order is surely what
// the problem is about: in a linked list, in an answer that is made in place, and in
// permutations such as [[1,2],[2,1]], whose inner lists differ only by their order.
func (t *Type) LooserOrder(expected, actual string, rule Rule) compare.Order {
	const longest = 1 << 20 // sorting more would keep a verdict waiting for a hint
	if rule.Order != compare.SameOrder || t.inPlace || len(expected) > longest {
		return compare.SameOrder
	}
	rule.keepsListOrder = true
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

// ignoresOrder reports whether the items of a list may come in any order. A tree's
// list is its shape, and a class's is its history, so in those the order always counts.
func (r Rule) ignoresOrder(t *Type, outermost bool) bool {
	applies := r.Order == compare.AnyNestedOrder || r.Order == compare.AnyOrder && outermost
	return applies && t.kind != treeKind && t.kind != callsKind && !(t.kind == listKind && r.keepsListOrder)
}

// sorted puts the lists whose order does not matter in one order. Each result of a
// class's calls counts as an outermost list.
func (r Rule) sorted(t *Type, value string, outermost bool) string {
	isClass, isUnordered := t.kind == callsKind, r.ignoresOrder(t, outermost)
	if value[0] != '[' || r.Order == compare.SameOrder || !isClass && !isUnordered {
		return value
	}
	all := items(value)
	for i := range all {
		all[i] = r.sorted(t.item(i), all[i], isClass)
	}
	if isUnordered {
		slices.SortFunc(all, r.orderOfItems(t))
	}
	return "[" + strings.Join(all, ",") + "]"
}

// orderOfItems returns the order in which a list's items are sorted. Without floats,
// equal values have equal texts, and those are much quicker to compare.
func (r Rule) orderOfItems(t *Type) func(a, b string) int {
	if !t.mayHoldFloats() {
		return strings.Compare
	}
	return func(a, b string) int { return r.compare(t.item(0), a, b) }
}

// compare orders two values, with 0 for equal under the tolerance.
func (r Rule) compare(t *Type, a, b string) int {
	if a == b {
		return 0
	}
	if a[0] != '[' || b[0] != '[' {
		return r.compareScalars(t, a, b)
	}
	return slices.CompareFunc(items(a), items(b), r.orderOfItems(t))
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

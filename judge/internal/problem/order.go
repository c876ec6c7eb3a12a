package problem

import (
	"cmp"
	"strings"
)

const digits = "0123456789"

// naturalOrder sorts 2 before 10, and ignores letter case.
func naturalOrder(a, b string) int {
	x, y := strings.ToLower(a), strings.ToLower(b)
	for x != "" && y != "" {
		m, restX := cutNumber(x)
		n, restY := cutNumber(y)
		var order int
		if restX != x && restY != y {
			order = cmp.Or(len(m)-len(n), strings.Compare(m, n))
			x, y = restX, restY
		} else {
			order = cmp.Compare(x[0], y[0])
			x, y = x[1:], y[1:]
		}
		if order != 0 {
			return order
		}
	}
	return cmp.Or(len(x)-len(y), strings.Compare(a, b))
}

// cutNumber splits off the digits at the start of s, without leading zeros.
func cutNumber(s string) (number, rest string) {
	rest = strings.TrimLeft(s, digits)
	return strings.TrimLeft(s[:len(s)-len(rest)], "0"), rest
}

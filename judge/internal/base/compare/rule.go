package compare

import (
	"fmt"
	"math"
	"strconv"
	"strings"
)

// A Mode says which differences in white space matter.
type Mode string

const (
	Exact  Mode = "exact"  // all but CRLF against LF, and newlines at the very end
	Lines  Mode = "lines"  // as Exact, but not those at the end of a line, nor blank lines at the very end
	Spaces Mode = "spaces" // all but CRLF against LF
	Tokens Mode = "tokens" // none
	Bytes  Mode = "bytes"  // all
)

// A Rule says when two outputs count as equal.
type Rule struct {
	Mode       Mode
	IgnoreCase bool       // of ASCII letters
	Tolerance  *Tolerance // nil if numbers must match as they are spelled
}

func (r Rule) String() string {
	name := string(r.Mode)
	if r.Tolerance != nil {
		name = fmt.Sprintf("tolerance %g", max(r.Tolerance.Absolute, r.Tolerance.Relative))
	}
	if r.IgnoreCase {
		name += ", any letter case"
	}
	return name
}

// A Tolerance is the error allowed in a number. Either bound suffices.
type Tolerance struct{ Absolute, Relative float64 }

// Within allows the same absolute and relative error, as most judges do.
func Within(allowed float64) *Tolerance { return &Tolerance{allowed, allowed} }

// ParseTolerance reads the error that is to be allowed, and reports whether it is a number from 0 up.
func ParseTolerance(value string) (allowed float64, ok bool) {
	allowed, err := strconv.ParseFloat(value, 64)
	return allowed, err == nil && allowed >= 0 && !math.IsInf(allowed, 0)
}

// Allows reports whether actual is close enough. NaN never is, and a nil
// Tolerance allows nothing.
func (t *Tolerance) Allows(expected, actual float64) bool {
	if t == nil {
		return false
	}
	allowed := max(t.Absolute, t.Relative*math.Abs(expected))
	// Without room for rounding, 1.1 would not be within 0.1 of 1.
	const twoRoundings = 0x1p-51
	allowed += min(allowed, math.Abs(expected)*twoRoundings)
	return math.Abs(expected-actual) <= allowed
}

// number returns the value of a finite decimal, and NaN for any other word.
// ParseFloat alone would also take "inf", "nan" and hexadecimal.
func number(word []byte) float64 {
	if len(word) >= window || strings.Trim(string(word), "0123456789+-.eE") != "" {
		return math.NaN()
	}
	value, err := strconv.ParseFloat(string(word), 64)
	if err != nil {
		return math.NaN()
	}
	return value
}

func isSpace(b byte) bool { return b == ' ' || b >= '\t' && b <= '\r' }

func lower(b byte) byte {
	if 'A' <= b && b <= 'Z' {
		return b - 'A' + 'a'
	}
	return b
}

// An Order says which lists of a function's answer may be in any order.
type Order string

const (
	SameOrder      Order = ""
	AnyOrder       Order = "any"        // the outermost list
	AnyNestedOrder Order = "any-nested" // and the lists inside it
)

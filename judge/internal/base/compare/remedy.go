package compare

import "bytes"

// A Remedy says under which looser rule a failed output would pass. It is zero
// for a plain wrong output.
type Remedy struct {
	Mode       Mode  // Lines or else Tokens, if only white space differs
	IgnoreCase bool  // letter case must be ignored
	Tolerance  bool  // numbers differ by a small error; only the statement can say how much it allows
	Order      Order // of a function's answer
	Reordered  bool  // no rule helps, but the words are the same in another order

	// NonInteger is the first word that needs the Tolerance where an integer is
	// expected, such as 4.0 for 4. It is empty if there is none.
	NonInteger string

	// These say whether a function's answer could be one of several right ones.
	MayHaveSeveral  bool // it is no bool
	OftenHasSeveral bool // it is a string, a list or a tree
}

// widestTolerance is the most that a statement allows. A greater error is a wrong answer.
const widestTolerance = 1e-3

// findRemedy returns the looser rule under which the rest of both streams would match. The
// cursors stand in the first two words that differ. All before those passed the strict
// rule, so it passes a looser one too.
func findRemedy(want, got *cursor, rule Rule) Remedy {
	want.backToWordStart()
	got.backToWordStart()
	var remedy Remedy
	var a, b word
	var balance uint64 // the sum of the expected words' hashes less the actual ones': 0 for the same words in any order
	helps := true
	for {
		wantsMore, gotMore := a.read(want), b.read(got)
		if wantsMore != gotMore {
			return Remedy{}
		}
		if !wantsMore {
			break
		}
		balance += a.identity(rule) - b.identity(rule)
		helps = helps && remedy.admit(&a, &b, rule)
	}
	if !helps {
		return Remedy{Reordered: balance == 0}
	}
	return remedy
}

// admit loosens the remedy so that two words match, and reports if it could.
func (r *Remedy) admit(expected, actual *word, rule Rule) bool {
	if expected.identity(rule) == actual.identity(rule) {
		return true
	}
	a, b := number(expected.start), number(actual.start)
	if rule.Tolerance.Allows(a, b) {
		return true
	}
	// Two integers that differ are a wrong answer, however large they are. So is
	// a number outside a tolerance that has been set: the statement gave that.
	areIntegers := expected.isInteger() && actual.isInteger()
	if !areIntegers && rule.Tolerance == nil && Within(widestTolerance).Allows(a, b) {
		r.Tolerance = true
		if expected.isInteger() && r.NonInteger == "" {
			r.NonInteger = string(actual.start)
		}
		return true
	}
	if expected.folded == actual.folded {
		r.IgnoreCase = true
		return true
	}
	return false
}

// A word stands for a word of any length, by its start and two hashes. A collision could
// only cause a wrong hint, never a wrong verdict.
type word struct {
	start         []byte // up to window bytes
	exact, folded uint64 // FNV-1a, as it is and in lower case
}

// read takes the next word from c, and reports whether there was one.
func (w *word) read(c *cursor) bool {
	const offset, prime = 14695981039346656037, 1099511628211
	c.skipSpace()
	*w = word{start: w.start[:0], exact: offset, folded: offset}
	for ; c.atWord(); c.next++ {
		b := c.buf[c.next]
		w.exact = (w.exact ^ uint64(b)) * prime
		w.folded = (w.folded ^ uint64(lower(b))) * prime
		if len(w.start) < window {
			w.start = append(w.start, b)
		}
	}
	return len(w.start) > 0
}

// isInteger reports whether a number is written with no point and no exponent.
func (w *word) isInteger() bool { return !bytes.ContainsAny(w.start, ".eE") }

// identity returns a hash that is equal for words that the rule takes to be spelled alike.
// findRemedy adds these up to see whether both sides have the same words.
func (w *word) identity(rule Rule) uint64 {
	hash := w.exact
	if rule.IgnoreCase {
		hash = w.folded
	}
	// The bits are mixed first. An FNV hash grows almost evenly with the last byte, so the
	// hashes of "1" and "4" would add up to those of "2" and "3".
	const oddConstant = 0x9e3779b97f4a7c15
	hash = (hash ^ hash>>29) * oddConstant
	return hash ^ hash>>32
}

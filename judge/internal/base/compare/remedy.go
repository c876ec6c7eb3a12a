package compare

import "bytes"

// A Remedy says under which looser rule a failed output would pass. It is zero
// for a plain wrong output.
type Remedy struct {
	Mode       Mode    // Lines or else Tokens, if only white space differs
	IgnoreCase bool    // letter case must be ignored
	Tolerance  float64 // this error must be allowed; 0 if none
	Order      Order   // of a function's answer
	Reordered  bool    // no rule helps, but the words are the same in another order

	// These say whether a function's answer could be one of several right ones.
	MayHaveSeveral  bool // it is no bool
	OftenHasSeveral bool // it is a string, a list or a tree
}

// widen raises the tolerance to the lowest power of ten that allows actual. It reports
// false if even 1e-3 does not, since no statement allows more.
func (r *Remedy) widen(expected, actual float64) bool {
	for _, allowed := range []float64{1e-12, 1e-11, 1e-10, 1e-9, 1e-8, 1e-7, 1e-6, 1e-5, 1e-4, 1e-3} {
		if allowed >= r.Tolerance && Within(allowed).Allows(expected, actual) {
			r.Tolerance = allowed
			return true
		}
	}
	return false
}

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
	hasFraction := bytes.ContainsAny(expected.start, ".eE") || bytes.ContainsAny(actual.start, ".eE")
	if hasFraction && rule.Tolerance == nil && r.widen(a, b) {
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

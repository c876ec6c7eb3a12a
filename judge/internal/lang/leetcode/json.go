package leetcode

// This file spells a stored case as a page's example is stored, so that a program with
// only a JSON reader can read it.

// InputAsJSON returns one value a line. So "nums = [2, 7], s = 'a'" becomes the lines [2,7]
// and "a". A text that is no list of values stays as it is.
func InputAsJSON(input string) string {
	if lines, err := arguments(input); err == nil {
		return lines
	}
	return input
}

// AnswerAsJSON returns a value on one line. Any other text, such as "2, nums = [1,2,_]" or an
// empty one, stays as it is.
func AnswerAsJSON(answer string) string {
	if value, err := Any.Canonical(answer); err == nil {
		return value + "\n"
	}
	return answer
}

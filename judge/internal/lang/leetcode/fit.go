package leetcode

import (
	"fmt"
	"strings"
)

// Fit returns why a function cannot be judged on a case, or nil. The output counts only
// if it is compared. With a nil signature, the case must only be in one of LeetCode's forms.
func (s *Signature) Fit(input, output string, isCompared bool) error {
	if !isCompared {
		output = ""
	}
	call, err := s.Bind(input, output)
	if s == nil {
		_, err = countValues(input)
	}
	if err == nil && isCompared {
		_, err = call.Expected(output)
	}
	return err
}

// Sample returns a sentence that shows a case which would fit.
func (s *Signature) Sample() string {
	input, output := "nums = [2,7], target = 9", "[0,1]"
	if s != nil {
		var values, named []string
		for _, param := range s.Entry.Params {
			values = append(values, param.Type.sample())
			named = append(named, param.Name+" = "+param.Type.sample())
		}
		if s.Class != "" {
			input, output = fmt.Sprintf("[%q] [[%s]]", s.Class, strings.Join(values, ",")), "[null]"
		} else {
			input, output = strings.Join(named, ", "), s.Entry.AnswerType().sample()
		}
	}
	return fmt.Sprintf("for example, the input `%s` would fit, with the answer `%s`", input, output)
}

// sample returns some value of the type.
func (t *Type) sample() string {
	switch {
	case t.elem != nil:
		return "[" + t.elem.sample() + "]"
	case t.kind == boolKind:
		return "true"
	case t.kind == stringKind || t.kind == byteKind:
		return `"a"`
	}
	return "1"
}

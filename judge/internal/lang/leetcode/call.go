package leetcode

import (
	"fmt"
	"regexp"
	"strings"
	"sync"
	"unicode"
	"unicode/utf8"
)

// A Call is one case's input, fitted to a signature.
type Call struct {
	Input  []byte // for the driver. Several, joined, run in one process.
	Answer *Type
}

// Bind checks an input against the signature. Parameters are taken by their
// position, as on LeetCode, whatever names the input gives them.
func (s *Signature) Bind(input string) (Call, error) {
	p := &parser{rest: input}
	p.acceptLabel(inputLabel)
	bind := s.bindFunction
	if s.Class != "" {
		bind = s.bindClass
	}
	answer, err := bind(p)
	if err != nil {
		return Call{}, fmt.Errorf("the input does not fit %s: %w", s.entry.name, err)
	}
	// The mark tells one case from the end of them all, even with no parameter.
	return Call{Input: append([]byte("*"), p.out...), Answer: answer}, nil
}

var parameterName = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`^[\pL_][\pL\d_]*[\s\pZ]*=`) })

// skipName passes a "nums =".
func (p *parser) skipName() {
	p.skipSpace()
	p.rest = p.rest[len(parameterName().FindString(p.rest)):]
}

// argument reads one value of an input, which may have a name before it and a
// comma after it, and ends its line in the output.
func (p *parser) argument(t *Type) error {
	p.skipName()
	err := p.value(t)
	p.out = append(p.out, '\n')
	if !p.accept(",") {
		p.accept("，")
	}
	return err
}

func (s *Signature) bindFunction(p *parser) (*Type, error) {
	for _, param := range s.entry.params {
		if err := p.argument(param.typ); err != nil {
			return nil, fmt.Errorf("parameter %s: %w", param.name, err)
		}
	}
	if !p.atEnd() {
		return nil, p.unexpected("no more values after " + s.entry.describeParams())
	}
	if s.entry.result == nothingType {
		answer := *s.entry.params[0].typ
		answer.inPlace = true
		return &answer, nil
	}
	return s.entry.result, nil
}

// bindClass writes, for the driver, the number of calls and then each one's
// name and arguments.
func (s *Signature) bindClass(p *parser) (*Type, error) {
	if err := p.argument(typeNamed("[]string")); err != nil {
		return nil, fmt.Errorf("the names of the calls: %w", err)
	}
	names := items(string(p.out))
	p.out = fmt.Appendln(p.out[:0], len(names))
	p.skipName()
	if len(names) == 0 || !p.accept("[") {
		return nil, p.unexpected("some names, and then a list of their argument lists")
	}
	answer := &Type{kind: callsKind, name: "the list of results"}
	for i, quoted := range names {
		name := strings.Trim(quoted, `"`)
		called, err := s.callee(i, name)
		if err == nil && i > 0 && !p.accept(",") {
			err = p.unexpected("a comma and its arguments")
		}
		if err == nil {
			p.out = fmt.Appendf(p.out, "%q\n", called.name)
			err = p.argumentList(called)
		}
		if err != nil {
			return nil, fmt.Errorf("call %d, %.40s: %w", i+1, name, err)
		}
		answer.calls = append(answer.calls, called)
	}
	if !p.accept("]") || !p.atEnd() {
		return nil, p.unexpected(fmt.Sprintf("the end after %d argument lists", len(names)))
	}
	return answer, nil
}

// callee returns what call i of a case calls.
func (s *Signature) callee(i int, name string) (*function, error) {
	if i == 0 {
		if !strings.EqualFold(name, s.Class) && name != constructor {
			return nil, fmt.Errorf("the first call must construct %s", s.Class)
		}
		return s.entry, nil
	}
	first, size := utf8.DecodeRuneInString(name)
	name = string(unicode.ToUpper(first)) + name[size:]
	method := s.methods[name]
	if method == nil {
		return nil, fmt.Errorf("%s has no method %.40s", s.Class, name)
	}
	return method, method.err
}

func (p *parser) argumentList(called *function) error {
	if !p.accept("[") {
		return p.unexpected("its arguments in brackets")
	}
	if len(called.params) == 0 {
		p.accept("null") // as older problems write no arguments
	}
	for _, param := range called.params {
		if err := p.argument(param.typ); err != nil {
			return fmt.Errorf("parameter %s: %w", param.name, err)
		}
	}
	if !p.accept("]") {
		return p.unexpected("] after " + called.describeParams())
	}
	return nil
}

// IsComplete reports whether typed text holds a value for each parameter, so
// that there is no more to wait for. The values need not fit.
func (s *Signature) IsComplete(input string) bool {
	wanted := len(s.entry.params)
	if s.Class != "" {
		wanted = 2
	}
	p := &parser{rest: input}
	p.acceptLabel(inputLabel)
	for range wanted {
		if p.argument(Any) != nil {
			return !p.atEnd()
		}
	}
	return true
}

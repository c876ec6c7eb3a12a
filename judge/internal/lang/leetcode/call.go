package leetcode

import (
	"bytes"
	"fmt"
	"go/token"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"
)

// A Call is one case's input, fitted to a signature.
type Call struct {
	Input     []byte // for the driver. Several, joined, run in one process.
	Answer    *Type
	Callees   []*Function // of a class: what each call calls
	Nodes     []int       // the indexes of the parameters that give nodes of the first tree by their values
	HasCycle  bool        // the input says where a list's tail links to
	isCounted bool        // the output is a count with a parameter, and Answer is that parameter's type
}

// IsSpecial reports whether the case has one of the special forms in forms.go. Its Input
// then has a header after the *, which begins with a !.
func (c Call) IsSpecial() bool { return bytes.HasPrefix(c.Input, []byte("*!")) }

// Bind checks an input against the signature. Parameters are taken by their
// position, as on LeetCode, whatever names the input gives them. output is the
// expected one or its start, if there is one: it can show the answer's form.
//
// A nil signature stands for a whole program, whose answer is any value.
func (s *Signature) Bind(input, output string) (Call, error) {
	if s == nil {
		return AnyCall, nil
	}
	p := newParser(input)
	p.skipInputLabel()
	bind := s.bindFunction
	if s.Class != "" {
		bind = s.bindClass
	}
	call, err := bind(p, strings.TrimSpace(output))
	if err != nil {
		given, _ := countValues(input)
		switch {
		case s.Class == "Codec":
			err = codec
		case given > s.values() && !call.HasCycle:
			const extra = "a case has %d values, but %s takes %d, as with a hidden API or two lists with a shared tail; found %s"
			err = Unsupported(fmt.Sprintf(extra, given, s.Entry.Name, s.values(), p.quoteRest()))
		}
		return Call{}, withContext("the input does not fit "+s.Entry.Name, err)
	}
	// Each case begins with a *. Without it, the driver could not tell a case with no
	// parameter from the end of its input.
	call.Input = slices.Concat([]byte("*"), call.Input, p.out)
	return call, nil
}

// values returns how many values an input has.
func (s *Signature) values() int {
	if s.Class != "" {
		return 2
	}
	return len(s.Entry.Params)
}

// countValues counts the complete values of an input. A last one that is cut off, as in
// "[1,", is not counted. It returns -1 for text that no further typing can make a value.
// The error is that of the first text that is no complete value.
func countValues(input string) (count int, err error) {
	p := newParser(input)
	for p.skipInputLabel(); !p.atEnd(); count++ {
		if err := p.argument(Any); err != nil {
			if !p.atEnd() {
				count = -1
			}
			return count, withContext("the input", err)
		}
	}
	return count, nil
}

var parameterName = lazyRegexp(`^` + namePattern)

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

// bindFunction reads the arguments. For one of the special forms in forms.go, the call's
// Input begins with a header for the driver: a !, the form's name, a number and a
// parameter's name. For "2, nums = [1,2]" those are "count", the index of that parameter,
// and "nums".
func (s *Signature) bindFunction(p *parser, output string) (call Call, err error) {
	params, result := s.Entry.Params, s.Entry.result
	for i, param := range params {
		start := len(p.out)
		p.namesNodes = false
		if err := p.argument(param.Type); err != nil {
			return call, fmt.Errorf("parameter %s: %w", param.Name, err)
		}
		if param.Type.kind == treeKind && p.firstTree == "" {
			p.firstTree = string(p.out[start:])
		}
		if p.namesNodes {
			call.Nodes = append(call.Nodes, i)
		}
	}
	call.Answer = result
	form := func(name string, number int, parameter string) {
		call.Input = fmt.Appendf(nil, "!%q%d\n%q", name, number, parameter)
	}
	if call.Nodes != nil {
		form("nodes", 0, "")
	}

	_, notANumber := strconv.Atoi(output)
	isNumber := notANumber == nil
	answersWithNode := isNumber || call.Nodes != nil && !strings.HasPrefix(output, "[")
	takesList := len(params) == 1 && params[0].Type.kind == listKind && (result.kind == boolKind || result.kind == listKind)
	p.skipSpace()
	switch named := parameterName().FindString(p.rest); {
	case takesList && !p.atEnd() && (named == "" || strings.TrimRight(named, " =") == "pos"):
		var pos int
		pos, err = p.position()
		form("cycle", pos, "")
		if call.HasCycle = true; result.kind == listKind {
			call.Answer = placeType
		}
	case s.IsCounted(output):
		// The page's name for the parameter need not be the solution's, and a list alone has none.
		name := "nums"
		i := slices.IndexFunc(params, isSlice)
		if counted := countedOutput().FindStringSubmatch(output); counted != nil {
			name = counted[2]
			i = max(i, slices.IndexFunc(params, func(param Parameter) bool { return isSlice(param) && param.Name == name }))
		}
		if i < 0 || result.kind != integerKind {
			return call, unsupportedOutput(output)
		}
		form("count", i, name)
		call.Answer, call.isCounted = params[i].Type, true
	case result.kind == treeKind && p.firstTree != "" && answersWithNode:
		form("node", 0, "")
		if call.Answer = Any; isNumber {
			err = p.checkNode(output)
		}
	case result == nothingType:
		answer := *s.Entry.AnswerType()
		answer.inPlace = true
		call.Answer = &answer
	}
	if err == nil && !p.atEnd() {
		err = p.unexpected("no more values after " + s.Entry.describeParams())
	}
	return call, err
}

// bindClass writes, for the driver, the number of calls and then each one's
// name and arguments.
func (s *Signature) bindClass(p *parser, _ string) (Call, error) {
	if err := p.argument(typeNamed("[]string")); err != nil {
		return Call{}, fmt.Errorf("the names of the calls: %w", err)
	}
	names := items(string(p.out))
	p.out = fmt.Appendln(p.out[:0], len(names))
	p.skipName()
	if len(names) == 0 || !p.accept("[") {
		return Call{}, p.unexpected("some names, and then a list of their argument lists")
	}
	answer := &Type{kind: callsKind, name: "the list of results"}
	for i, quoted := range names {
		name := strings.Trim(quoted, `"`)
		called, err := s.callee(i, name)
		if err == nil && i > 0 && !p.accept(",") {
			err = p.unexpected("a comma and its arguments")
		}
		if err == nil {
			p.out = fmt.Appendf(p.out, "%q\n", called.Name)
			err = p.argumentList(called)
		}
		if err != nil {
			return Call{}, fmt.Errorf("call %d, %.40s: %w", i+1, name, err)
		}
		answer.calls = append(answer.calls, called)
	}
	if !p.accept("]") || !p.atEnd() {
		return Call{}, p.unexpected(fmt.Sprintf("the end after %d argument lists", len(names)))
	}
	return Call{Answer: answer, Callees: answer.calls}, nil
}

// callee returns what call i of a case calls.
func (s *Signature) callee(i int, name string) (*Function, error) {
	if i == 0 {
		if !strings.EqualFold(name, s.Class) && name != constructor {
			return nil, fmt.Errorf("the first call must construct %s", s.Class)
		}
		return s.Entry, nil
	}
	first, size := utf8.DecodeRuneInString(name)
	name = string(unicode.ToUpper(first)) + name[size:]
	for _, method := range s.methods {
		if method.Name == name && token.IsExported(name) { // the driver has no others
			return method, method.err
		}
	}
	return nil, fmt.Errorf("%s has no method %.40s", s.Class, name)
}

func (p *parser) argumentList(called *Function) error {
	if !p.accept("[") {
		return p.unexpected("its arguments in brackets")
	}
	if len(called.Params) == 0 {
		p.accept("null") // as older problems write no arguments
	}
	for _, param := range called.Params {
		if err := p.argument(param.Type); err != nil {
			return fmt.Errorf("parameter %s: %w", param.Name, err)
		}
	}
	if !p.accept("]") {
		return p.unexpected("] after " + called.describeParams())
	}
	return nil
}

// IsComplete reports whether typed text holds a value for each parameter, and
// with hasCycle the position too, so that there is no more to wait for. The values
// need not fit.
func (s *Signature) IsComplete(input string, hasCycle bool) bool {
	wanted := s.values()
	if hasCycle {
		wanted++
	}
	given, _ := countValues(input)
	return given < 0 || given >= wanted
}

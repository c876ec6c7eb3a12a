package leetcode

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
)

// Some of LeetCode's examples are more than a value for each parameter and one
// for the result. The text itself shows which form it has. These are supported:
//
//	2, nums = [1,2,_]    an output: a count, and as many leading elements of a parameter
//	[1,2]                the same, as a panel shows it
//	p = 5                for a *TreeNode: the very node with that value in the first tree
//	pos = 1              after a list: its tail links to that index

// An Unsupported names the part of a problem's form that the judge cannot follow.
// Neither the solution nor the case is at fault.
type Unsupported string

func (part Unsupported) Error() string {
	return "the judge does not support this form of problem: " + string(part)
}

// withContext wraps an error as "what: err". An Unsupported is returned as it is, since
// the fault is then not in the part of the case that what names.
func withContext(what string, err error) error {
	var part Unsupported
	if errors.As(err, &part) {
		return part
	}
	return fmt.Errorf("%s: %w", what, err)
}

// IsHiddenAPI reports whether LeetCode supplies a function of this name to some problem.
func IsHiddenAPI(name string) bool {
	return slices.Contains(strings.Fields("isBadVersion guess rand7 knows read4"), name)
}

var (
	countedOutput = lazyRegexp(`^\s*(\d+)\s*,\s*(\w+)\s*=\s*\[`)
	cycleOutput   = lazyRegexp(`^\s*(?:tail connects to node index (\d+)|no cycle|返回索引为 ?(\d+) ?的链表节点|返回 ?null)`)
)

// IsCounted reports whether an output, or its start, is a count with a parameter. A panel
// shows only the list, which means the same if the function takes a slice and returns an integer.
func (s *Signature) IsCounted(output string) bool {
	returnsCount := s.Entry.result.kind == integerKind && slices.ContainsFunc(s.Entry.Params, isSlice)
	return countedOutput().MatchString(output) || returnsCount && newParser(output).peek() == '['
}

func isSlice(param Parameter) bool { return param.Type.kind == sliceKind }

// Canonical returns the answer in an output. Of a count with a parameter, that is
// the list of the elements that count.
func (c Call) Canonical(output string) (string, error) {
	place := cycleOutput().FindStringSubmatch(output)
	if c.HasCycle && place != nil && strings.TrimSpace(output[len(place[0]):]) == "" {
		if index := place[1] + place[2]; index != "" {
			return "tail connects to node index " + index, nil
		}
		return "no cycle", nil
	}
	counted := countedOutput().FindStringSubmatch(output)
	if !c.isCounted || counted == nil {
		return c.Answer.Canonical(output)
	}
	list := strings.TrimSuffix(strings.TrimSpace(output[len(counted[0]):]), "]")
	list, err := c.Answer.Canonical("[" + strings.TrimRight(list, "_, ") + "]")
	if err != nil {
		return "", err
	}
	count, err := strconv.Atoi(counted[1])
	if elements := items(list); err == nil && count <= len(elements) {
		return "[" + strings.Join(elements[:count], ",") + "]", nil
	}
	return "", fmt.Errorf("%s has fewer than %s elements", counted[2], counted[1])
}

// Expected is Canonical for an expected output, and says why that cannot be used.
func (c Call) Expected(output string) (string, error) {
	answer, err := c.Canonical(output)
	if err == nil {
		return answer, nil
	}
	if _, unknown := AnyCall.Canonical(output); unknown != nil && !countedOutput().MatchString(output) && strings.TrimSpace(output) != "" {
		return "", unsupportedOutput(output)
	}
	return "", withContext("the expected output does not fit the function's answer", err)
}

// AnyCall reads an output of any form, with no signature to go by.
var AnyCall = Call{Answer: Any, isCounted: true, HasCycle: true}

func unsupportedOutput(output string) error {
	line := newParser(strings.TrimSpace(output)).restOfLine()
	return Unsupported(fmt.Sprintf("the output %#.60q is not a value", line))
}

// node reads the value that stands for a node of the first tree.
func (p *parser) node() error {
	p.out = append(p.out, '@')
	start := len(p.out)
	p.namesNodes = true
	if err := p.word(intType); err != nil {
		return err
	}
	return p.checkNode(string(p.out[start:]))
}

// checkNode returns an error unless exactly one node of the first tree has a value.
func (p *parser) checkNode(value string) error {
	matches := slices.DeleteFunc(items(p.firstTree), func(item string) bool { return item != value })
	if len(matches) != 1 {
		return fmt.Errorf("%s stands for a node of the first tree, but %d of its nodes have that value", value, len(matches))
	}
	return nil
}

// position reads the index that the tail of the list just read links to.
func (p *parser) position() (int, error) {
	length := len(items(string(p.out)))
	index := newParser(p.rest)
	inList := &Type{kind: integerKind, name: fmt.Sprint("pos, from -1 to ", length-1), min: -1, max: int64(length - 1)}
	err := index.argument(inList)
	p.rest = index.rest
	pos, _ := strconv.Atoi(strings.TrimSpace(string(index.out)))
	return pos, err
}

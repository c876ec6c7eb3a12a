package intake

import (
	"encoding/json"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"judgekit/judge/internal/base/proc"
	"judgekit/judge/internal/base/text"
	"judgekit/judge/internal/lang/leetcode"
	"judgekit/judge/internal/problem"
)

// This file reads from a function's stored cases what its helpers start from.

// A survey sums up all the stored cases, for writing a generator or a checker that fits them.
type survey struct {
	nodes     []int // the indexes of the parameters that give nodes by their values
	hasCycle  bool  // an input has a pos after its list
	isSpecial bool  // a case has one of those forms, or another special one
	values    map[*leetcode.Parameter]storedValues
}

// surveyCases reads a problem's cases. One that does not fit the signature shows nothing.
func surveyCases(p problem.Problem, signature *leetcode.Signature) survey {
	stored := survey{values: map[*leetcode.Parameter]storedValues{}}
	listing, _ := p.List() // the cases that can be listed are enough
	for _, c := range listing.Cases {
		input, _ := text.ReadFile(c.Input)
		call, err := signature.Bind(string(input), text.Start(c.Answer, proc.ExcerptSize))
		if err != nil {
			continue
		}
		stored.hasCycle = stored.hasCycle || call.HasCycle
		stored.isSpecial = stored.isSpecial || call.IsSpecial()
		if call.Nodes != nil {
			stored.nodes = call.Nodes
		}
		stored.addValues(signature, call, string(input))
	}
	return stored
}

// addValues adds each argument of an input, which fits the signature, to the values of its parameter.
func (stored survey) addValues(signature *leetcode.Signature, call leetcode.Call, input string) {
	// A class's last line has a list of arguments for each call, as in [[2],[1,5]]. A function's
	// lines are put into that shape too, as the arguments of its only call.
	lines := strings.Split(strings.TrimSpace(leetcode.InputAsJSON(input)), "\n")
	callees, lists := call.Callees, lines[len(lines)-1]
	if signature.Class == "" {
		callees = []*leetcode.Function{signature.Entry}
		lists = "[[" + strings.Join(lines, ",") + "]]"
	}
	var arguments [][]any
	if json.Unmarshal([]byte(lists), &arguments) != nil {
		return
	}
	for i, f := range callees {
		for j := range f.Params {
			param := &f.Params[j]
			stored.values[param] = stored.values[param].with(arguments[i][j])
		}
	}
}

// storedValues are all the numbers and all the text in the stored arguments of one parameter.
type storedValues struct {
	numbers []float64
	text    []byte
}

// with adds what a JSON value holds, at any depth.
func (v storedValues) with(value any) storedValues {
	switch value := value.(type) {
	case float64:
		v.numbers = append(v.numbers, value)
	case string:
		v.text = append(v.text, value...)
	case []any:
		for _, item := range value {
			v = v.with(item)
		}
	}
	return v
}

// integer returns the expression that draws an integer from 1 to top, or from the least stored
// one, down to -top. Where enough are stored to show that they are bits, it draws 0 or 1.
func (v storedValues) integer(top float64) string {
	const enough = 4
	least := slices.Min(append(v.numbers, 1)) // 1 unless a stored one is lower
	areBits := len(v.numbers) >= enough && least >= 0 && slices.Max(v.numbers) <= 1
	if areBits {
		return "draw(0, 1)"
	}
	return fmt.Sprintf("draw(%v, %v)", max(least, -top), top)
}

// letters returns, in quotes, the characters to draw from. Those are "abc" for plain words, and else
// the most frequent stored ones that are ASCII. Beside lower-case letters a space is none of them,
// since many statements allow only single spaces.
func (v storedValues) letters() string {
	const most = 6
	counts := map[byte]int{}
	var letters []byte
	hasLowerCase := regexp.MustCompile(`[a-z]`).Match(v.text)
	for _, b := range v.text {
		isUsable := b <= unicode.MaxASCII && !(b == ' ' && hasLowerCase)
		if isUsable && counts[b] == 0 {
			letters = append(letters, b)
		}
		counts[b]++
	}
	isPlainWords := !regexp.MustCompile(`[^a-z]`).Match(v.text)
	if letters == nil || isPlainWords {
		return `"abc"`
	}
	slices.SortStableFunc(letters, func(a, b byte) int { return counts[b] - counts[a] })
	letters = letters[:min(len(letters), most)]
	slices.Sort(letters)
	return strconv.Quote(string(letters))
}

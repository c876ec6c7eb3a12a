package source

import (
	"regexp"
	"strings"

	"judgekit/judge/internal/lang"
)

// looksBare reports whether a source in a language other than Go has the
// function, or LeetCode's class around it, and nothing that would call it.
func looksBare(s Submission, function string) bool {
	has := func(pattern string) bool { return regexp.MustCompile(pattern).Match(s.Text) }
	if !strings.Contains(string(s.Text), function) && !has(`\b(class|impl) \w`) {
		return false
	}
	if s.Language == lang.Python {
		readsInput := has(`\binput\b|\bstdin\b|\bopen\(`)
		callsAtTopLevel := has(`(?m)^([\w.]+\(|(if|for|while|try|with)\b)`)
		return !readsInput && !callsAtTopLevel
	}
	return !has(`\bmain\s*\(`)
}

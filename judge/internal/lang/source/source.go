// Package source takes a source file, and gives a Submission: the text that is
// built and judged, with whatever it needs to be a whole program.
//
// Start at Read. Only Go needs completing, in golang.go: siblings.go takes what
// it lacks from the files beside it. includes.go lists the other files that a
// source in another language may read, and comments.go strips comments.
package source

import (
	"fmt"
	"path/filepath"
	"regexp"
	"strings"

	"judgekit/judge/internal/base/text"
	"judgekit/judge/internal/lang"
	"judgekit/judge/internal/lang/leetcode"
)

// A Submission is what to build. It is a snapshot: a later save does not change it.
type Submission struct {
	Name     string // the file or the command, as the user gave it
	Language lang.Language
	Text     []byte
	Command  []string // in place of a text, for a program that is finished
	More     []string // further source files to compile with it

	// Alone asks for a build and a run of Text as a home judge makes them: without
	// the files beside it, and without the user's macros and search paths.
	Alone bool
	// Installed are headers from the user's folders that paste does not put in place, such
	// as <atcoder/all>. The home judge is taken to have them installed.
	Installed []Header
	// DefinesOnlineJudge is set if Text defines ONLINE_JUDGE itself. It is then built without that flag.
	DefinesOnlineJudge bool

	Go       GoProgram
	Function *leetcode.Signature // of a bare function; nil for a whole program
}

// A Header is a file that was found through the searched folder Dir. Both paths are absolute.
type Header struct {
	File
	Dir string
}

// Options describe the home judge.
type Options struct {
	Function string
	Go       string // its version, or empty for the local one
	Alone    bool
	// BuildOnly completes a bare function without calling it, whatever its types.
	BuildOnly bool
}

// A CompileError is the source's fault. Any other error is the judge's.
type CompileError struct {
	Output string // the compiler's, which may be long
	Hint   string // what the compiler cannot know; empty if there is nothing to add
}

func (e *CompileError) Error() string { return strings.TrimSpace(e.Output + "\n" + e.HintLine()) }

// HintLine returns the hint with its label, or "".
func (e *CompileError) HintLine() string {
	if e.Hint == "" {
		return ""
	}
	return "hint: " + e.Hint
}

// Read reads a source file.
func Read(path string, options Options) (Submission, error) {
	content, err := text.ReadFile(path)
	if err != nil {
		return Submission{}, err
	}
	return FromText(path, content, options)
}

// FromText is Read for a text that is at hand.
func FromText(name string, content []byte, options Options) (Submission, error) {
	s := Submission{Name: name, Language: lang.Of(name), Text: content, Alone: options.Alone}
	var err error
	switch {
	case s.Language == lang.None:
		err = fmt.Errorf("%s: the known endings are %s; use --cmd for other languages",
			name, strings.Join(lang.Endings(), " "))
	case s.Language == lang.Go:
		s.Go, s.Function, err = completeGo(name, content, options)
	case options.Function != "" && looksBare(s, options.Function):
		err = fmt.Errorf("%s holds a bare function, but only Go gets a driver that calls one; "+
			"in %s, write a whole program that reads the case from stdin", name, s.Language)
	}
	if err != nil {
		return Submission{}, err
	}
	return s, nil
}

// Helper is Read for a checker, interactor, generator or brute force, which
// may also be a finished program.
func Helper(path string, options Options) (Submission, error) {
	if lang.Of(path) != lang.None {
		return Read(path, options)
	}
	absolute, err := filepath.Abs(path) // or a bare name would be looked for on the PATH
	return Submission{Name: path, Command: []string{absolute}}, err
}

// Command splits a command line into words.
func Command(line string) (Submission, error) {
	words, err := text.Words(line)
	if err != nil {
		return Submission{}, fmt.Errorf("command %q: %w", line, err)
	}
	if len(words) == 0 {
		return Submission{}, fmt.Errorf("command %q names no program", line)
	}
	return Submission{Name: line, Command: words}, nil
}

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

package compile

import (
	"regexp"
	"strings"
)

// This file picks from a compiler's messages what the user must see.

// styling matches the escapes for colours and links, which a user's flags can force on any compiler.
const styling = `\x1b(\[[\d;]*[mK]|\]8;;.*?(\a|\x1b\\))`

// firstError matches the line at which a failed build begins to tell why. A line that only
// sums up, such as "collect2: error: ld returned 1", is none.
const firstError = `(?m)^\S.*:\d+: (fatal )?error: |` + // of C, C++ and Java
	`^error[:\[]|` + // of Rust
	`^(` + lateError + `)`

// lateError matches the start of an error that comes after the compiler has finished.
const lateError = `\S.*:\d+: Error: |` + // of the assembler
	`\S.*(undefined reference|multiple definition|relocation truncated|: cannot find -l)|` + // of GNU's linker
	`Undefined symbols|duplicate symbol|ld[:.]` // of Apple's and LLVM's

// includedFrom matches a line of the chain of includes that leads to a message in a header.
// Under -include, GCC's chain starts at <command-line>, which has no line number.
const includedFrom = `(?m)^(In file included| +) from (.*:\d+|<command-line>)[,:]\r?\n`

// fromFirstError drops the warnings that come before the first error in a compiler's messages,
// since only their start is shown. name is the source's.
//
// An error may lie in a library. The lines that lead to it from the user's code then go above
// it. They are of the first of these kinds that the compiler has given for that error:
//
//	main.cpp:6:19:   required from here          GCC's calls, which stand above the error
//	main.cpp:6:19: note: in instantiation of     its notes, which may stand far below it
//	In file included from main.cpp:3:            its includes, as after a missing ; in line 2
func fromFirstError(messages, name string) string {
	at := regexp.MustCompile(firstError).FindStringIndex(messages)
	if at == nil {
		return messages
	}
	above, rest := messages[:at[0]], messages[at[0]:]
	if regexp.MustCompile(`\A(` + lateError + `)`).MatchString(rest) {
		return rest // all the calls and includes above it belong to warnings
	}

	// A pattern must be UTF-8, and a name need not be. As a rune, each bad byte becomes
	// U+FFFD, and that matches a bad byte in the messages.
	namePattern := regexp.QuoteMeta(string([]rune(name)))
	place := namePattern + `:[\d:]+` // as in main.cpp:6:19:
	call := place + `   .*|` +       // any in the source: GCC sets it off by three spaces
		` +inlined from .* at ` + place + `.*|` + // an inlined one in the source
		`.* required from here\r?|` + // a template's outermost one, in any file
		`.* in .constexpr. expansion of .*` // a constexpr's, in any file

	// The calls follow the last heading, such as "a.h: In instantiation of". GCC gives them once for
	// a heading, so a warning may lie between them and the error.
	underHeading := afterLast(`\n\S[^\n]*: (In|At) `, above)
	lead := findAll(`(?m)^(`+call+`)\n`, underHeading)
	liesInSource := strings.HasPrefix(rest, name)
	if lead == nil && !liesInSource {
		upToNextError := regexp.MustCompile(`(?s)\n.*?( error: |$)`).FindString(rest)
		lead = findAll(`(?m)^`+place+` note: .*\n`, upToNextError)
	}
	if lead == nil {
		lead = findAll(includedFrom, afterLast(`: (warning|note): `, above))
	}
	const longestLead = 10 // lines; a constexpr recursion gives hundreds, with the innermost last
	return strings.Join(lead[max(0, len(lead)-longestLead):], "") + rest
}

func findAll(pattern, text string) []string {
	return regexp.MustCompile(pattern).FindAllString(text, -1)
}

// afterLast returns what follows the last match of a pattern, or all of a text that has none.
func afterLast(pattern, text string) string {
	return regexp.MustCompile(`(?s).*`+pattern).ReplaceAllString(text, "")
}

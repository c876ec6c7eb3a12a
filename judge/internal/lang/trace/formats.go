package trace

import (
	"fmt"
	"regexp"
	"strings"

	"judgekit/judge/internal/lang"
)

// A format describes one runtime's report.
type format struct {
	start         string // matches where it begins
	headline      string // its groups, joined, are the cause
	frame         string // its groups are a file and a line number
	innermostLast bool
}

var sanitizerFormat = format{
	start: `(?m)^.*:\d+: runtime error: |^=+\n==\d+==ERROR: |^\w+Sanitizer:DEADLYSIGNAL|^/.*:\d+:\nIn function:`,
	headline: `(?m)(?:: runtime error: |ERROR: \w+Sanitizer: )(.*?)(?: on (?:unknown )?address.*| \(pc .*)?$|` +
		`^Error: ((?:.+\n?)+)`, // the checked containers wrap theirs
	frame: `(?m)^(?: +#\d+ 0x\w+ in .*? )?(/[^:\n]*):(\d+)`,
}

var formats = map[lang.Language]format{
	lang.Go: {
		start:    `panic: |fatal error: |runtime: goroutine stack exceeds|SIGQUIT: quit`,
		headline: `(?m)^((?:panic|fatal error): .*)`,
		frame:    `(?m)^\t(.*):(\d+)(?: \+0x.*| fp=.*)?$`,
	},
	lang.Python: {
		start: `(Exception in thread .*\n)?Traceback \(most recent call last\):`,
		// An exception may have any name, such as queue.Empty. It is the first unindented line after a frame.
		headline:      `(?m)^  File ".*\n(?: .*\n)*(\S.*)`,
		frame:         `(?m)^  File "(.*)", line (\d+)`,
		innermostLast: true,
	},
	lang.Java: {
		start:    `Exception in thread "`,
		headline: `(?m)^(Exception in thread .*)`,
		frame:    `(?m)^\tat [^/(]*\(([^:)]*):(\d+)\)$`,
	},
	lang.Rust: {
		start:    `thread '.*panicked at `,
		headline: `panicked at .*:\n(.*)`,
		frame:    `(?m)(?:panicked at (?:'.*', )?|^ +at )(.*):(\d+):\d+:?$`,
	},
	lang.C:   sanitizerFormat,
	lang.CPP: sanitizerFormat,
}

// pythonDump is what Python's fault handler prints on a signal.
var pythonDump = format{start: `Fatal Python error: `, frame: formats[lang.Python].frame}

// pythonFrames matches a trace with no heading. That of a deep recursion can be so long that
// its start is cut off. Where there is a heading, frames above it are the program's own prints.
//
// A program may print its own stack too, so frames alone are not enough.
const pythonFrames = `(?m)^  File "(.*\n ){200}|` + // 200 indented lines, as from a deep recursion
	`^  File "(?s:.*)^\w+Error(:|$)` // fewer, if an error's name follows

// pythonPrintingCrash is how the dump names the function that prints an uncaught exception. From
// Python 3.13 on, that formats every frame, which after a deep recursion takes seconds.
const pythonPrintingCrash = " in _print_exception_bltin\n"

// anyCrash matches the line in which a runtime of any language says why it crashed.
const anyCrash = `(?m)^(panic: |fatal error: |Exception in thread |thread '.*panicked at |[\w.]+Error\b).*`

// stackOverflow matches the headlines of Go, the sanitizer and Java for a full stack.
const stackOverflow = `^fatal error: stack overflow|^stack-overflow|java\.lang\.StackOverflowError`

// placeEmptyLoops mends the frames of a Go trace that say line 1. The compiler gives that
// line to an endless loop with no effect, such as for {}. But the frame names its
// function, so the line becomes that of the first such loop there.
func (s Sources) placeEmptyLoops(report string) string {
	frame := regexp.MustCompile(`(?m)^\S*?(\w+)(?:\[\.\.\.\])?(?:\.func[\d.]+)?\([^(\n]*\)\n\t(.*):1\b`)
	return frame.ReplaceAllStringFunc(report, func(found string) string {
		match := frame.FindStringSubmatch(found)
		function, code := match[1], string(s.file(match[2]).Text)
		declaration := `\bfunc\s+(\([^)]*\)\s*)?` + function + `\b`
		const endlessLoop = `\bfor\s*(true\s*|[^;\n]*;\s*;[^{\n]*)?\{`
		loop := regexp.MustCompile(declaration + `(?s:.*?)(` + endlessLoop + `|\n\})`).FindStringIndex(code)
		if loop == nil || code[loop[1]-1] == '}' { // the function ends without one
			loop = regexp.MustCompile(declaration).FindStringIndex(code)
		}
		if loop == nil {
			return found
		}
		return fmt.Sprint(strings.TrimSuffix(found, "1"), 1+strings.Count(code[:loop[1]], "\n"))
	})
}

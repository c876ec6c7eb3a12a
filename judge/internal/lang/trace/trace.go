// Package trace takes what a crashed or stopped program printed on stderr, and
// gives the user's own lines in it.
//
// Start at Sources.Read. formats.go describes each runtime's report.
package trace

import (
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"judgekit/judge/internal/base/text"
	"judgekit/judge/internal/lang"
	"judgekit/judge/internal/lang/source"
)

// Sources says what the file names in a program's traces stand for.
type Sources struct {
	Language lang.Language
	// Files holds the submission's own, by the name that a trace gives them.
	// Other files are read from the disk.
	Files map[string]source.File
	// Paths are the user's files that a trace may name without their folder, as Apple's sanitizer does.
	Paths []string
	// Library is the folder of the standard library's sources, if it is known.
	Library string
}

// A Line is one line of the user's code.
type Line struct {
	File   string
	Number int
	Text   string
	Calls  int // how often it stands in the trace
}

func (l Line) String() string { return l.File + ":" + strconv.Itoa(l.Number) }

// A Trace is a runtime's report, reduced to what concerns the user.
type Trace struct {
	Before   string // what the program itself had printed
	Headline string // the runtime's own words, if it crashed
	Lines    []Line // the innermost first, and none twice
	// StoppedInCrash is set if the program was stopped while its runtime was printing a crash.
	StoppedInCrash bool
}

// Read finds the report in stderr. With none, all of stderr is Before.
func (s Sources) Read(stderr string) Trace {
	stderr = strings.ReplaceAll(stderr, "\r\n", "\n")
	f := formats[s.Language]
	if s.Language == lang.Python && strings.Contains(stderr, pythonDump.start) {
		f = pythonDump
	}
	at := regexp.MustCompile(f.start).FindStringIndex(stderr)
	if at == nil && s.Language == lang.Python {
		at = regexp.MustCompile(pythonFrames).FindStringIndex(stderr)
	}
	if f.start == "" || at == nil {
		return Trace{Before: stderr, Headline: regexp.MustCompile(anyCrash).FindString(stderr)}
	}
	t := Trace{Before: stderr[:at[0]]}
	report := stderr[at[0]:]
	t.StoppedInCrash = f == pythonDump && strings.Contains(report, pythonPrintingCrash)
	if f.headline != "" {
		t.Headline = f.findHeadline(report)
	}
	if cause := strings.LastIndex(report, "\nCaused by: "); cause >= 0 && s.Language == lang.Java {
		report = report[cause:]
	}
	if s.Language == lang.Go {
		report = s.placeEmptyLoops(report)
	}
	for _, path := range s.Paths {
		if absolute, _ := filepath.Abs(path); text.IsFile(path) {
			report = strings.ReplaceAll(report, " "+filepath.Base(path)+":", " "+absolute+":")
		}
	}
	t.Lines = s.ownLines(report, f)
	return t
}

func (f format) findHeadline(report string) string {
	matches := regexp.MustCompile(f.headline).FindAllStringSubmatch(report, -1)
	if matches == nil {
		return ""
	}
	if f.innermostLast {
		slices.Reverse(matches)
	}
	return strings.Join(strings.Fields(strings.Join(matches[0][1:], "")), " ")
}

func (s Sources) ownLines(report string, f format) (lines []Line) {
	frames := regexp.MustCompile(f.frame).FindAllStringSubmatch(report, -1)
	if f.innermostLast {
		slices.Reverse(frames)
	}
	index := map[string]int{} // of a place in lines, or -1 if it is not the user's
	for _, frame := range frames {
		place := frame[1] + ":" + frame[2]
		if _, seen := index[place]; !seen {
			index[place] = -1
			number, _ := strconv.Atoi(frame[2])
			if line, ok := s.line(frame[1], number); ok {
				index[place] = len(lines)
				lines = append(lines, line)
			}
		}
		if i := index[place]; i >= 0 {
			lines[i].Calls++
		}
	}
	return lines
}

// systemFolders appear in the paths of libraries that are not the user's own.
var systemFolders = []string{
	"/usr/include/", "/usr/lib", "/include/c++/", "/lib/gcc/", "/lib/clang/", ".sdk/",
	"/lib/python", "/site-packages/", "/rustlib/", "/pkg/mod/",
}

// file returns the file that a trace names. It has no text unless it is the user's.
func (s Sources) file(name string) source.File {
	if file, ok := s.Files[name]; ok {
		return file
	}
	inFolder := func(folder string) bool { return strings.Contains(filepath.ToSlash(name), folder) }
	isStandard := s.Library != "" && strings.HasPrefix(name, s.Library)
	if !filepath.IsAbs(name) || isStandard || slices.ContainsFunc(systemFolders, inFolder) {
		return source.File{}
	}
	content, _ := text.ReadFile(name)
	return source.File{Name: text.NearPath(name), Text: content}
}

func (s Sources) line(name string, number int) (Line, bool) {
	file := s.file(name)
	lines := strings.Split(string(file.Text), "\n")
	if file.Text == nil || number < 1 || number > len(lines) {
		return Line{}, false
	}
	return Line{File: file.Name, Number: number, Text: strings.TrimSpace(lines[number-1])}, true
}

// IsStackOverflow reports whether the program died because its call stack was full.
// An integer's overflow or a buffer's is none, even in a deep recursion.
func (t Trace) IsStackOverflow() bool {
	return regexp.MustCompile(stackOverflow).MatchString(t.Headline)
}

// Recursion returns the innermost line that calls itself again and again, if
// there is one.
func (t Trace) Recursion() (Line, bool) {
	const often = 25 // Go prints 100 frames at most, which a few functions may share
	i := slices.IndexFunc(t.Lines, func(l Line) bool { return l.Calls >= often })
	if i < 0 {
		return Line{}, false
	}
	return t.Lines[i], true
}

package problem

import (
	"go/token"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"time"

	"judgekit/judge/internal/base/compare"
)

// Settings describe the home judge. Sizes are in bytes.
type Settings struct {
	Title, URL            string
	Time                  time.Duration
	Memory                int64
	Compare               compare.Rule
	Checker, Interactor   Helper
	InputFile, OutputFile string // plain names, in place of stdin and stdout
	Go                    string
	Function              string
	Order                 compare.Order
	SourceLimit           int64
	OutputLimit           int64 // only a package sets one
	FixedOutputLimit      bool  // it holds even for an expected output that comes near it
	// NeedsNoChecker is set if the checker is given as "", which says that none is missing.
	NeedsNoChecker bool
}

// A Helper is a program beside the solution, such as a checker or an interactor.
type Helper struct {
	File string   // its source or executable; empty if there is no such program
	More []string // its other source files
	// Solves is set if it solves the problem, as a brute force does.
	Solves bool
	// Kattis is set if it follows that convention and not testlib's.
	Kattis bool
	Args   []string // for a Kattis validator
	Caveat string   // why it may not be the program that its author meant; shown after it fails
}

// A JSONType is the JSON type of a setting.
type JSONType int

const (
	Text   JSONType = iota
	Path            // text that names a file, in problem.json relative to the folder
	Number          // a number in quotes will do too
	Boolean
)

// A Setting is one key of problem.json, with the flag that overrules it.
type Setting struct {
	Key, Flag string // Flag is empty if there is none
	Help      string // with the name of the value in backquotes
	Type      JSONType
	want      string // what a valid value is, for the error
}

// Table lists the settings in the order in which they apply, so that a
// tolerance overrules the comparison beside it.
var Table = []Setting{
	{"title", "", "", Text, ""},
	{"url", "", "", Text, ""},
	{"time", "time", "CPU time `LIMIT`, such as 2s or 400ms", Text, "a time with its unit, such as 2s or 400ms"},
	{"memory", "memory", "memory `LIMIT`, such as 256MB", Text, "a size with its unit, such as 256MB"},
	{"compare", "compare", "comparison `MODE`: exact, lines, tokens or bytes", Text, "exact, lines, tokens or bytes"},
	{"tolerance", "tolerance", "absolute or relative `ERROR` allowed in numbers", Number, "a number from 0 up, such as 1e-6"},
	{"ignoreCase", "ignore-case", "let words match in any ASCII letter case", Boolean, "true or false"},
	{"checker", "checker", "source or program `FILE` that decides, as in testlib", Path, ""},
	{"interactor", "interactor", "source or program `FILE` that talks to the solution", Path, ""},
	{"inputFile", "input-file", "the solution reads the file `NAME`, not stdin", Text, plainName},
	{"outputFile", "output-file", "the solution writes the file `NAME`, not stdout", Text, plainName},
	{"go", "go", "the home judge's Go `VERSION`, such as 1.14", Text, "a Go version such as 1.14"},
	{"function", "function", "the home judge calls this function or class `NAME`", Text, "the name of a function"},
	{"order", "order", "the `ORDER` of a function's answer: any or any-nested", Text, "any or any-nested"},
	{"sourceLimit", "", "", Text, "a size with its unit, such as 16KB"},
}

const plainName = "a plain file name with no folder, such as paint.in"

// set gives a setting its value, and reports whether that is a valid one.
func (s *Settings) set(key, value string) bool {
	switch key {
	case "title":
		s.Title = value
	case "url":
		s.URL = value
	case "time":
		s.Time, _ = time.ParseDuration(strings.ToLower(strings.ReplaceAll(value, " ", "")))
		return 0 < s.Time && s.Time <= 24*time.Hour
	case "memory":
		s.Memory = parseSize(value)
		return s.Memory > 0
	case "compare":
		mode := compare.Mode(value)
		if mode != compare.Tokens { // only that goes with a tolerance, and with ignoreCase
			s.Compare = compare.Rule{}
		}
		s.Compare.Mode = mode
		return mode == compare.Exact || mode == compare.Lines || mode == compare.Tokens || mode == compare.Bytes
	case "tolerance":
		allowed, ok := compare.ParseTolerance(value)
		s.Compare.Mode, s.Compare.Tolerance = compare.Tokens, compare.Within(allowed)
		return ok
	case "ignoreCase":
		s.Compare.IgnoreCase = value == "true"
		if s.Compare.IgnoreCase {
			s.Compare.Mode = compare.Tokens
		}
		return value == "true" || value == "false"
	case "checker":
		s.Checker, s.NeedsNoChecker = Helper{File: value}, value == ""
	case "interactor":
		s.Interactor = Helper{File: value}
	case "inputFile":
		s.InputFile = value
		return isPlainName(value)
	case "outputFile":
		s.OutputFile = value
		return isPlainName(value)
	case "go":
		s.Go = strings.TrimPrefix(value, "go")
		return regexp.MustCompile(`^1\.[1-9]\d{0,2}(\.(0|[1-9]\d*))?$`).MatchString(s.Go)
	case "function":
		s.Function = value
		return token.IsIdentifier(value)
	case "order":
		s.Order = compare.Order(value)
		return s.Order == compare.AnyOrder || s.Order == compare.AnyNestedOrder
	case "sourceLimit":
		s.SourceLimit = parseSize(value)
		return s.SourceLimit > 0
	}
	return true
}

var units = map[string]float64{
	"B": 1, "KB": 1 << 10, "MB": 1 << 20, "GB": 1 << 30, "KIB": 1 << 10, "MIB": 1 << 20, "GIB": 1 << 30,
}

// parseSize returns the bytes of a size such as "256MB", or 0 if it is none.
func parseSize(value string) int64 {
	upper := strings.ToUpper(strings.TrimSpace(value))
	digits := strings.TrimRight(upper, "KMGIB")
	number, _ := strconv.ParseFloat(strings.TrimSpace(digits), 64)
	if size := number * units[upper[len(digits):]]; 1 <= size && size <= 1<<40 {
		return int64(size)
	}
	return 0
}

// isPlainName reports whether a name has no folder. An empty one means the standard stream.
func isPlainName(name string) bool {
	return name == "" || filepath.IsLocal(name) && name != "." && !strings.ContainsAny(name, "/\\\x00")
}

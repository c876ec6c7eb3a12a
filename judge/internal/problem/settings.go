package problem

import (
	"errors"
	"fmt"
	"go/token"
	"math"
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
}

// A Helper is a program beside the solution, such as a checker or an interactor.
type Helper struct {
	File string   // its source or executable; empty if there is no such program
	More []string // its other source files
	// Kattis is set if it follows that convention and not testlib's.
	Kattis bool
	Args   []string // for a Kattis validator
}

// A Kind is the JSON type of a setting.
type Kind int

const (
	Text   Kind = iota
	Path        // text that names a file, in problem.json relative to the folder
	Number      // a number in quotes will do too
	Boolean
)

// A Setting is one key of problem.json, with the flag that overrules it.
type Setting struct {
	Key, Flag string // Flag is empty if there is none
	Help      string // with the name of the value in backquotes
	Kind      Kind
	set       func(s *Settings, value string) error
}

// Table lists the settings in the order in which they apply, so that a
// tolerance overrules the comparison beside it.
var Table = []Setting{
	{"title", "", "", Text, setTitle},
	{"url", "", "", Text, setURL},
	{"time", "time", "CPU time `LIMIT`, such as 2s or 400ms", Text, setTime},
	{"memory", "memory", "memory `LIMIT`, such as 256MB", Text, setMemory},
	{"compare", "compare", "comparison `MODE`: exact, tokens or bytes", Text, setCompare},
	{"tolerance", "tolerance", "absolute or relative `ERROR` allowed in numbers", Number, setTolerance},
	{"ignoreCase", "ignore-case", "let words match in any ASCII letter case", Boolean, setIgnoreCase},
	{"checker", "checker", "source or program `FILE` that decides, as in testlib", Path, setChecker},
	{"interactor", "interactor", "source or program `FILE` that talks to the solution", Path, setInteractor},
	{"inputFile", "input-file", "the solution reads the file `NAME`, not stdin", Text, setInputFile},
	{"outputFile", "output-file", "the solution writes the file `NAME`, not stdout", Text, setOutputFile},
	{"go", "go", "the home judge's Go `VERSION`, such as 1.14", Text, setGo},
	{"function", "function", "the home judge calls this function or class `NAME`", Text, setFunction},
	{"order", "order", "the `ORDER` of a function's answer: any or any-nested", Text, setOrder},
	{"sourceLimit", "", "", Text, setSourceLimit},
}

func setTitle(s *Settings, value string) error {
	s.Title = value
	return nil
}

func setURL(s *Settings, value string) error {
	s.URL = value
	return nil
}

func setTime(s *Settings, value string) (err error) {
	s.Time, err = time.ParseDuration(strings.ToLower(strings.ReplaceAll(value, " ", "")))
	if err != nil || s.Time <= 0 || s.Time > 24*time.Hour {
		return errors.New("want a time with its unit, such as 2s or 400ms")
	}
	return nil
}

func setMemory(s *Settings, value string) (err error) {
	s.Memory, err = parseSize(value, "256MB")
	return err
}

func setSourceLimit(s *Settings, value string) (err error) {
	s.SourceLimit, err = parseSize(value, "16KB")
	return err
}

var units = map[string]float64{
	"B": 1, "KB": 1 << 10, "MB": 1 << 20, "GB": 1 << 30, "KIB": 1 << 10, "MIB": 1 << 20, "GIB": 1 << 30,
}

func parseSize(value, example string) (int64, error) {
	upper := strings.ToUpper(strings.TrimSpace(value))
	digits := strings.TrimRight(upper, "KMGIB")
	number, err := strconv.ParseFloat(strings.TrimSpace(digits), 64)
	size := number * units[upper[len(digits):]]
	if err != nil || !(1 <= size && size <= 1<<40) {
		return 0, fmt.Errorf("want a size with its unit, such as %s", example)
	}
	return int64(size), nil
}

func setCompare(s *Settings, value string) error {
	switch mode := compare.Mode(value); mode {
	case compare.Exact, compare.Bytes:
		s.Compare = compare.Rule{Mode: mode}
	case compare.Tokens: // goes with a tolerance, and with ignoreCase
		s.Compare.Mode = mode
	default:
		return errors.New("want exact, tokens or bytes")
	}
	return nil
}

func setTolerance(s *Settings, value string) error {
	allowed, err := strconv.ParseFloat(value, 64)
	if err != nil || !(allowed >= 0) || math.IsInf(allowed, 0) {
		return errors.New("want a number from 0 up, such as 1e-6")
	}
	s.Compare.Mode = compare.Tokens
	s.Compare.Tolerance = compare.Within(allowed)
	return nil
}

func setIgnoreCase(s *Settings, value string) error {
	if value != "true" && value != "false" {
		return errors.New("want true or false")
	}
	s.Compare.IgnoreCase = value == "true"
	if s.Compare.IgnoreCase {
		s.Compare.Mode = compare.Tokens
	}
	return nil
}

func setChecker(s *Settings, value string) error {
	s.Checker = Helper{File: value}
	return nil
}

func setInteractor(s *Settings, value string) error {
	s.Interactor = Helper{File: value}
	return nil
}

func setInputFile(s *Settings, value string) error {
	s.InputFile = value
	return checkPlainName(value)
}

func setOutputFile(s *Settings, value string) error {
	s.OutputFile = value
	return checkPlainName(value)
}

// checkPlainName allows an empty name, which means the standard stream.
func checkPlainName(name string) error {
	isPlain := filepath.IsLocal(name) && name != "." && !strings.ContainsAny(name, "/\\\x00")
	if name != "" && !isPlain {
		return errors.New("want a plain file name with no folder, such as paint.in")
	}
	return nil
}

func setGo(s *Settings, value string) error {
	s.Go = strings.TrimPrefix(value, "go")
	if !regexp.MustCompile(`^1\.[1-9]\d{0,2}(\.(0|[1-9]\d*))?$`).MatchString(s.Go) {
		return errors.New("want a Go version such as 1.14")
	}
	return nil
}

func setFunction(s *Settings, value string) error {
	s.Function = value
	if !token.IsIdentifier(value) {
		return errors.New("want the name of a function")
	}
	return nil
}

func setOrder(s *Settings, value string) error {
	s.Order = compare.Order(value)
	if s.Order != compare.AnyOrder && s.Order != compare.AnyNestedOrder {
		return errors.New("want any or any-nested")
	}
	return nil
}

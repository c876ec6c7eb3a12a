package problem

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"go/token"
	"math"
	"regexp"
	"strconv"
	"strings"
	"time"

	"judgekit/judge/internal/compare"
)

// SettingsFile is the name of a problem's settings.
const SettingsFile = "problem.json"

// Settings describe the home judge. Sizes are in bytes.
type Settings struct {
	Title, URL  string
	Time        time.Duration
	Memory      int64
	Compare     compare.Rule
	Checker     string
	Go          string
	Function    string
	SourceLimit int64
}

// Values are settings as written, in problem.json or in flags, by key.
type Values map[string]string

var defaults = Values{"time": "2s", "memory": "256MB", "compare": "exact"}

// keys are in the order of application: a tolerance overrules the comparison beside it.
var keys = []string{"title", "url", "time", "memory", "compare", "tolerance", "checker", "go", "function", "sourceLimit"}

// Set checks a value and records it.
func (v Values) Set(key, value string) error {
	if err := new(Settings).set(key, value); err != nil {
		return err
	}
	v[key] = value
	return nil
}

func (s *Settings) apply(values Values) {
	for _, key := range keys {
		if value, ok := values[key]; ok {
			s.set(key, value) // Values.Set has checked it
		}
	}
}

func (s *Settings) set(key, value string) (err error) {
	switch key {
	case "title":
		s.Title = value
	case "url":
		s.URL = value
	case "time":
		s.Time, err = time.ParseDuration(strings.ToLower(strings.ReplaceAll(value, " ", "")))
		if err != nil || s.Time <= 0 || s.Time > 24*time.Hour {
			return errors.New("want a time with its unit, such as 2s or 400ms")
		}
	case "memory":
		s.Memory, err = parseSize(value, "256MB")
	case "sourceLimit":
		s.SourceLimit, err = parseSize(value, "16KB")
	case "compare":
		switch s.Compare.Mode = compare.Mode(value); s.Compare.Mode {
		case compare.Exact, compare.Bytes:
			s.Compare.Tolerance = nil
		case compare.Tokens:
		default:
			return errors.New("want exact, tokens or bytes")
		}
	case "tolerance":
		tolerance, err := strconv.ParseFloat(value, 64)
		if err != nil || !(tolerance >= 0) || math.IsInf(tolerance, 0) {
			return errors.New("want a number from 0 up, such as 1e-6")
		}
		s.Compare = compare.Rule{Mode: compare.Tokens, Tolerance: &tolerance}
	case "checker":
		s.Checker = value
	case "go":
		if s.Go = strings.TrimPrefix(value, "go"); !regexp.MustCompile(`^1\.[1-9]\d{0,2}(\.(0|[1-9]\d*))?$`).MatchString(s.Go) {
			return errors.New("want a Go version such as 1.14")
		}
	case "function":
		if s.Function = value; !token.IsIdentifier(value) {
			return errors.New("want the name of a function")
		}
	default:
		return fmt.Errorf("unknown key; the keys are %s", strings.Join(keys, ", "))
	}
	return err
}

func parseSize(value, example string) (int64, error) {
	upper := strings.ToUpper(strings.TrimSpace(value))
	digits := strings.TrimRight(upper, "KMGIB")
	unit := map[string]float64{
		"B": 1, "KB": 1 << 10, "MB": 1 << 20, "GB": 1 << 30, "KIB": 1 << 10, "MIB": 1 << 20, "GIB": 1 << 30,
	}[upper[len(digits):]]
	number, err := strconv.ParseFloat(strings.TrimSpace(digits), 64)
	if size := number * unit; err == nil && size >= 1 && size <= 1<<40 {
		return int64(size), nil
	}
	return 0, fmt.Errorf("want a size with its unit, such as %s", example)
}

// parseValues reads a settings file. Each error begins with its line number.
func parseValues(data []byte) (Values, error) {
	values := Values{}
	fail := func(offset int64, format string, args ...any) (Values, error) {
		return nil, fmt.Errorf("%d: %s", 1+bytes.Count(data[:offset], []byte("\n")), fmt.Sprintf(format, args...))
	}
	var syntax *json.SyntaxError
	if errors.As(json.Unmarshal(data, new(json.RawMessage)), &syntax) {
		return fail(max(syntax.Offset-1, 0), "not valid JSON: %v", syntax)
	}
	decoder := json.NewDecoder(bytes.NewReader(data))
	if first, _ := decoder.Token(); first != json.Delim('{') {
		return fail(0, `want an object such as {"time": "2s"}`)
	}
	for decoder.More() {
		name, _ := decoder.Token()
		key, offset := name.(string), decoder.InputOffset()
		var raw json.RawMessage
		decoder.Decode(&raw)
		value := string(raw)
		isString := raw[0] == '"' && json.Unmarshal(raw, &value) == nil
		if _, repeated := values[key]; repeated {
			return fail(offset, "%q is set twice", key)
		} else if err := values.Set(key, value); err != nil {
			return fail(offset, "%q: %.60s: %v", key, raw, err)
		} else if !isString && key != "tolerance" {
			return fail(offset, "%q: %.60s: want a string, in quotes", key, raw)
		}
	}
	return values, nil
}

// encode returns the values as a settings file.
func (v Values) encode() []byte {
	var lines []string
	for _, key := range keys {
		if value, ok := v[key]; ok {
			var quoted strings.Builder
			encoder := json.NewEncoder(&quoted)
			encoder.SetEscapeHTML(false)
			encoder.Encode(value)
			lines = append(lines, fmt.Sprintf("  %q: %s", key, strings.TrimSpace(quoted.String())))
		}
	}
	return fmt.Appendf(nil, "{\n%s\n}\n", strings.Join(lines, ",\n"))
}

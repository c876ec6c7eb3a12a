package problem

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"path/filepath"
	"runtime"
	"slices"
	"strings"

	"judgekit/judge/internal/base/text"
)

// SettingsFile is the name of a problem's settings.
const SettingsFile = "problem.json"

// Values are settings as written, in problem.json or in flags, by key.
type Values map[string]string

// Defaults returns the values that hold where nothing is set.
func Defaults() Values { return Values{"time": "2s", "memory": "256MB", "compare": "exact"} }

// Set checks a value and records it.
func (v Values) Set(key, value string) error {
	var keys []string
	for _, setting := range Table {
		switch {
		case setting.Key != key:
			keys = append(keys, setting.Key)
		case new(Settings).set(key, value):
			v[key] = value
			return nil
		default:
			return errors.New("want " + setting.want)
		}
	}
	return fmt.Errorf("unknown key; the keys are %s", strings.Join(keys, ", "))
}

// Check returns an error for values that exclude each other.
func (v Values) Check() error {
	var p Problem
	p.apply(v)
	return p.checkTogether()
}

// settings returns those that have a value, in the order of the Table.
func (v Values) settings() []Setting {
	return slices.DeleteFunc(slices.Clone(Table), func(s Setting) bool { return !v.has(s.Key) })
}

func (v Values) has(key string) bool {
	_, ok := v[key]
	return ok
}

func (v Values) sayHowToCompare() bool {
	return v.has("compare") || v.has("tolerance") || v["ignoreCase"] == "true"
}

func (s *Settings) apply(values Values) {
	for _, setting := range values.settings() {
		s.set(setting.Key, values[setting.Key]) // Values.Set has checked it
	}
}

// readValues reads the settings file in dir. It returns nil if there is none.
func readValues(dir string) (Values, error) {
	path := filepath.Join(dir, SettingsFile)
	if text.IsMissing(path) {
		return nil, nil
	}
	data, err := text.ReadFile(path)
	if err != nil {
		return nil, err
	}
	values, offset, err := parseValues(data)
	if err != nil {
		line := 1 + bytes.Count(data[:offset], []byte("\n"))
		return nil, fmt.Errorf("%s:%d: %w", path, line, err)
	}
	return values, nil
}

// withPaths returns a copy in which move has changed each path.
func (v Values) withPaths(move func(path string) string) Values {
	moved := maps.Clone(v)
	for _, setting := range v.settings() {
		if setting.Type == Path && v[setting.Key] != "" {
			moved[setting.Key] = move(v[setting.Key])
		}
	}
	return moved
}

// parseValues reads a settings file. With an error, it returns the offset at which that lies.
func parseValues(data []byte) (values Values, offset int64, err error) {
	var syntax *json.SyntaxError
	if errors.As(json.Unmarshal(data, new(json.RawMessage)), &syntax) {
		return nil, max(syntax.Offset-1, 0), fmt.Errorf("not valid JSON: %v", syntax)
	}
	// The JSON is valid, so the decoder cannot fail from here on.
	decoder := json.NewDecoder(bytes.NewReader(data))
	if first, _ := decoder.Token(); first != json.Delim('{') {
		return nil, 0, errors.New(`want an object such as {"time": "2s"}`)
	}
	values = Values{}
	for decoder.More() {
		name, _ := decoder.Token()
		key := name.(string)
		offset = decoder.InputOffset()
		var raw json.RawMessage
		decoder.Decode(&raw)
		if values.has(key) {
			return nil, offset, fmt.Errorf("%q is set twice", key)
		}
		if err := values.setJSON(key, raw); err != nil {
			return nil, offset, fmt.Errorf("%q: %.60s: %v", key, raw, err)
		}
	}
	return values, 0, nil
}

// setJSON is Set for a value as it stands in a settings file.
func (v Values) setJSON(key string, raw json.RawMessage) error {
	value := string(raw)
	isString := raw[0] == '"'
	if isString {
		json.Unmarshal(raw, &value)
	}
	needsQuotes := slices.ContainsFunc(Table, func(s Setting) bool { return s.Key == key && s.isQuoted() })
	err := v.Set(key, value)
	if err == nil && needsQuotes && !isString {
		return errors.New("want a string, in quotes")
	}
	return err
}

func (s Setting) isQuoted() bool { return s.Type == Text || s.Type == Path }

// Encode returns the values as a settings file.
func (v Values) Encode() []byte {
	var entries []string
	for _, setting := range v.settings() {
		value := v[setting.Key]
		if setting.isQuoted() || !json.Valid([]byte(value)) { // JSON has no .5
			var quoted strings.Builder
			encoder := json.NewEncoder(&quoted)
			encoder.SetEscapeHTML(false)
			encoder.Encode(value)
			value = strings.TrimSpace(quoted.String())
		}
		entries = append(entries, fmt.Sprintf("%q: %s", setting.Key, value))
	}
	return []byte("{\n  " + strings.Join(entries, ",\n  ") + "\n}\n")
}

// Flags returns the values as words of a command line.
func (v Values) Flags() (words []string) {
	for _, setting := range v.settings() {
		switch flag, value := "--"+setting.Flag, v[setting.Key]; {
		case setting.Type != Boolean && (value != "" || runtime.GOOS != "windows"): // PowerShell drops an empty word
			words = append(words, flag, value)
		case value == "true":
			words = append(words, flag)
		default:
			words = append(words, flag+"="+value)
		}
	}
	return words
}

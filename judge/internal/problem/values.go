package problem

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"path/filepath"
	"strings"

	"judgekit/judge/internal/base/text"
)

// SettingsFile is the name of a problem's settings.
const SettingsFile = "problem.json"

// Values are settings as written, in problem.json or in flags, by key.
type Values map[string]string

// Defaults returns the values that hold where nothing is set.
func Defaults() Values { return Values{"time": "2s", "memory": "256MB", "compare": "exact"} }

func lookUp(key string) (Setting, error) {
	var keys []string
	for _, setting := range Table {
		if setting.Key == key {
			return setting, nil
		}
		keys = append(keys, setting.Key)
	}
	return Setting{}, fmt.Errorf("unknown key; the keys are %s", strings.Join(keys, ", "))
}

// Set checks a value and records it.
func (v Values) Set(key, value string) error {
	setting, err := lookUp(key)
	if err == nil {
		err = setting.set(new(Settings), value)
	}
	if err == nil {
		v[key] = value
	}
	return err
}

func (v Values) has(key string) bool {
	_, ok := v[key]
	return ok
}

func (v Values) sayHowToCompare() bool {
	return v.has("compare") || v.has("tolerance") || v["ignoreCase"] == "true"
}

func (s *Settings) apply(values Values) {
	for _, setting := range Table {
		if value, ok := values[setting.Key]; ok {
			setting.set(s, value) // Values.Set has checked it
		}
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
	for _, setting := range Table {
		if file := values[setting.Key]; setting.Kind == Path && file != "" {
			values[setting.Key] = text.Within(dir, file)
		}
	}
	return values, nil
}

// parseValues returns, with an error, the offset at which it lies.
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

func (v Values) setJSON(key string, raw json.RawMessage) error {
	value := string(raw)
	isString := raw[0] == '"'
	if isString {
		json.Unmarshal(raw, &value)
	}
	if err := v.Set(key, value); err != nil {
		return err
	}
	setting, _ := lookUp(key)
	if !isString && (setting.Kind == Text || setting.Kind == Path) {
		return errors.New("want a string, in quotes")
	}
	return nil
}

// Encode returns the values as a settings file.
func (v Values) Encode() []byte {
	var lines []string
	for _, setting := range Table {
		if value, ok := v[setting.Key]; ok {
			lines = append(lines, "  "+setting.encode(value))
		}
	}
	return fmt.Appendf(nil, "{\n%s\n}\n", strings.Join(lines, ",\n"))
}

// encode returns the setting as it stands in a settings file.
func (s Setting) encode(value string) string {
	if s.Kind == Text || s.Kind == Path {
		var quoted strings.Builder
		encoder := json.NewEncoder(&quoted)
		encoder.SetEscapeHTML(false)
		encoder.Encode(value)
		value = strings.TrimSpace(quoted.String())
	}
	return fmt.Sprintf("%q: %s", s.Key, value)
}

// Flags returns the values as words of a command line.
func (v Values) Flags() (words []string) {
	for _, setting := range Table {
		value, ok := v[setting.Key]
		switch {
		case !ok:
		case setting.Kind != Boolean:
			words = append(words, "--"+setting.Flag, value)
		case value == "true":
			words = append(words, "--"+setting.Flag)
		default:
			words = append(words, "--"+setting.Flag+"="+value)
		}
	}
	return words
}

// Advice spells the values both ways, for a hint to the user.
func (v Values) Advice() string {
	var keys []string
	for _, setting := range Table {
		if value, ok := v[setting.Key]; ok {
			keys = append(keys, setting.encode(value))
		}
	}
	return fmt.Sprintf("%s, or %s in %s", text.Command(v.Flags()...), strings.Join(keys, ", "), SettingsFile)
}

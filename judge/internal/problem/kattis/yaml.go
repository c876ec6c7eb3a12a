package kattis

import (
	"errors"
	"fmt"
	"io/fs"
	"regexp"
	"strings"

	"judgekit/judge/internal/base/text"
)

// This file reads the little YAML that a package's few keys need. It looks at
// nothing but the key that is asked for, so the rest may be any YAML at all.

// A mapping is the unparsed text of a YAML mapping, in block or one-line form.
type mapping string

// readMapping reads a file without its comments. A missing one is empty.
func readMapping(path string) (mapping, error) {
	data, err := text.ReadFile(path)
	if errors.Is(err, fs.ErrNotExist) {
		return "", nil
	}
	var kept []string
	for _, line := range strings.FieldsFunc(string(data), func(r rune) bool { return r == '\n' || r == '\r' }) {
		line = strings.TrimRight(withoutComment(line), " \t")
		isMarker := line == "---" || line == "..." || strings.HasPrefix(line, "%")
		if line != "" && !isMarker {
			kept = append(kept, line)
		}
	}
	return mapping(strings.Join(kept, "\n")), err
}

func withoutComment(line string) string {
	for _, i := range outsideQuotes(line) {
		if line[i] == '#' && (i == 0 || line[i-1] == ' ' || line[i-1] == '\t') {
			return line[:i]
		}
	}
	return line
}

// outsideQuotes returns the places in s that are in no quoted string. A quote
// opens one only where a value begins, so the one in "Bob's" does not.
func outsideQuotes(s string) (places []int) {
	var quote byte
	for i := 0; i < len(s); i++ {
		switch {
		case quote == '"' && s[i] == '\\':
			i++
		case quote != 0 && s[i] == quote:
			quote = 0
		case quote != 0:
		case (s[i] == '"' || s[i] == '\'') && (i == 0 || strings.IndexByte(" \t\n[{,:", s[i-1]) >= 0):
			quote = s[i]
		default:
			places = append(places, i)
		}
	}
	return places
}

// flowItems splits "[a, b]" or "{a: 1, b: 2}" at its own commas.
func flowItems(flow string) (items []string, err error) {
	depth, start := 0, 1
	for _, i := range outsideQuotes(flow) {
		switch flow[i] {
		case '[', '{':
			depth++
		case ']', '}':
			depth--
		}
		if depth == 0 || depth == 1 && flow[i] == ',' {
			if item := strings.TrimSpace(flow[start:i]); item != "" {
				items = append(items, item)
			}
			start = i + 1
		}
		if depth == 0 {
			break
		}
	}
	if depth != 0 || start != len(flow) {
		return nil, fmt.Errorf("the brackets of %.40q do not match", flow)
	}
	return items, nil
}

// entries splits a mapping into one text for each key.
func (m mapping) entries() ([]string, error) {
	if trimmed := strings.TrimSpace(string(m)); strings.HasPrefix(trimmed, "{") {
		return flowItems(trimmed)
	}
	var entries []string
	keyIndent := -1
	for _, line := range strings.Split(string(m), "\n") {
		content := strings.TrimLeft(line, " \t")
		indent := len(line) - len(content)
		switch {
		case content == "":
		case keyIndent >= 0 && (indent > keyIndent || strings.IndexByte("-]}", content[0]) >= 0):
			entries[len(entries)-1] += "\n" + line
		default:
			entries = append(entries, content)
			keyIndent = indent
		}
	}
	return entries, nil
}

// get returns the unparsed value of a key, which is empty if there is none.
func (m mapping) get(key string) (value string, err error) {
	entries, err := m.entries()
	found := false
	for _, entry := range entries {
		name, rest, hasColon := strings.Cut(entry, ":")
		name = strings.Trim(name, "\"' \t")
		switch {
		case name == "<<" || !hasColon && len(entries) == 1:
			return "", fmt.Errorf("%.40q is not a plain key with a value", entry)
		case name == key && found:
			return "", errors.New("it is set twice")
		case name == key:
			value, found = rest, true
		}
	}
	return value, err
}

var blockScalarMark = regexp.MustCompile(`^[|>][+-]?\n`)

// words returns the words of a key's text, or the items of its list.
func (m mapping) words(key string) ([]string, error) {
	value, err := m.get(key)
	value = strings.TrimSpace(value)
	var items []string
	switch {
	case err != nil || value == "" || value == "~" || value == "null":
		return nil, err
	case strings.HasPrefix(value, "["):
		items, err = flowItems(value)
	case strings.HasPrefix(value, "- "):
		for _, line := range strings.Split(value, "\n") {
			item, isItem := strings.CutPrefix(strings.TrimSpace(line), "- ")
			if !isItem {
				return nil, fmt.Errorf("%.40q is not an item of a list", line)
			}
			items = append(items, strings.TrimSpace(item))
		}
	default:
		plain, err := scalar(blockScalarMark.ReplaceAllString(value, ""))
		return strings.Fields(plain), err
	}
	for i := 0; i < len(items) && err == nil; i++ {
		items[i], err = scalar(items[i])
	}
	return items, err
}

// scalar unquotes a value. It refuses anchors, tags, escapes and collections.
func scalar(value string) (string, error) {
	for _, quote := range []string{`"`, "'"} {
		inner, opens := strings.CutPrefix(value, quote)
		inner, closes := strings.CutSuffix(inner, quote)
		if opens && closes && !strings.ContainsAny(inner, quote+`\`) {
			return inner, nil
		}
	}
	if value == "" || strings.IndexByte(`"'&*!{[|>`, value[0]) >= 0 || strings.Contains(value, ": ") {
		return "", fmt.Errorf("%.40q is not a plain value", value)
	}
	return value, nil
}

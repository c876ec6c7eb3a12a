package companion

import (
	"fmt"
	"net/url"
	"path"
	"strconv"
	"strings"

	"judgekit/judge/internal/problem"
)

// A Task is one problem as the extension sends it.
type Task struct {
	Name, URL     string
	TimeLimit     float64 // ms
	MemoryLimit   float64 // MB
	Tests         []struct{ Input, Output string }
	Interactive   bool
	Input, Output struct{ Type string }
	Batch         struct{ Size int }
}

// A Stored is a task's folder.
type Stored struct {
	Dir      string
	IsNew    bool
	Samples  int // that were added
	Warnings []string
}

// Store makes the task's folder in the current one, or adds missing samples to
// the folder that it already has.
func (t Task) Store(template problem.Template) (s Stored, err error) {
	values := problem.Values{"title": t.Name, "url": t.URL, "compare": "tokens"}
	for _, limit := range []struct {
		key, unit string
		value     float64
	}{{"time", "ms", t.TimeLimit}, {"memory", "MB", t.MemoryLimit}} {
		if values.Set(limit.key, strconv.FormatFloat(limit.value, 'f', -1, 64)+limit.unit) != nil {
			s.Warnings = append(s.Warnings, fmt.Sprintf("the page gave no usable %s limit, so the default stands", limit.key))
		}
	}
	if t.Interactive {
		s.Warnings = append(s.Warnings, "the problem is interactive, and the judge does not run those")
	}
	if t.Input.Type != "" && t.Input.Type != "stdin" || t.Output.Type != "" && t.Output.Type != "stdout" {
		s.Warnings = append(s.Warnings, "the problem reads or writes named files, but the judge uses only stdin and stdout")
	}

	if s.Dir = t.folder(); s.Dir == "" {
		s.Dir, s.IsNew = problem.FreeName(t.label()), true
		if err := problem.Create(s.Dir, values, template); err != nil {
			return s, err
		}
	}
	for _, test := range t.Tests {
		_, isNew, err := problem.Problem{Dir: s.Dir}.AddOnce("sample", []byte(test.Input), []byte(test.Output))
		if err != nil {
			return s, err
		} else if isNew {
			s.Samples++
		}
	}
	return s, nil
}

// folder finds the task's folder. The URL decides, except that the problems of
// a contest may share one page: then the title must agree too.
func (t Task) folder() (found string) {
	for _, dir := range problem.Below(".") {
		if title, link := problem.Identity(dir); link == t.URL && title == t.Name {
			return dir
		} else if link == t.URL && link != "" && t.Batch.Size <= 1 {
			found = dir
		}
	}
	return found
}

// label is what to name the folder after: the title if it has ASCII letters or
// digits, and else the end of the URL.
func (t Task) label() string {
	link, err := url.Parse(t.URL)
	if err != nil || strings.ContainsAny(strings.ToLower(t.Name), "abcdefghijklmnopqrstuvwxyz0123456789") {
		return t.Name
	}
	return path.Base(link.Path) + " " + link.RawQuery
}

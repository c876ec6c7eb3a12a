package listen

import (
	"errors"
	"fmt"
	"io/fs"
	"path/filepath"
	"strconv"
	"strings"

	"judgekit/judge/internal/base/text"
	"judgekit/judge/internal/problem"
	"judgekit/judge/internal/tool/intake"
)

// A Task is one problem as the extension sends it.
type Task struct {
	Name, URL     string
	TimeLimit     float64 // ms
	MemoryLimit   float64 // MB
	Tests         []struct{ Input, Output string }
	Interactive   bool
	Input, Output Stream
	Batch         struct{ Size int }
}

// A Stream says where a solution reads or writes.
type Stream struct{ Type, FileName string }

// A Stored is a task's folder.
type Stored struct {
	Dir             string
	IsNew           bool
	Samples         int // that were added
	Notes, Warnings []string
	// NewLimits are those of the task that differ from the folder's, which stay.
	NewLimits problem.Values
}

// dialogueFile holds an interactive problem's samples. They are no cases: a
// case is what the interactor reads, which the page does not show.
const dialogueFile = "sample-dialogue.txt"

// Store makes the task's folder in the current one, or adds missing samples to
// the folder that it already has.
func (t Task) Store(namer intake.Namer, template intake.Template) (Stored, error) {
	s := Stored{Dir: t.folder()}
	values, warnings := t.settings()
	if s.Dir != "" {
		s.compareLimits(values)
	} else {
		s.Dir, s.IsNew, s.Warnings = namer.Free(t.label()), true, warnings
		if err := intake.Create(s.Dir, values, template); err != nil {
			return Stored{}, err
		}
	}
	if t.Interactive {
		err := t.storeDialogue(&s)
		return s, err
	}
	store := problem.At(s.Dir).Store()
	for _, test := range t.Tests {
		input, answer := problem.Bytes([]byte(test.Input)), problem.Bytes([]byte(test.Output))
		_, isNew, err := store.AddOnce(problem.Numbered("sample"), input, answer)
		if err != nil {
			return Stored{}, err
		}
		if isNew {
			s.Samples++
		}
	}
	return s, nil
}

// compareLimits notes each limit among the task's values that the folder has otherwise.
func (s *Stored) compareLimits(values problem.Values) {
	stored, _ := problem.Load(s.Dir, nil)
	sent, err := problem.Load(s.Dir, values)
	if err != nil {
		return // judging it names the cause
	}
	s.NewLimits = problem.Values{}
	compare := func(key, kept, fromPage string) {
		if kept != fromPage {
			s.NewLimits[key] = values[key]
			s.Notes = append(s.Notes, fmt.Sprintf("The page's %s limit is %s, but the stored one is %s.", key, fromPage, kept))
		}
	}
	compare("time", stored.Time.String(), sent.Time.String())
	compare("memory", text.Size(stored.Memory), text.Size(sent.Memory))
}

func (t Task) settings() (values problem.Values, warnings []string) {
	values = problem.ValuesOn(t.URL)
	values["title"], values["url"] = t.Name, t.URL
	setLimit := func(key string, amount float64, unit string) {
		if values.Set(key, strconv.FormatFloat(amount, 'f', -1, 64)+unit) != nil {
			warnings = append(warnings, fmt.Sprintf("the page gave no usable %s limit, so the default stands", key))
		}
	}
	setLimit("time", t.TimeLimit, "ms")
	setLimit("memory", t.MemoryLimit, "MB")

	setFile := func(key string, stream Stream, standard string) {
		if stream.Type == "" || stream.Type == standard {
			return
		}
		if t.Interactive || stream.Type != "file" || stream.FileName == "" || values.Set(key, stream.FileName) != nil {
			const warning = "the page names no file that can be the %s, so %s stands"
			warnings = append(warnings, fmt.Sprintf(warning, key, standard))
		}
	}
	// Meta Hacker Cup names its input by a pattern. People run a solution there themselves,
	// and redirect both streams.
	if t.Input.Type != "regex" {
		setFile("inputFile", t.Input, "stdin")
		setFile("outputFile", t.Output, "stdout")
	}
	return values, warnings
}

func (t Task) storeDialogue(s *Stored) error {
	interactor, _, err := intake.AddHelper(s.Dir, intake.Interactor, "")
	if err != nil {
		return err
	}
	if interactor != "" {
		s.Notes = append(s.Notes, "The problem is interactive: fill in "+interactor+", and add a case for it to read.")
	}
	if len(t.Tests) == 0 {
		return nil
	}
	var dialogue strings.Builder
	for i, test := range t.Tests {
		const sample = "Sample %d\n\nThe interactor says:\n%s\nThe solution says:\n%s\n"
		fmt.Fprintf(&dialogue, sample, i+1, test.Input, test.Output)
	}
	path := filepath.Join(s.Dir, dialogueFile)
	err = problem.Create(path, problem.Bytes([]byte(dialogue.String())))
	if errors.Is(err, fs.ErrExist) {
		return nil
	}
	s.Notes = append(s.Notes, "The sample dialogue is in "+path+".")
	return err
}

// folder returns the folder that the task already has, or "". The URL decides. But the
// problems of a contest may share one page, so in a batch the title must agree too.
func (t Task) folder() (found string) {
	wanted := codeforcesID(t.URL)
	for _, dir := range problem.Below(".") {
		title, link := problem.Identity(dir)
		switch {
		case link == t.URL && title == t.Name, wanted != "" && codeforcesID(link) == wanted:
			return dir
		case link == t.URL && link != "" && t.Batch.Size <= 1:
			found = dir
		}
	}
	return found
}

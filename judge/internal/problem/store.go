package problem

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"judgekit/judge/internal/compare"
	"judgekit/judge/internal/text"
)

// Add stores a case as the next free PREFIX-N. A nil answer is left out.
func (p Problem) Add(prefix string, input, answer []byte) (Case, error) {
	found, dir := scan(p.Dir), filepath.Join(p.Dir, "testdata")
	if found.loose { // a case in testdata would hide them all
		if dir = p.Dir; answer == nil {
			return Case{}, fmt.Errorf("the cases lie loose in %s, where an input alone is not a case; move them to testdata", dir)
		}
	}
	if err := os.MkdirAll(dir, 0o777); err != nil {
		return Case{}, err
	}
	entries, _ := list(dir)
	taken := map[string]bool{}
	for _, e := range entries {
		taken[strings.ToLower(strings.TrimSuffix(e.name, filepath.Ext(e.name)))] = true
	}
	for n := 1; ; n++ {
		c := Case{Name: fmt.Sprint(prefix, "-", n)}
		if c.Input = filepath.Join(dir, c.Name+".in"); taken[c.Name] {
			continue
		}
		if err := create(c.Input, input); errors.Is(err, fs.ErrExist) {
			continue // another judge took the name first
		} else if err != nil || answer == nil {
			return c, err
		}
		return c.withAnswer(answer)
	}
}

// AddOnce is Add, unless a case has this input: then it returns that one, and
// gives it the answer if it is an .in file without one.
func (p Problem) AddOnce(prefix string, input, answer []byte) (c Case, isNew bool, err error) {
	cases, wanted := scan(p.Dir).cases, p.plain(input)
	i := slices.IndexFunc(cases, func(c Case) bool {
		stored, err := os.ReadFile(c.Input)
		return err == nil && bytes.Equal(p.plain(stored), wanted)
	})
	if i < 0 {
		c, err = p.Add(prefix, input, answer)
	} else if c = cases[i]; c.Answer == "" && answer != nil && filepath.Ext(c.Input) == ".in" {
		c, err = c.withAnswer(answer)
	}
	return c, i < 0, err
}

// plain returns an input as a solution would get it.
func (p Problem) plain(input []byte) []byte {
	if p.Compare.Mode != compare.Bytes {
		input, _ = io.ReadAll(text.UnixLines(text.Decode(bytes.NewReader(input))))
	}
	return input
}

func (c Case) withAnswer(answer []byte) (Case, error) {
	c.Answer = strings.TrimSuffix(c.Input, ".in") + ".out"
	return c, create(c.Answer, answer)
}

// create writes a new file whole, and never touches one that exists.
func create(path string, data []byte) error {
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	if err != nil {
		return err
	}
	_, err = file.Write(data)
	if err = errors.Join(err, file.Close()); err != nil {
		os.Remove(path)
	}
	return err
}

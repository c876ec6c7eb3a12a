package problem

import (
	"bytes"
	"crypto/sha256"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"judgekit/judge/internal/base/compare"
	"judgekit/judge/internal/base/text"
)

// A Content opens the text of one file of a case, as often as it is called.
type Content func() (io.ReadCloser, error)

// Bytes returns data as a Content.
func Bytes(data []byte) Content {
	return func() (io.ReadCloser, error) { return io.NopCloser(bytes.NewReader(data)), nil }
}

// File returns a regular file as a Content.
func File(path string) Content {
	return func() (io.ReadCloser, error) {
		file, _, err := text.Open(path)
		return file, err
	}
}

// Text returns all of a content, as a clean file would have it. A nil one is empty.
func (c Content) Text() (string, error) {
	if c == nil {
		return "", nil
	}
	file, err := c()
	if err != nil {
		return "", err
	}
	defer file.Close()
	plain, err := io.ReadAll(text.Plain(file))
	return string(plain), err
}

// A Naming proposes the nth name for a new case, from 1 up.
type Naming func(n int) string

// Numbered names cases PREFIX-1, PREFIX-2 and so on.
func Numbered(prefix string) Naming { return func(n int) string { return fmt.Sprint(prefix, "-", n) } }

// A Store adds cases to a problem. It never changes a file that exists, and
// holds no file in memory.
type Store struct {
	problem Problem
	listing Listing
	dir     string
	taken   map[string]bool // names, in lower case
	byInput map[digest]Case // nil until it is needed
	made    []string        // files and folders, oldest first
}

type digest [sha256.Size]byte

// Store looks at the problem's cases, to add more.
func (p Problem) Store() *Store {
	listing, _ := p.List() // a faulty case is no reason to lose a new one
	s := &Store{problem: p, listing: listing, dir: filepath.Join(p.Dir, "testdata"), taken: map[string]bool{}}
	if listing.loose { // loose cases count only while testdata has none
		s.dir = p.Dir
	}
	entries, _ := list(s.dir)
	for _, e := range entries {
		s.taken[strings.ToLower(strings.TrimSuffix(e.name, filepath.Ext(e.name)))] = true
	}
	for _, c := range listing.Cases {
		s.taken[strings.ToLower(c.Name)] = true
	}
	return s
}

// Add stores a case under the first free name. A nil answer is left out. After
// an error, nothing of the case is stored.
func (s *Store) Add(naming Naming, input, answer Content) (Case, error) {
	if s.listing.loose && answer == nil && !s.problem.IsInteractive() {
		return Case{}, fmt.Errorf(
			"the cases lie loose in %s, where an input alone is not a case; move them to testdata", s.dir)
	}
	if os.Mkdir(s.dir, 0o777) == nil {
		s.made = append(s.made, s.dir)
	}
	for n := 1; ; n++ {
		name := naming(n)
		if s.taken[strings.ToLower(name)] {
			continue
		}
		s.taken[strings.ToLower(name)] = true
		c := Case{Name: name, Input: filepath.Join(s.dir, name+".in")}
		err := s.create(c.Input, input)
		if errors.Is(err, fs.ErrExist) {
			continue // another judge took the name first
		}
		if err != nil || answer == nil {
			return c, err
		}
		if err := s.addAnswer(&c, answer); err != nil {
			os.Remove(c.Input)
			return Case{}, err
		}
		return c, nil
	}
}

// AddOnce is Add, unless a case already has this input. It then returns that case. If that
// has no expected output yet, and its input is an .in file, it gets this answer.
// isNew reports whether any file was stored.
func (s *Store) AddOnce(naming Naming, input, answer Content) (c Case, isNew bool, err error) {
	if s.byInput == nil {
		s.byInput = map[digest]Case{}
		for _, c := range s.listing.Cases {
			if sum, err := s.digest(File(c.Input)); err == nil && s.byInput[sum].Input == "" {
				s.byInput[sum] = c
			}
		}
	}
	sum, err := s.digest(input)
	if err != nil {
		return Case{}, false, err
	}
	c, known := s.byInput[sum]
	getsAnswer := known && !hasAnswer(c) && answer != nil && filepath.Ext(c.Input) == ".in"
	if !known {
		c, err = s.Add(naming, input, answer)
	} else if getsAnswer {
		err = s.addAnswer(&c, answer)
	}
	if err == nil {
		s.byInput[sum] = c
	}
	return c, !known || getsAnswer, err
}

// Same reports whether two files are the same to a solution.
func (s *Store) Same(a, b Content) bool {
	sumA, errA := s.digest(a)
	sumB, errB := s.digest(b)
	return errA == nil && errB == nil && sumA == sumB
}

// Undo removes all that the store has made.
func (s *Store) Undo() {
	slices.Reverse(s.made)
	for _, path := range s.made {
		os.Remove(path)
	}
	s.made = nil
}

// digest identifies a text in the form that a solution would get it.
func (s *Store) digest(content Content) (digest, error) {
	file, err := content()
	if err != nil {
		return digest{}, err
	}
	defer file.Close()
	var reader io.Reader = file
	if s.problem.Compare.Mode != compare.Bytes {
		reader = text.Plain(file)
	}
	sum := sha256.New()
	_, err = io.Copy(sum, reader)
	return digest(sum.Sum(nil)), err
}

func (s *Store) addAnswer(c *Case, answer Content) error {
	c.Answer = strings.TrimSuffix(c.Input, ".in") + ".out"
	return s.create(c.Answer, answer)
}

func (s *Store) create(path string, content Content) error {
	err := Create(path, content)
	if err == nil {
		s.made = append(s.made, path)
	}
	return err
}

// Create writes a new file whole, and never touches one that exists.
func Create(path string, content Content) error {
	from, err := content()
	if err != nil {
		return err
	}
	defer from.Close()
	to, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	if err != nil {
		return err
	}
	_, err = io.Copy(to, from)
	err = errors.Join(err, to.Close())
	if err != nil {
		os.Remove(path)
	}
	return err
}

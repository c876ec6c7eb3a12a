package intake

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"path"
	"slices"
	"strings"
	"unicode"

	"judgekit/judge/internal/lang/leetcode"
	"judgekit/judge/internal/problem"
)

// An Import says what became of several cases.
type Import struct {
	Stored   []problem.Case
	Known    int // had been stored before
	Warnings []string
}

// An importer stores all of some cases, or none.
type importer struct {
	Import
	store *problem.Store
}

func (in *importer) add(label string, naming problem.Naming, input, answer problem.Content) error {
	c, isNew, err := in.store.AddOnce(naming, input, answer)
	switch {
	case err != nil:
		in.store.Undo()
		return fmt.Errorf("%s: %w; nothing was stored", label, err)
	case isNew:
		in.Stored = append(in.Stored, c)
		return nil
	}
	in.Known++
	if answer != nil && !in.store.Same(answer, problem.File(c.Answer)) {
		in.Warnings = append(in.Warnings,
			fmt.Sprintf("%s has the input of %s, but another expected output; the stored one stays", label, c.Name))
	}
	return nil
}

// A Solver returns the expected output for an input, or nil if it has none.
type Solver func(input problem.Content) (problem.Content, error)

// FromExamples stores the examples in a text from a problem's page or from the panel of a
// rejection, and reports whether it is such a text. solve is asked where the text has no
// expected output. The error names each example that cannot be used. The others are
// stored all the same.
func FromExamples(p problem.Problem, page problem.Content, solve Solver) (imported Import, found bool, err error) {
	plain, _ := page.Text() // a text that cannot be decoded is no page
	examples := leetcode.Examples(plain)
	if examples == nil {
		return Import{}, false, nil
	}
	gate := NewGate(p)
	in := &importer{Import{Warnings: gate.Warnings}, p.Store()}
	for i, example := range examples {
		label := fmt.Sprint("example ", i+1)
		input, answer, misfit := admit(example, gate, solve)
		if misfit != nil {
			err = errors.Join(err, fmt.Errorf("%s is not stored: %w", label, misfit))
		} else if err := in.add(label, problem.Numbered("sample"), input, answer); err != nil {
			return Import{}, true, err
		}
	}
	return in.Import, true, err
}

// admit returns the files of an example, or why it cannot be stored.
func admit(e leetcode.Example, gate Gate, solve Solver) (input, answer problem.Content, err error) {
	if e.Err != nil {
		return nil, nil, fmt.Errorf("%w\n%s", e.Err, gate.signature.Sample())
	}
	input, answer = problem.Bytes([]byte(e.Input)), problem.Bytes([]byte(e.Output))
	if e.Output == "" {
		answer, err = solve(input)
	}
	if gate.hasChecker {
		e.OutputErr = nil
	}
	return input, answer, cmp.Or(err, gate.Check(input, answer), e.OutputErr)
}

// FromArchive stores every case of a zip or a folder, in any known layout.
func FromArchive(ctx context.Context, p problem.Problem, name string) (Import, error) {
	a, err := openArchive(ctx, name)
	if err != nil {
		return Import{}, err
	}
	defer a.Close()
	cases, orphans := problem.Pair(a.caseFiles())
	if len(cases) == 0 {
		return Import{}, fmt.Errorf("%s holds no case in a known layout", name)
	}
	gate := NewGate(p)
	in := &importer{Import{Warnings: gate.Warnings}, p.Store()}
	if len(orphans) > 0 {
		in.Warnings = append(in.Warnings, problem.DescribeOrphans(orphans))
	}
	for _, c := range cases {
		if err := gate.Check(a.contents[c.Input], a.contents[c.Answer]); err != nil {
			return Import{}, fmt.Errorf("nothing was stored, because of %s: %w", c.Input, err)
		}
	}
	shared := sharedFolder(cases)
	for _, c := range cases {
		naming := namedAfter(strings.TrimPrefix(c.Name, shared))
		input, answer := until(ctx, a.contents[c.Input]), until(ctx, a.contents[c.Answer])
		if err := in.add(c.Input, naming, input, answer); err != nil {
			return Import{}, err
		}
	}
	return in.Import, nil
}

// sharedFolder returns the folder that all the cases' names begin with.
func sharedFolder(cases []problem.Case) string {
	folder, _ := path.Split(cases[0].Name)
	isOutside := func(c problem.Case) bool { return !strings.HasPrefix(c.Name, folder) }
	for slices.ContainsFunc(cases, isOutside) {
		folder, _ = path.Split(strings.TrimSuffix(folder, "/"))
	}
	return folder
}

// namedAfter keeps a case's name, as far as it is safe in any file system.
func namedAfter(name string) problem.Naming {
	const longest = 60
	letters := []rune(name)
	for i, r := range letters {
		if !unicode.IsLetter(r) && !unicode.IsDigit(r) && !strings.ContainsRune("_.+", r) {
			letters[i] = '-'
		}
	}
	stem := cmp.Or(strings.Trim(string(letters[max(0, len(letters)-longest):]), "-."), "case")
	return func(n int) string {
		if n == 1 {
			return stem
		}
		return fmt.Sprint(stem, "-", n)
	}
}

// until makes a content fail once ctx has ended, even in the middle of gigabytes.
func until(ctx context.Context, content problem.Content) problem.Content {
	if content == nil {
		return nil
	}
	return func() (io.ReadCloser, error) {
		file, err := content()
		return interruptible{ctx, file}, err
	}
}

type interruptible struct {
	ctx context.Context
	io.ReadCloser
}

func (r interruptible) Read(buf []byte) (int, error) {
	if err := r.ctx.Err(); err != nil {
		return 0, err
	}
	return r.ReadCloser.Read(buf)
}

package paste

import (
	"bufio"
	"bytes"
	"cmp"
	"context"
	"fmt"
	"io"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"judgekit/judge/internal/base/text"
	"judgekit/judge/internal/lang/compile"
	"judgekit/judge/internal/lang/source"
)

// A visit is one pass of the preprocessor through a file. A header that is included twice
// has two, which may differ in their #if branches.
//
// A solution may include itself, to keep main above its macros. Its visits then share their
// includes, so that its text is written once, with the headers of both branches.
type visit struct {
	path     string
	dir      string // the user's folder through which it was found; empty if it is the compiler's
	isOwn    bool   // it is the user's own, so its text is put in place
	isRepeat bool   // the file has been read before
	yields   bool   // it gave some output; a second visit gives none if the file has an include guard
	line     int    // the number of the next line

	pending  *include         // the #include just seen
	includes map[int]*include // by line, those that were not in a false #if
}

// An include is an #include that the preprocessor obeyed.
type include struct {
	name     string
	isQuoted bool
	isSelf   bool   // it names the solution
	entered  *visit // the visit that it began; nil if the preprocessor knew that it need not read the file again
}

// An inliner puts the user's own headers in place of the lines that include
// them. The compiler tells which those are, so no #if is evaluated here.
type inliner struct {
	*job
	root      *visit
	dirs      []string // that the user has added to the search
	own       []string // the paths of the user's headers
	installed []source.Header
	isReread  bool // the solution includes itself
	out       bytes.Buffer
}

// inlineHeaders returns the submission with the user's headers in its text.
func (j *job) inlineHeaders(ctx context.Context, s source.Submission) (source.Submission, error) {
	path, _ := filepath.Abs(s.Name)
	in := &inliner{job: j, dirs: compile.SearchDirs(s.Language)}
	in.root = &visit{path: path, dir: filepath.Dir(path), isOwn: true, line: 1, includes: map[int]*include{}}
	err := j.workspace.Preprocess(ctx, s, compile.Options{Macros: j.Problem.Macros()}, in.follow)
	if err == nil {
		err = in.write(in.root, s.Text)
	}
	// Built as "g++ input/code.cpp", the text would look for input/input/code.cpp.
	if in.isReread && !j.Problem.HasKnownBuild() {
		j.TextNotes = append(j.TextNotes, "the text includes itself, which may fail on the home judge; "+
			"if it does, put your macros and headers above main, and drop that #include")
	}
	s.Text, s.Installed = in.out.Bytes(), in.installed
	return s, err
}

const (
	// A marker gives the number and the file of the next line. Its flags are 1
	// for entering a file, 2 for returning to one, and 3 for a system header.
	markerPattern  = `^# (\d+) (".*")((?: \d)*)$`
	includePattern = `^\s*#\s*include(?:_next)?\s*(["<])([^">]+)`
)

// follow reads the preprocessor's output.
func (in *inliner) follow(output io.Reader) error {
	marker, obeyed := regexp.MustCompile(markerPattern), regexp.MustCompile(includePattern)
	stack := []*visit{in.root}
	lines := bufio.NewScanner(output)
	lines.Buffer(nil, 1<<30)
	for lines.Scan() {
		current := stack[len(stack)-1]
		var match []string
		if bytes.HasPrefix(lines.Bytes(), []byte("#")) {
			match = marker.FindStringSubmatch(lines.Text())
		}
		if match == nil {
			if named := obeyed.FindStringSubmatch(lines.Text()); named != nil {
				isSelf := text.IsSameFile(text.Within(filepath.Dir(current.path), named[2]), in.root.path)
				current.pending = &include{name: named[2], isQuoted: named[1] == `"`, isSelf: isSelf}
				// Of a line that is read twice, the first time tells whether it puts a header in place.
				current.includes[current.line] = cmp.Or(current.includes[current.line], current.pending)
			}
			current.yields = current.yields || len(bytes.TrimSpace(lines.Bytes())) > 0
			current.line++
			continue
		}

		flags := match[3]
		switch {
		case strings.Contains(flags, "1"):
			path, _ := strconv.Unquote(match[2])
			stack = append(stack, in.enter(current, path, strings.Contains(flags, "3")))
		case strings.Contains(flags, "2") && len(stack) > 1:
			stack = stack[:len(stack)-1]
		}
		stack[len(stack)-1].line, _ = strconv.Atoi(match[1])
	}
	return lines.Err()
}

// enter begins the visit to a header, and decides whether that is the user's own.
func (in *inliner) enter(from *visit, path string, isSystem bool) *visit {
	header := &visit{path: path, line: 1, includes: map[int]*include{}}
	by := from.pending
	if from.pending = nil; by == nil { // no #include asked for it: the compiler reads some headers by itself
		return header
	}
	if by.isSelf {
		in.isReread = true
		again := *in.root // the copy shares the map of includes
		return &again
	}
	by.entered = header
	isIn := func(dir string) bool { return text.IsSameFile(text.Within(dir, by.name), path) }
	if i := slices.IndexFunc(in.dirs, isIn); by.isQuoted && isIn(filepath.Dir(from.path)) {
		header.dir = from.dir
	} else if i >= 0 {
		header.dir, _ = filepath.Abs(in.dirs[i])
	}

	// People on a Mac supply this one themselves, but every home judge has it.
	isUsual := by.name == "bits/stdc++.h"
	header.isOwn = from.isOwn && !isUsual && (!isSystem || by.isQuoted && header.dir != "")
	if header.isOwn {
		header.isRepeat = in.hasRead(path)
		in.own = append(in.own, path)
	} else if header.dir != "" {
		absolute, _ := filepath.Abs(text.Within(header.dir, by.name))
		if !text.IsSameFile(absolute, path) { // it lies beside a header in a subfolder
			absolute, _ = filepath.Abs(path)
		}
		content, _ := text.ReadFile(path)
		in.installed = append(in.installed, source.Header{File: source.File{Name: absolute, Text: content}, Dir: header.dir})
		if from.isOwn && !isUsual {
			in.Note("<%s> is from your folder %s and is not put in place, so the home judge must have it; "+
				"to have a library of your own put in place, include it in quotes or name its folder with -I",
				by.name, header.dir)
		}
	}
	return header
}

const (
	comment = `/\*.*?\*/|//(?:\\\r?\n|[^\n])*`
	// A directive goes on through comments and escaped newlines. Its group is all
	// that follows the header's name, where the compiler ignores anything.
	directivePattern  = `(?s)#(?:[ \t]|` + comment + `)*(?:` + headerNamed + `|pragma[ \t]+once\b)(` + restOfLine + `)\n?`
	headerNamed       = `include(?:\s|\\|` + comment + `)*(?:"[^"]*"|<[^>]*>)?`
	pragmaOncePattern = `(?m)^\s*#\s*pragma\s+once\b`
	restOfLine        = `(?:` + comment + `|\\\r?\n|[^\n])*`
)

// write prints a file, with the user's headers in place. An #include of such a header is
// replaced by its text, or is dropped if that is in place already. An #include of the solution
// names it as __FILE__, since the home judge stores it under a name of its own.
func (in *inliner) write(r *visit, content []byte) error {
	directive, comments := regexp.MustCompile(directivePattern), regexp.MustCompile(`(?s)`+comment)
	pragmaOnce := regexp.MustCompile(pragmaOncePattern)
	for line := 1; len(content) > 0; {
		// Either one line is copied, or a directive that begins in it is replaced.
		end := len(content)
		if newline := bytes.IndexByte(content, '\n'); newline >= 0 {
			end = newline + 1
		}
		by := r.includes[line]
		var isOwn, isInPlace bool
		if by != nil && by.entered != nil {
			isOwn, isInPlace = by.entered.isOwn, by.entered.isRepeat && !by.entered.yields
		} else if by != nil {
			isInPlace = in.isOwn(r, by.name)
		}
		isSelf := by != nil && by.isSelf
		isPragma := r != in.root && pragmaOnce.Match(content[:end])
		var at []int
		if isInPlace || isOwn || isSelf || isPragma {
			at = directive.FindSubmatchIndex(content)
		}
		if at == nil {
			in.out.Write(content[:end])
		} else {
			end = at[1]
			kept := slices.Concat(content[:at[0]], bytes.Join(comments.FindAll(content[at[2]:at[3]], -1), nil))
			if len(bytes.TrimSpace(kept)) > 0 {
				fmt.Fprintf(&in.out, "%s\n", kept)
			}
		}
		if isSelf {
			in.out.WriteString("#include __FILE__\n")
		} else if isOwn && !isInPlace {
			if err := in.writeHeader(by); err != nil {
				return err
			}
		}
		line += bytes.Count(content[:end], []byte("\n"))
		content = content[end:]
	}
	return nil
}

// writeHeader prints the header that an #include has entered.
func (in *inliner) writeHeader(by *include) error {
	header, err := text.ReadFile(by.entered.path)
	fmt.Fprintf(&in.out, "// From %s.\n", text.Safe(by.name))
	if !bytes.HasSuffix(header, []byte("\n")) {
		header = append(header, '\n')
	}
	// Its #pragma once is dropped. In a text that is read twice, a guard must take its place.
	if in.isReread && regexp.MustCompile(pragmaOncePattern).Match(header) {
		fmt.Fprintf(&in.out, "#ifndef PASTED_%d\n#define PASTED_%[1]d\n", slices.Index(in.own, by.entered.path))
		defer in.out.WriteString("#endif\n")
	}
	return cmp.Or(err, in.write(by.entered, header))
}

// isOwn reports whether a name in an #include means one of the user's headers.
func (in *inliner) isOwn(includer *visit, name string) bool {
	endsInName := func(path string) bool { return strings.HasSuffix("/"+filepath.ToSlash(path), "/"+name) }
	return in.hasRead(filepath.Join(filepath.Dir(includer.path), name)) || slices.ContainsFunc(in.own, endsInName)
}

func (in *inliner) hasRead(path string) bool {
	return slices.ContainsFunc(in.own, func(own string) bool { return text.IsSameFile(own, path) })
}

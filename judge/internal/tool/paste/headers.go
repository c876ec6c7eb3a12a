package paste

import (
	"bufio"
	"bytes"
	"context"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"judgekit/judge/internal/base/text"
	"judgekit/judge/internal/lang/compile"
	"judgekit/judge/internal/lang/source"
)

// mayIncludeOwnHeader tells from the text alone whether a source may include a
// header of the user's. That spares a one-file solution the preprocessor.
func mayIncludeOwnHeader(s source.Submission) bool {
	flags, _ := compile.Flags(s.Language) // the build reports bad ones
	return slices.ContainsFunc(source.Includes(s.Name, s.Text, compile.SearchDirs(flags)), text.IsFile)
}

// A reading is one pass of the preprocessor through a file.
type reading struct {
	path     string
	isOwn    bool
	isRepeat bool             // the file has been read before
	yields   bool             // anything came of it, which a guard prevents
	line     int              // the next one
	pending  int              // the line of the #include just seen; 0 if none
	obeyed   map[int]string   // the name in each #include that was not in a false #if
	includes map[int]*reading // those that led to a reading, by line
}

func newReading(path string, isOwn bool) *reading {
	return &reading{path: path, isOwn: isOwn, line: 1, obeyed: map[int]string{}, includes: map[int]*reading{}}
}

// inlineHeaders puts the user's own headers in place of the lines that include
// them. The compiler tells which those are, so no #if is evaluated here.
func inlineHeaders(ctx context.Context, w *compile.Workspace, s source.Submission) ([]byte, error) {
	path, err := filepath.Abs(s.Name)
	if err != nil {
		return nil, err
	}
	in := &inliner{root: newReading(path, true)}
	if err := w.Preprocess(ctx, s, in.follow); err != nil {
		return nil, err
	}
	if err := in.write(in.root, s.Text); err != nil {
		return nil, err
	}
	return in.out.Bytes(), nil
}

type inliner struct {
	root *reading
	own  []string // the paths of the user's headers
	out  bytes.Buffer
}

const (
	// A marker gives the number and the file of the next line. Its flags are 1
	// for entering a file, 2 for returning to one, and 3 for a system header.
	markerPattern  = `^# (\d+) (".*")((?: \d)*)$`
	includePattern = `^\s*#\s*include\s*["<]([^">]+)`
)

// follow reads the preprocessor's output.
func (in *inliner) follow(output io.Reader) error {
	marker, include := regexp.MustCompile(markerPattern), regexp.MustCompile(includePattern)
	stack := []*reading{in.root}
	lines := bufio.NewScanner(output)
	lines.Buffer(nil, 1<<30)
	for lines.Scan() {
		current := stack[len(stack)-1]
		var match []string
		if bytes.HasPrefix(lines.Bytes(), []byte("#")) {
			match = marker.FindStringSubmatch(lines.Text())
		}
		if match == nil {
			if named := include.FindSubmatch(lines.Bytes()); named != nil && current.isOwn {
				current.pending = current.line
				current.obeyed[current.line] = string(named[1])
			}
			current.yields = current.yields || len(bytes.TrimSpace(lines.Bytes())) > 0
			current.line++
			continue
		}

		flags := match[3]
		switch {
		case strings.Contains(flags, "1"):
			path, _ := strconv.Unquote(match[2])
			// People on a Mac supply this one themselves, but every home judge has it.
			isUsual := strings.HasSuffix(filepath.ToSlash(path), "bits/stdc++.h")
			isSystem := strings.Contains(flags, "3")
			header := newReading(path, current.isOwn && current.pending > 0 && !isSystem && !isUsual)
			if header.isOwn {
				header.isRepeat = in.hasRead(path)
				in.own = append(in.own, path)
			}
			current.includes[current.pending] = header
			current.pending = 0
			stack = append(stack, header)
		case strings.Contains(flags, "2") && len(stack) > 1:
			stack = stack[:len(stack)-1]
		}
		stack[len(stack)-1].line, _ = strconv.Atoi(match[1])
	}
	return lines.Err()
}

func (in *inliner) write(r *reading, content []byte) error {
	pragmaOnce := regexp.MustCompile(`^\s*#\s*pragma\s+once\b`)
	for i, line := range bytes.SplitAfter(content, []byte("\n")) {
		name, obeyed := r.obeyed[i+1]
		header := r.includes[i+1]
		switch {
		case header != nil && header.isRepeat && !header.yields:
		case header != nil && header.isOwn:
			content, err := text.ReadFile(header.path)
			if err != nil {
				return err
			}
			fmt.Fprintf(&in.out, "// From %s.\n", text.Safe(name))
			if !bytes.HasSuffix(content, []byte("\n")) {
				content = append(content, '\n')
			}
			if err := in.write(header, content); err != nil {
				return err
			}
		case obeyed && header == nil && in.isOwn(r, name): // it is in place already
		case r != in.root && pragmaOnce.Match(line):
		default:
			in.out.Write(line)
		}
	}
	return nil
}

// isOwn reports whether a name in an #include means one of the user's headers.
func (in *inliner) isOwn(includer *reading, name string) bool {
	endsInName := func(path string) bool { return strings.HasSuffix("/"+filepath.ToSlash(path), "/"+name) }
	return in.hasRead(filepath.Join(filepath.Dir(includer.path), name)) || slices.ContainsFunc(in.own, endsInName)
}

func (in *inliner) hasRead(path string) bool {
	wanted, _ := os.Stat(path)
	return slices.ContainsFunc(in.own, func(own string) bool {
		info, _ := os.Stat(own)
		return os.SameFile(info, wanted)
	})
}

package compile

import (
	"bufio"
	"context"
	"io"
	"regexp"
	"slices"
	"strings"

	"judgekit/judge/internal/lang/source"
)

// Preprocess runs only the preprocessor on a C or C++ submission, and hands read its
// output. That shows each #include and #define that was obeyed. The user's search paths
// apply, so that their headers are found. Their macros do not, since the home judge has
// none of them. The output names the source by its absolute path.
func (w *Workspace) Preprocess(ctx context.Context, s source.Submission, options Options, read func(io.Reader) error) error {
	j, err := w.newJob(s, options)
	if err != nil {
		return err
	}
	j = j.withoutFlags(textFlags...).withoutFiles() // another source would be preprocessed too
	return j.preprocess(ctx, read, "-dI", "-dD")
}

// preprocess runs the preprocessor with the flags of the job's build, and some more. Warnings
// are off: under -Werror, Clang would refuse "-x none" and the linker's flags as unused.
func (j job) preprocess(ctx context.Context, read func(io.Reader) error, more ...string) error {
	quietly := []string{"-w", "-E"} // in this order: Clang 23 overlooks a -w right after -E
	_, err := j.invoke(ctx, slices.Concat(j.cFlags(), quietly, more, j.cSources(), j.flags, j.installedFlags), read)
	return err
}

// ownCode returns what the preprocessor leaves of the source and of the user's headers.
func (j job) ownCode(ctx context.Context) (string, error) {
	// A marker names the file of the lines that follow. The flag 3 means a system header.
	systemMarker := regexp.MustCompile(` 3( 4)?$`)
	var code strings.Builder
	err := j.preprocess(ctx, func(output io.Reader) error {
		lines := bufio.NewScanner(output)
		lines.Buffer(nil, 1<<30)
		for isOwn := true; lines.Scan(); {
			if line := lines.Text(); strings.HasPrefix(line, "# ") {
				isOwn = !systemMarker.MatchString(line)
			} else if isOwn {
				code.WriteString(line + "\n")
			}
		}
		return lines.Err()
	})
	return code.String(), err
}

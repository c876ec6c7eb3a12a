package compile

import (
	"context"
	"fmt"
	"os"
	"path/filepath"

	"judgekit/judge/internal/base/proc"
	"judgekit/judge/internal/lang/source"
)

// A Workspace is a temporary folder. Programs run from copies in it, so
// nothing that happens to the cache can disturb a run.
type Workspace struct {
	Dir  string // emptied by Clear
	root string
	slow func(source string)
}

// Open makes a workspace. slow is told of a build that keeps the user waiting.
func Open(slow func(source string)) (*Workspace, error) {
	root, err := os.MkdirTemp("", "judge-")
	if err == nil {
		root, err = filepath.Abs(root)
	}
	if err != nil {
		return nil, err
	}
	w := &Workspace{Dir: filepath.Join(root, "work"), root: root, slow: slow}
	if err := os.Mkdir(w.Dir, 0o777); err != nil {
		w.Close()
		return nil, err
	}
	return w, nil
}

// Clear removes the programs built so far, so that many problems take no more
// disk than one.
func (w *Workspace) Clear() {
	os.RemoveAll(w.Dir)
	os.Mkdir(w.Dir, 0o777) // the next build reports a failure
}

// Close removes all that the workspace's programs left: processes and files.
func (w *Workspace) Close() {
	proc.EndOrphans()
	os.RemoveAll(w.root)
}

// Helper builds a checker, interactor, generator or brute force. Its role
// begins any error, and none is a CompileError.
func (w *Workspace) Helper(ctx context.Context, role string, s source.Submission, memory int64) (Program, error) {
	program, err := w.Build(ctx, s, Options{Memory: memory})
	if err != nil {
		return Program{}, Unusable(role, s.Name, err)
	}
	return program, nil
}

// Unusable returns the error for a helper that cannot be read or built. It
// hides the cause's type, so that the solution is not blamed.
func Unusable(role, file string, cause error) error {
	return fmt.Errorf("the %s %s cannot be used:\n%v", role, file, cause)
}

package grade

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"judgekit/judge/internal/base/proc"
	"judgekit/judge/internal/lang/compile"
	"judgekit/judge/internal/lang/source"
	"judgekit/judge/internal/problem"
)

// A referee is a built checker or interactor.
type referee struct {
	role, file string
	command    proc.Command
	convention convention
	scratch    string
}

// A convention is a way to call a referee and to understand its end.
type convention interface {
	// args returns the arguments for one case. A referee that checks reads the
	// solution's output from output, or from stdin; one that interacts may write it.
	args(h hearing) []string
	// verdict returns Error for the referee's own failure.
	verdict(h hearing, run proc.Result) (v Verdict, message string)
}

// A hearing is one call of a referee: the paths that it may be given.
type hearing struct {
	input, output, answer string
	hasAnswer             bool   // if not, answer is an empty file
	feedback              string // a folder of its own
	interactive           bool
}

func buildReferee(
	ctx context.Context, w *compile.Workspace, role string, r problem.Referee, limits proc.Limits,
) (referee, error) {
	submission, err := source.Helper(r.File, source.Options{})
	if err != nil {
		return referee{}, compile.Unusable(role, r.File, err)
	}
	submission.More = r.More
	program, err := w.Helper(ctx, role, submission, limits.Memory)
	built := referee{role: role, file: r.File, convention: testlib{}, scratch: w.Dir}
	built.command = proc.Command{Args: program.Command.Args, Env: program.Command.Env, Limits: limits, Lax: true}
	if r.Kattis {
		built.convention = kattis{r.Args}
	}
	return built, err
}

func (r referee) String() string { return r.role + " " + r.file }

// open makes the files of a hearing. The caller removes its feedback folder,
// which holds them all.
func (r referee) open(t trial) (hearing, error) {
	dir, err := os.MkdirTemp(r.scratch, "")
	if err != nil {
		return hearing{}, err
	}
	h := hearing{input: t.input.Name(), output: filepath.Join(dir, "output"), feedback: dir}
	h.hasAnswer = t.answer != nil
	if h.hasAnswer {
		h.answer = t.answer.Name()
	} else {
		h.answer = filepath.Join(dir, "answer")
		err = os.WriteFile(h.answer, nil, 0o666)
	}
	return h, cmp.Or(err, os.WriteFile(h.output, nil, 0o666))
}

func (r referee) commandFor(h hearing) proc.Command {
	command := r.command
	command.Args = slices.Concat(command.Args, r.convention.args(h))
	return command
}

// verdict returns an error for the referee's own failure.
func (r referee) verdict(h hearing, run proc.Result) (Verdict, string, error) {
	verdict, message := r.convention.verdict(h, run)
	if verdict != Error && run.Broke == proc.NoLimit {
		return verdict, message, nil
	}
	fault := cmp.Or(run.Fault(), "exit status 0")
	return Error, "", errors.New(strings.TrimSpace(fmt.Sprintf("the %s failed: %s\n%s", r, fault, message)))
}

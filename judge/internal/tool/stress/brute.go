package stress

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"

	"judgekit/judge/internal/base/text"
	"judgekit/judge/internal/grade"
	"judgekit/judge/internal/harness"
	"judgekit/judge/internal/lang/compile"
	"judgekit/judge/internal/problem"
)

// A Brute is a built brute force. It takes its input as the solution does, or on stdin.
type Brute struct {
	helper problem.Helper
	grader grade.Grader
}

// NewBrute builds the brute force in file or, if that is "", the problem's own.
// It returns nil if the problem has none.
func NewBrute(ctx context.Context, w *compile.Workspace, p problem.Problem, file string) (*Brute, error) {
	helper, err := findHelper(p, file, "brute")
	if helper.File == "" {
		return nil, err
	}
	helper.Solves = true
	program, err := grade.BuildHelper(ctx, w, p, "brute force", helper)
	if err != nil {
		return nil, err
	}
	grader, err := grade.Plug(w, p, grade.Plan{MayUseStreams: true}, program)
	if err != nil {
		return nil, err
	}
	return &Brute{helper, *grader}, nil
}

// hurried returns the brute force with only as much time as the problem allows.
// That is for inputs that it may never have been meant for.
func (b Brute) hurried() Brute {
	limits := &b.grader.Command.Limits
	*limits = harness.Limits(b.grader.Problem.Time+b.grader.Program.Grace, limits.Memory)
	return b
}

// findHelper returns the helper in the chosen file, or else the one in a folder of the problem, if any.
func findHelper(p problem.Problem, chosen, folder string) (problem.Helper, error) {
	if chosen != "" {
		return problem.Helper{File: chosen}, nil
	}
	return p.HelperIn(folder)
}

// solve writes the answer file of a case.
func (b *Brute) solve(ctx context.Context, c problem.Case) error {
	keep := func(output io.Reader) error { return text.WriteFile(c.Answer, output) }
	r := b.grader.Output(ctx, problem.Case{Input: c.Input}, keep)

	// A program that looks for its input in a file of the user's has no answer, whatever it prints.
	// After a failed freopen, it often prints 0. But a right one leaves stdin unread too if it reads
	// an inputFile or /dev/stdin. Such a program has failed only if it also prints nothing.
	if r.Verdict == harness.NA && r.Unread {
		use, isSilent := b.grader.FileUse(), len(r.Output) == 0
		if use.Opened != nil && (isSilent || !use.MayReadUnseen) {
			r.Verdict = harness.WA
			r.Message = "it left its input unread"
			if isSilent {
				r.Message += " and printed nothing"
			}
			r.Message += "\n" + b.grader.FilesCause(use.Opened)
		}
	}
	return grade.HelperFailure("brute force", b.helper, b.grader.Program.Sources, r)
}

// Answer returns the expected output for one input. Its error shows the input,
// which the user may have typed.
func (b *Brute) Answer(ctx context.Context, input problem.Content) (problem.Content, error) {
	c := problem.Case{Input: b.grader.Workspace.NewPath(), Answer: b.grader.Workspace.NewPath()}
	err := problem.Create(c.Input, input)
	if err == nil {
		err = b.solve(ctx, c)
	}
	var failure grade.HelperError
	if errors.As(err, &failure) {
		err = fmt.Errorf("%w\n%s\nno case is stored for this input:\n%s", err, failure.Result.Stderr, failure.Result.Input)
	}
	return problem.File(c.Answer), err
}

// doWithoutBrute lets the checker judge alone if it can, and says what is hunted.
func (h *hunter) doWithoutBrute(ctx context.Context, cases []problem.Case) {
	reason := ""
	if h.grader.Problem.Checker.File != "" {
		reason = h.whyCheckerNeedsAnswers(ctx, cases)
		h.checksAlone = reason == ""
	}
	if h.checksAlone {
		h.Notes.Say("There is no brute force, so the checker judges alone, with an empty answer file.")
		return
	}
	h.Notes.Say("There is no brute force%s, so answers are not checked: hunting only for RE, TLE, MLE and OLE.", reason)
}

// whyCheckerNeedsAnswers returns why the checker cannot judge without a brute force, as a
// part of a sentence, or "" if it can.
//
// It shows the checker some stored expected outputs, as if a solution had printed them,
// with an empty answer file. A checker that rejects one of those needs the answer, and
// would blame right solutions.
func (h *hunter) whyCheckerNeedsAnswers(ctx context.Context, cases []problem.Case) (reason string) {
	const enough = 20
	empty := h.grader.Workspace.NewPath()
	os.WriteFile(empty, nil, 0o666) // a failure shows as the checker's
	tried := 0
	for _, c := range cases {
		if text.FileSize(c.Answer) == 0 || tried == enough {
			continue
		}
		tried++
		printExpected := func(_ context.Context, t *harness.Trial, read func(io.Reader) error) (harness.Result, error) {
			expected, err := t.Open(c.Answer)
			if err == nil {
				err = read(text.Plain(expected))
			}
			return harness.Result{Verdict: harness.NA}, err
		}
		judge := h.grader.Judge
		judge.Runner = harness.RunnerFunc(printExpected)
		if judge.Case(ctx, problem.Case{Input: c.Input, Answer: empty}).Verdict != harness.AC {
			return ", and with an empty answer file the checker does not accept case " + c.Name
		}
	}
	if tried == 0 {
		return ", and no stored case shows that the checker can do without an answer"
	}
	return ""
}

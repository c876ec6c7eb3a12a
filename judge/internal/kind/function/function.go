// Package function judges a bare function, as LeetCode does. It takes the
// function's signature, and gives a harness.Runner that calls it and a
// harness.Decider that compares answers by value.
//
// Start at Function.Run. together.go runs all cases in one process. The values
// themselves, and the driver that is built around the function, are in leetcode.
package function

import (
	"bufio"
	"bytes"
	"cmp"
	"context"
	"fmt"
	"io"
	"os"
	"slices"
	"strings"

	"judgekit/judge/internal/base/compare"
	"judgekit/judge/internal/base/proc"
	"judgekit/judge/internal/base/text"
	"judgekit/judge/internal/harness"
	"judgekit/judge/internal/lang/leetcode"
)

// A Function is both the Runner and the Decider of a bare function. With no
// Signature it is only a Decider, for a whole program that prints a value.
type Function struct {
	Signature *leetcode.Signature
	Rule      leetcode.Rule
	Stored    func() Form // what the problem's cases show, for an input that comes without an answer
}

// A Form is what stored cases show of a problem, and its signature does not.
type Form struct {
	Counted  string // the start of an expected output that is a count with a parameter, if there is one
	HasCycle bool
}

// FormOf looks at some cases.
func FormOf(signature *leetcode.Signature, cases []harness.Case) (form Form) {
	for i, c := range cases {
		if start := startOf(c.Answer); form.Counted == "" && leetcode.IsCounted(start) {
			form.Counted = start
		}
		if i == 0 {
			input, _ := text.ReadFile(c.Input)
			call, _ := signature.Bind(string(input), "")
			form.HasCycle = call.HasCycle
		}
	}
	return form
}

// startOf returns as much of an expected output as shows its form, or "".
func startOf(answer string) string {
	file, _, err := text.Open(answer)
	if err != nil {
		return ""
	}
	defer file.Close()
	start, _ := io.ReadAll(io.LimitReader(text.Decode(file), 100))
	return string(start)
}

func (f Function) String() string {
	if f.Rule.Order != compare.SameOrder {
		return fmt.Sprintf("by value, order %s", f.Rule.Order)
	}
	return "by value"
}

// Run calls the function on the trial's input, and hands read its answer.
func (f Function) Run(ctx context.Context, t *harness.Trial, read func(io.Reader) error) (harness.Result, error) {
	call, err := f.bindTrial(t)
	if err != nil {
		return harness.Result{}, err
	}
	return calling(call)(ctx, t, read)
}

// bindTrial is bind for the case of a trial.
func (f Function) bindTrial(t *harness.Trial) (leetcode.Call, error) {
	input, err := textOf(t.Input)
	if err != nil {
		return leetcode.Call{}, err
	}
	if t.Answer == nil {
		return f.bind(input, "")
	}
	return f.bind(input, t.Answer.Name())
}

// bind fits an input to the signature, in the form that the file of its answer shows.
func (f Function) bind(input, answer string) (leetcode.Call, error) {
	output := startOf(answer)
	if output == "" {
		output = f.Stored().Counted
	}
	return f.Signature.Bind(input, output)
}

// textOf reads a file. It holds that in memory just once, since that adds to the judge's peak.
func textOf(file *harness.File) (string, error) {
	var content strings.Builder
	content.Grow(int(file.Size))
	_, err := io.Copy(&content, file.Content())
	return content.String(), err
}

// calling returns the Runner of one call.
func calling(call leetcode.Call) harness.RunnerFunc {
	return func(ctx context.Context, t *harness.Trial, read func(io.Reader) error) (harness.Result, error) {
		run, answers, err := drive(ctx, t, bytes.NewReader(call.Input))
		if err != nil {
			return harness.Result{}, err
		}
		return nextAnswer(answers, run, read)
	}
}

// drive runs the driver on some calls, and returns its answers, a line for each.
// It writes them to a file, which nothing that the function prints can spoil.
func drive(ctx context.Context, t *harness.Trial, calls io.Reader) (proc.Result, *bufio.Reader, error) {
	stdin, err := t.Create(calls)
	if err != nil {
		return proc.Result{}, nil, err
	}
	answers, err := t.Create(strings.NewReader(""))
	if err != nil {
		return proc.Result{}, nil, err
	}
	t.Command.Stdin, t.Command.OutputFile = stdin.File, answers.Name()
	t.Command.Args = append(slices.Clip(t.Command.Args), answers.Name())
	run, err := proc.Run(ctx, t.Command, nil)
	return run, bufio.NewReader(answers), cmp.Or(err, leetcode.DriverError(run.Status, run.Stderr.Tail))
}

// nextAnswer hands read the driver's next line, if that is an answer.
func nextAnswer(answers *bufio.Reader, run proc.Result, read func(io.Reader) error) (harness.Result, error) {
	line, err := answers.ReadString('\n')
	if err != nil {
		return harness.Ended(run, "the program ended before the function returned"), nil
	}
	if fault, isFault := strings.CutPrefix(line, leetcode.Failure); isFault {
		return harness.Ended(run, strings.TrimSpace(fault)), nil
	}
	return harness.Ended(run, ""), read(strings.NewReader(line))
}

// Decide compares the values of two answers, however they are spelled. The
// Detail of a wrong one is the compare.Remedy under which it would pass.
func (f Function) Decide(ctx context.Context, t *harness.Trial) (harness.Result, error) {
	call, err := f.bindTrial(t) // the type of a class's answer depends on its calls
	if err != nil {
		return harness.Result{}, err
	}
	if _, wouldBindAgain := t.Runner.(Function); wouldBindAgain {
		t.Runner = calling(call)
	}
	expected, err := textOf(t.Answer)
	if err == nil {
		expected, err = call.Expected(expected)
	}
	if err != nil {
		return harness.Result{}, err
	}

	var output strings.Builder
	r, err := t.Run(ctx, func(answer io.Reader) error {
		_, err := io.Copy(&output, answer)
		return err
	})
	if err != nil || r.Verdict.Failed() {
		return r, err
	}
	r.Verdict = harness.WA
	actual, err := call.Canonical(output.String())
	if err != nil {
		r.Message = "the answer is not a value: " + err.Error()
	} else if r.Message = call.Answer.Difference(expected, actual, f.Rule); r.Message != "" {
		r.Detail = compare.Remedy{Order: call.Answer.LooserOrder(expected, actual, f.Rule)}
	} else {
		r.Verdict = harness.AC
	}
	return r, nil
}

// ReadTyped reads an input from a person. It stops at the line that completes
// the arguments, so that the function is called at once.
func (f Function) ReadTyped(stdin *os.File) io.Reader {
	if info, err := stdin.Stat(); err == nil && info.Mode().IsRegular() {
		return stdin
	}
	var typed strings.Builder
	for lines := bufio.NewReader(stdin); ; {
		line, err := lines.ReadString('\n')
		typed.WriteString(line)
		// What is already waiting belongs to the same paste.
		if err != nil || lines.Buffered() == 0 && f.Signature.IsComplete(typed.String(), f.Stored().HasCycle) {
			return strings.NewReader(typed.String())
		}
	}
}

// Package function judges a bare function, as LeetCode does. It takes the
// function's signature, and gives a harness.Runner that calls it and a
// harness.Decider that compares answers by value.
//
// Start at Function.Run. byvalue.go has the Decider, and together.go runs all cases
// in one process. The values themselves, and the driver that is built around the
// function, are in package leetcode.
package function

import (
	"bufio"
	"bytes"
	"cmp"
	"context"
	"io"
	"os"
	"slices"
	"strings"

	"judgekit/judge/internal/base/proc"
	"judgekit/judge/internal/base/text"
	"judgekit/judge/internal/harness"
	"judgekit/judge/internal/lang/leetcode"
)

// A Function is the Runner of a bare function.
//
// The type of an answer depends on the input: a class gives a result for each call
// that the input names. So the Detail of a Function's result is the leetcode.Call,
// from which ByValue takes that type without reading the input again.
type Function struct {
	Signature *leetcode.Signature
	// Stored returns the Form of the problem's stored cases. An input that is typed or
	// generated has no expected output to show its form, so it takes this one.
	Stored func() Form
}

// A Form is what stored cases show of a problem, and its signature does not.
type Form struct {
	Counted  string // the start of an expected output such as "2, nums = [1,2,_]", if there is one
	HasCycle bool   // an input has a position after its list, as in "pos = 1"
}

// FormOf returns the Form of a problem with these cases. The first input shows whether
// there is a cycle, and any one expected output shows a count.
func FormOf(signature *leetcode.Signature, cases []harness.Case) (form Form) {
	if len(cases) > 0 {
		input, _ := text.ReadFile(cases[0].Input)
		call, _ := signature.Bind(string(input), "")
		form.HasCycle = call.HasCycle
	}
	for _, c := range cases {
		if start := text.Start(c.Answer, proc.ExcerptSize); signature.IsCounted(start) {
			form.Counted = start
			break
		}
	}
	return form
}

// Run calls the function on the trial's input, and hands read its answer.
func (f Function) Run(ctx context.Context, t *harness.Trial, read func(io.Reader) error) (harness.Result, error) {
	call, err := f.bindTrial(t)
	if err != nil {
		return harness.Result{}, err
	}
	run, answers, err := drive(ctx, t, bytes.NewReader(call.Input))
	if err != nil {
		return harness.Result{}, err
	}
	return nextAnswer(call, answers, run, read)
}

// bindTrial is bind for the case of a trial.
func (f Function) bindTrial(t *harness.Trial) (leetcode.Call, error) {
	input, err := textOf(t.Input)
	if err != nil {
		return leetcode.Call{}, err
	}
	return f.bind(input, string(t.Answer.Start()))
}

// bind fits an input to the signature. The start of the expected output shows which
// form the answer has. Where there is none, the stored cases show that.
func (f Function) bind(input, expected string) (leetcode.Call, error) {
	if expected == "" {
		expected = f.Stored().Counted
	}
	return f.Signature.Bind(input, expected)
}

// textOf reads a whole file. It makes no second copy of the text, since the judge's
// own peak memory hides a smaller solution's.
func textOf(file *harness.File) (string, error) {
	var content strings.Builder
	content.Grow(int(file.Size))
	_, err := io.Copy(&content, file.Content())
	return content.String(), err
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
	t.Command.Stdout = nil // what the function prints is debug output
	t.Command.Args = append(slices.Clip(t.Command.Args), answers.Name())
	run, err := proc.Run(ctx, t.Command, nil)
	return run, bufio.NewReader(answers), cmp.Or(err, leetcode.DriverError(run.Status, run.Stderr.Tail))
}

// nextAnswer hands read the driver's next line, which answers this call. If the line
// is missing, or is the driver's complaint about the answer, the result is a failure.
func nextAnswer(
	call leetcode.Call, answers *bufio.Reader, run proc.Result, read func(io.Reader) error,
) (harness.Result, error) {
	var failure string
	var err error
	if line, cutOff := answers.ReadString('\n'); cutOff != nil {
		failure = "the program ended before the function returned"
	} else if complaint, found := strings.CutPrefix(line, leetcode.Failure); found {
		failure = strings.TrimSpace(complaint)
	} else {
		err = read(strings.NewReader(line))
	}
	r := harness.Ended(run, failure)
	call.Input = nil // it may be large, and many results may be waiting
	r.Detail = call
	return r, err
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

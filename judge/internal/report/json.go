package report

import (
	"cmp"
	"encoding/json"
	"io"
	"os"
	"slices"
	"time"

	"judgekit/judge/internal/base/proc"
	"judgekit/judge/internal/grade"
	"judgekit/judge/internal/harness"
)

// Scripts rely on these keys: add to them, but never rename or remove one.

type header struct {
	Version int    `json:"version"`
	OK      bool   `json:"ok"`
	Message string `json:"message,omitempty"`
}

type problemJSON struct {
	Name        string          `json:"name"`
	Solution    string          `json:"solution"`
	TimeLimitMs float64         `json:"timeLimitMs"`
	Verdict     harness.Verdict `json:"verdict"`
	Message     string          `json:"message"`
	Warnings    []string        `json:"warnings,omitempty"`
	Cases       []caseJSON      `json:"cases"`
}

type caseJSON struct {
	Name    string          `json:"name"`
	Verdict harness.Verdict `json:"verdict"`
	*usageJSON
	Message string `json:"message"`
	Hint    string `json:"hint,omitempty"`
	Line    string `json:"line,omitempty"`
}

type usageJSON struct {
	CPUMs       float64 `json:"cpuMs"`
	WallMs      float64 `json:"wallMs"`
	MemoryKB    *int64  `json:"memoryKB"`
	MemoryExact bool    `json:"memoryExact"`
}

func newUsageJSON(used proc.Usage) *usageJSON {
	u := &usageJSON{CPUMs: milliseconds(used.CPU), WallMs: milliseconds(used.Wall), MemoryExact: used.MemoryExact}
	if kilobytes := used.Memory >> 10; kilobytes > 0 {
		u.MemoryKB = &kilobytes
	}
	return u
}

// TestJSON writes the outcomes, and any error that came before them.
func TestJSON(out io.Writer, outcomes []grade.Outcome, err error) error {
	document := struct {
		header
		Problems []problemJSON `json:"problems"`
	}{newHeader(err), []problemJSON{}}
	for _, o := range outcomes {
		document.OK = document.OK && o.Verdict == harness.AC
		document.Problems = append(document.Problems, newProblemJSON(o))
	}
	return json.NewEncoder(out).Encode(document)
}

func newProblemJSON(o grade.Outcome) problemJSON {
	p := problemJSON{
		Name:        o.Problem.Name(),
		Solution:    o.Solution,
		TimeLimitMs: milliseconds(o.Problem.Time),
		Verdict:     o.Verdict,
		Message:     newHeader(o.Err).Message,
		Warnings:    slices.Concat(o.Problem.Warnings, o.Hints, o.Notes),
		Cases:       []caseJSON{},
	}
	if o.Grader != nil {
		p.TimeLimitMs = milliseconds(o.Grader.Command.Limits.CPU)
	}
	for _, r := range o.Results {
		p.Cases = append(p.Cases, caseJSON{
			Name:      r.Case.Name,
			Verdict:   r.Verdict,
			usageJSON: newUsageJSON(r.Run.Usage),
			Message:   r.Message,
			Hint:      r.Hint,
			Line:      innermostLine(r),
		})
	}
	return p
}

func innermostLine(r grade.Result) string {
	if len(r.Lines) == 0 {
		return ""
	}
	return r.Lines[0].String()
}

type findJSON struct {
	Verdict        harness.Verdict `json:"verdict"`
	Input          string          `json:"input"`
	Expected       string          `json:"expected"`
	Output         string          `json:"output"`
	Saved          string          `json:"saved"`
	Hint           string          `json:"hint,omitempty"`
	Line           string          `json:"line,omitempty"`
	ShrinkTimedOut bool            `json:"shrinkTimedOut,omitempty"`
}

// HuntJSON writes the end of a hunt.
func HuntJSON(out io.Writer, h Hunt) error {
	document := struct {
		header
		Seed int64 `json:"seed"`
		Runs int   `json:"runs"`
		*usageJSON
		*findJSON
	}{header: newHeader(h.Err), Seed: h.Seed, Runs: h.Runs}
	document.OK = h.Verdict == harness.AC
	if document.OK {
		document.usageJSON = newUsageJSON(h.Most)
	} else {
		// After an error there may be no find, and a find may have no answer.
		find := h.Find
		input, _ := os.ReadFile(find.Result.Case.Input)
		expected, _ := os.ReadFile(find.Result.Case.Answer)
		document.Message = cmp.Or(document.Message, find.Result.Message)
		document.findJSON = &findJSON{
			Verdict:        h.Verdict,
			Input:          string(input),
			Expected:       string(expected),
			Output:         string(find.Result.Output),
			Saved:          find.Saved,
			Hint:           find.Result.Hint,
			Line:           innermostLine(find.Result),
			ShrinkTimedOut: find.TimedOut,
		}
	}
	return json.NewEncoder(out).Encode(document)
}

func newHeader(err error) header {
	if err != nil {
		return header{Version: 1, Message: err.Error()}
	}
	return header{Version: 1, OK: true}
}

func milliseconds(d time.Duration) float64 { return float64(d.Microseconds()) / 1000 }

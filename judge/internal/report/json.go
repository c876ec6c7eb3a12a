package report

import (
	"cmp"
	"encoding/json"
	"io"
	"time"

	"judgekit/judge/internal/grade"
)

// Scripts rely on these keys: add to them, but never rename or remove one.

type header struct {
	Version int    `json:"version"`
	OK      bool   `json:"ok"`
	Message string `json:"message,omitempty"`
}

type problemJSON struct {
	Name        string        `json:"name"`
	Solution    string        `json:"solution"`
	TimeLimitMs float64       `json:"timeLimitMs"`
	Verdict     grade.Verdict `json:"verdict"`
	Message     string        `json:"message"`
	Cases       []caseJSON    `json:"cases"`
}

type caseJSON struct {
	Name        string        `json:"name"`
	Verdict     grade.Verdict `json:"verdict"`
	CPUMs       float64       `json:"cpuMs"`
	WallMs      float64       `json:"wallMs"`
	MemoryKB    *int64        `json:"memoryKB"`
	MemoryExact bool          `json:"memoryExact"`
	Message     string        `json:"message"`
}

// TestJSON writes the outcomes, and any error that came before them.
func TestJSON(out io.Writer, outcomes []grade.Outcome, err error) error {
	document := struct {
		header
		Problems []problemJSON `json:"problems"`
	}{newHeader(err), []problemJSON{}}
	for _, o := range outcomes {
		document.OK = document.OK && o.Verdict == grade.AC
		p := problemJSON{o.Grader.Problem.Name(), o.Grader.Name, milliseconds(o.Grader.TimeLimit()), o.Verdict, o.Message, []caseJSON{}}
		for _, r := range o.Results {
			c := caseJSON{r.Case.Name, r.Verdict, milliseconds(r.Run.CPU), milliseconds(r.Run.Wall), nil, r.Run.MemoryExact, r.Message}
			if kilobytes := r.Run.Memory >> 10; kilobytes > 0 {
				c.MemoryKB = &kilobytes
			}
			p.Cases = append(p.Cases, c)
		}
		document.Problems = append(document.Problems, p)
	}
	return json.NewEncoder(out).Encode(document)
}

type findJSON struct {
	Verdict  grade.Verdict `json:"verdict"`
	Input    string        `json:"input"`
	Expected string        `json:"expected"`
	Output   string        `json:"output"`
	Saved    string        `json:"saved"`
}

// StressJSON writes the end of a hunt.
func StressJSON(out io.Writer, h Stress) error {
	document := struct {
		header
		Seed int64 `json:"seed"`
		Runs int   `json:"runs"`
		*findJSON
	}{newHeader(h.Err), h.Seed, h.Runs, nil}
	if document.OK = h.Verdict() == grade.AC; !document.OK {
		document.findJSON = &findJSON{Verdict: h.Verdict(), Saved: h.Saved}
	}
	if find := h.Find; find != nil {
		document.Message = cmp.Or(document.Message, find.Result.Message)
		document.Input, document.Expected, document.Output = string(find.Input), string(find.Expected), string(find.Result.Output)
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

//go:build unix

package e2e

import (
	"fmt"
	"strings"
	"testing"
)

// Each row runs as many cases at once, which loads the machine and varies the
// order in which the two sides end.
func TestBlameInADialogue(t *testing.T) {
	const asks = `'print=1\n' expect=2`
	for name, c := range map[string]struct {
		interactor, solution, time string
		verdict, message           string
	}{
		"accepted":                     {asks, `expect=1 'print=2\n'`, "10s", "AC", ""},
		"writes on after acceptance":   {asks, `'print=2\n' drain flood=2`, "10s", "AC", ""},
		"interactor fails":             {"exit=3", "drain exit=1", "10s", "ERROR", "exit status 3"},
		"interactor panics":            {"drain nonsense", "", "10s", "ERROR", "panic"},
		"rejected, then crashes":       {asks, `'print=3\n' drain exit=9`, "10s", "WA", `got "3\n"`},
		"wrong and crashes at once":    {asks, `'print=3\n' exit=9`, "10s", "WA", `got "3\n"`},
		"rejected, then spins":         {asks, `'print=3\n' spin`, "10s", "WA", ""},
		"rejected as malformed":        {"exit=2", "flood=9", "10s", "PE", ""},
		"spins":                        {asks, "spin", "50ms", "TLE", "CPU time"},
		"sleeps":                       {asks, "sleep", "50ms", "TLE", "asleep"},
		"both wait":                    {asks, "drain", "100ms", "TLE", "both sides wait"},
		"grows":                        {asks, "touch=80 sleep", "10s", "MLE", ""},
		"floods":                       {"drain", "flood=70", "10s", "OLE", ""},
		"crashes":                      {asks, "expect=1 exit=9", "10s", "RE", `the interactor said: wrong answer got ""`},
		"crashes after acceptance":     {asks, `'print=2\n' drain exit=9`, "10s", "RE", ""},
		"leaves early":                 {asks, "", "10s", "WA", ""},
		"interactor is slow and large": {"touch=80 nap=1500 " + asks, `expect=1 'print=2\n'`, "100ms", "AC", ""},
	} {
		t.Run(name, func(t *testing.T) {
			d := newDesk(t, files{"talk": script(c.interactor)})
			const rounds = 24
			for i := range rounds {
				d.write(files{fmt.Sprint("tests/", i, ".in"): ""})
			}
			args := []string{"--interactor", "talk", "--cmd", "actor " + c.solution, "--time", c.time, "--memory", "64MB", "-j", "12"}
			for _, got := range d.verdict(c.verdict, args...) {
				if got.Verdict != c.verdict || !strings.Contains(got.Message, c.message) {
					t.Fatalf("case %s: got %s, %q", got.Name, got.Verdict, got.Message)
				}
			}
			d.checkNoTemporaryFile()
		})
	}
}

func TestTestlibsArgumentsInADialogue(t *testing.T) {
	d := newDesk(t, files{
		"tests/1.in": "secret\n", "tests/2.in": "secret\n", "tests/2.out": "answer\n",
		"talk":  "#!/bin/sh\nread -r said\necho \"$# $said $(cat \"$1\")\" >\"$2\"\n",
		"check": "#!/bin/sh\ncat \"$2\" \"$3\"\nexit 1\n",
	})
	d.verdict("AC", "--interactor", "talk", "--cmd", "echo hello")
	got := d.verdict("WA", "--interactor", "talk", "--cmd", "echo hello", "--checker", "check")
	if got[0].Message != "2 hello secret" || got[1].Message != "3 hello secret\nanswer" {
		t.Errorf("got %+v", got)
	}
}

func TestKattisPackages(t *testing.T) {
	d := newDesk(t, files{
		"problem.yaml":               "limits:\n  memory: 100\nvalidator_flags: float_tolerance 0.1\n",
		".timelimit":                 "7.5",
		"data/secret/1.in":           "in\n",
		"data/secret/1.ans":          "Yes 1\n",
		"data/invalid_input/bad.in":  "",
		"data/invalid_input/bad.ans": "x",
	})
	d.start("--cmd", "echo YES 1.05").wait(0, "7.5s, 100 MB")

	d.write(files{
		"problem.yaml":            "validation: custom\nvalidator_flags: flag\n",
		"output_validators/v/run": "#!/bin/sh\nread -r status\necho \"$(cat \"$1\" \"$2\") $4\" >\"$3judgemessage.txt\"\nexit $status\n",
	})
	for status, verdict := range map[string]string{"42": "AC", "43": "WA", "0": "ERROR"} {
		if got := d.verdict(verdict, "--cmd", "echo "+status)[0]; !strings.HasSuffix(got.Message, "in\nYes 1 flag") {
			t.Errorf("the message is %q", got.Message)
		}
	}

	d.write(files{"problem.yaml": "validation: custom interactive", "data/secret/1.ans": ""})
	d.verdict("AC", "--cmd", "echo 42")
	d.verdict("ERROR", "--cmd", "true")
}

func TestAValidatorOfSeveralSources(t *testing.T) {
	d := newDesk(t, files{
		"problem.yaml":                  "problem_format_version: 2025-09",
		"data/sample/1.in":              "",
		"data/sample/1.ans":             "",
		"output_validator/v/status.h":   "int status(void);",
		"output_validator/v/a.c":        "int status(void) { return 43; }",
		"output_validator/v/validate.c": "#include \"status.h\"\nint main() { return status(); }",
	})
	d.need("gcc")
	d.verdict("WA", "--cmd", "true")
}

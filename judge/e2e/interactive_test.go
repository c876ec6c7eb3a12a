//go:build unix

package e2e

import (
	"regexp"
	"strings"
	"testing"
)

func TestTestlibsArgumentsInADialogue(t *testing.T) {
	d := newDesk(t, files{
		"tests/1.in": "secret\n", "tests/2.in": "secret\n", "tests/2.out": "answer\n",
		"talk":  "#!/bin/sh\nread -r said\necho \"$# $said $(cat \"$1\")\" >\"$2\"\n",
		"check": "#!/bin/sh\ncat \"$2\" \"$3\"\nexit 1\n",
	})
	d.start("--interactor", "talk", "--cmd", "echo hello", "--case", "1", "--checker", "").wait(0, "solution:   hello").lacks("warning")
	d.write(files{"ask": script(`'print=1\n' expect=2`)})
	d.start("--interactor", "ask", "--cmd", "actor expect=1 exit=9").wait(1, "RE", `the interactor said: wrong answer got ""`)
	got := d.verdict("WA", "--interactor", "talk", "--cmd", "echo hello", "--checker", "check")
	if got[0].Message != "2 hello secret" || got[1].Message != "3 hello secret\nanswer" {
		t.Errorf("got %+v", got)
	}
}

func TestAnOutputThatNoCheckerJudges(t *testing.T) {
	d := newDesk(t, files{
		"problem.json": `{"interactor": "talk"}`, "talk": "#!/bin/sh\ncat >\"$2\"\n", "tests/1.in": "", "tests/1.out": "\ufeff4 2\r\n",
	})
	d.verdict("AC", "--cmd", `printf '4\n2'`)
	d.start("--cmd", "echo 4 3").wait(2, `expected "2", got "3"`, "--checker FILE", "--checker ''")
	d.verdict("AC", "--cmd", "echo 4 3", "--checker", "")

	d.write(files{"checker/main.go": "package main\nimport \"os\"\nfunc main() { os.Exit(1) }"})
	d.verdict("WA", "--cmd", "echo 4 3", "--compare", "tokens")
	d.verdict("WA", "--cmd", "echo 4 3")
}

func TestAnOutputWithNeitherACheckerNorAnAnswer(t *testing.T) {
	d := newDesk(t, files{"problem.json": `{"interactor": "talk"}`, "talk": "#!/bin/sh\ncat >\"$2\"\n", "tests/1.in": "", "main.go": goPrinting("0")})
	d.verdict("AC", "--cmd", "true") // its OUTPUT is empty
	d.start("paste").wait(2).lacks("Ready")
	report := d.start().wait(2, "the case has no answer", "test . --checker FILE --remember", "test . --checker '' --remember").stdout.String()
	d.program = "sh"
	d.start("-c", regexp.MustCompile(`alone, run: (.*)`).FindStringSubmatch(report)[1]).wait(0, "1 of 1")
}

func TestAPackageThatCannotBeDecidedIsAlwaysRefused(t *testing.T) {
	const current = "problem_format_version: 2025-09\n"
	for name, c := range map[string]struct{ yaml, cause, standIn string }{
		"multi-pass":    {current + "type: multi-pass", "multi-pass", ""},
		"answer-only":   {current + "type: submit-answer", "answer-only", ""},
		"no validator":  {"validation: custom\nvalidator_flags: own", "the validator cannot be read", "--checker"},
		"no interactor": {current + "type: interactive", "the validator cannot be read", "--interactor"},
	} {
		t.Run(name, func(t *testing.T) {
			d := newDesk(t, files{"problem.yaml": c.yaml, "data/secret/1.in": "", "data/secret/1.ans": "", "accept": script("")})
			if c.standIn != "" {
				d.verdict("AC", "--cmd", "true", c.standIn, "accept")
			}
			for _, settings := range []string{`{}`, `{"compare": "tokens"}`, `{"checker": "", "interactor": ""}`} {
				d.write(files{"problem.json": settings})
				d.start("--cmd", "true").wait(2, c.cause, c.standIn).lacks("all the same")
			}
			if c.standIn != "--checker" {
				d.start("--cmd", "true", "--checker", "accept").wait(2, c.cause)
			}
		})
	}
}

func TestAPackageGetsTheFormatsDefaultLimits(t *testing.T) {
	d := newDesk(t, files{
		"problem.yaml": "", "data/secret/1.in": "", "data/secret/1.ans": "1", "data/secret/2.in": "", "data/secret/2.ans": strings.Repeat(" ", 5<<20),
		"main.go": goPrinting("1") + "//" + strings.Repeat("x", 128<<10),
	})
	if got := d.verdict("OLE", "--cmd", "actor flood=9"); got[0].Message != "printed over 8 MB" || got[1].Verdict != "WA" {
		t.Errorf("got %+v", got)
	}
	d.refusesPaste("", "over the sourceLimit of 128 KB")
	d.write(files{"problem.yaml": "validation: custom interactive", "output_validators/run": script("drain exit=42")})
	d.verdict("AC", "--cmd", "actor flood=9", "--case", "1")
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
	d.write(files{"output_validator/v/build": ""})
	d.start("--cmd", "true").wait(1, "warning: output_validator/v/build: the judge does not run a build script")
	d.write(files{"output_validator/v/status.h": "#include \"generated.h\""})
	d.start("--cmd", "true").wait(2, "does not run a build script", "generated.h")
}

func TestAPackagesLimitsAndRefusals(t *testing.T) {
	d := newDesk(t, files{
		"problem.yaml":     "problem_format_version: 2025-09\nlimits: {output: 1.5}",
		"data/sample/1.in": "", "data/sample/1.ans": strings.Repeat(" ", 1<<20),
		"data/secret/2.in": "", "data/secret/2.ans": "", "data/secret/2.yaml": "args: [a]",
	})
	d.start("--cmd", "true").wait(2, "2.yaml", "args")
	d.start("--cmd", "true", "--case", "1").wait(0, "2s is a guess")
	d.start("--cmd", "actor flood=2", "--case", "1", "--time", "9s").wait(1, "OLE", "printed over 1.5 MB").lacks("guess")
	d.write(files{"problem.json": "{}"})
	d.start("--cmd", "true").wait(0, "warning: data/secret/2.yaml")
}

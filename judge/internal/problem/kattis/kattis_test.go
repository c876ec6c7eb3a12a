package kattis

import (
	"cmp"
	"fmt"
	"path/filepath"
	"strings"
	"testing"

	"judgekit/judge/internal/lang"
	"judgekit/scripts/testkit"
)

type files = testkit.Files

const yaml, current, draft = "problem.yaml", "problem_format_version: 2025-09\n", "problem_format_version: 2023-07-draft\n"

// describe reads a package of these files, and sums it up.
func describe(t *testing.T, contents files) string {
	contents["data/secret/1.in"] = ""
	p := Read(testkit.Folder(t, contents))
	if refusal := cmp.Or(p.OtherKind, p.NoValidator); refusal != nil {
		return "obstacle: " + refusal.Error()
	}
	if len(p.Obstacles) > 0 {
		return "obstacle: " + p.Obstacles[0]
	}
	summary := fmt.Sprintf("%v %dMB %v", p.Time, p.Memory>>20, p.Rule)
	if p.Validator != nil {
		summary += fmt.Sprintf(" %s %q interactive=%v", filepath.Base(p.Validator[0]), p.Args, p.Interactive)
	}
	return summary
}

func TestRead(t *testing.T) {
	for _, c := range []struct {
		files files
		want  string
	}{
		{files{yaml: "name: Bob's # problem\nabout: |\n  limits: 5\n"}, "0s 2048MB tokens, any letter case"},
		{files{yaml: "\ufeff---\r\nlimits:\r\n    code: 1\r\n\r\n    memory: '512' # MiB\r\n"}, "0s 512MB"},
		{files{yaml: "name: a\rlimits:\r  memory: 100\r"}, "0s 100MB"},
		{files{yaml: current + "limits: {time_limit: 1.5,\n  time_multipliers: {a: 1, b: 2}, memory: 64}"}, "1.5s 64MB"},
		{files{yaml: `{"limits": {"memory": 64}, "name": "a, b"}`, ".timelimit": "2.5\n"}, "2.5s 64MB"},
		{files{yaml: "", "domjudge-problem.ini": "; timelimit = 9\ntimelimit = '3' ; seconds\n"}, "3s"},
		{files{yaml: "validator_flags: case_sensitive space_change_sensitive"}, "MB spaces"},
		{files{yaml: "validator_flags: >\n  float_tolerance\n  1e-4"}, "tolerance 0.0001, any"},
		{files{yaml: current, "data/test_group.yaml": "output_validator_args:\n- float_tolerance\n- \"0.5\""}, "tolerance 0.5"},
		{files{yaml: current, "data/secret/test_group.yaml": "output_validator_args: [case_sensitive]"}, "0s 2048MB tokens"},
		{files{yaml: "validation: default", "output_validators/v.py": ""}, "any letter case"},
		{files{yaml: "", "output_validators/v.py": ""}, "v.py [] interactive=false"},
		{files{
			yaml: "validation: custom\nvalidator_flags: a", "data/testdata.yaml": "output_validator_flags: b",
			"output_validators/v/src/z.cc": "int main() {}", "output_validators/v/src/a.cc": "",
		}, `z.cc ["a" "b"] interactive=false`},
		{files{yaml: "validation: custom", "output_validator/v.py": ""}, "v.py [] interactive=false"},
		{files{yaml: current + "type: [pass-fail, interactive]", "output_validator/v.py": ""}, "v.py [] interactive=true"},
		{files{yaml: draft, "output_validators/v/v.py": "", "data/testdata.yaml": "output_validator_args: a b"}, `v.py ["a" "b"]`},
		{files{yaml: "problem_format_version: 2023-07", "data/secret/testdata.yaml": "output_validator_flags: case_sensitive"}, "0s 2048MB tokens"},
		{files{yaml: draft, "output_validators/.gitkeep": "", "data/testdata.yaml": "output_validator_args: [float_tolerance, 0.5]"}, "tolerance 0.5"},

		{files{yaml: draft, "data/secret/g/testdata.yaml": "output_validator_flags: a"}, "obstacle: *a group or a case"},
		{files{yaml: current, "output_validator/build": "", "output_validator/run": ""}, "obstacle: *a build script"},
		{files{yaml: current + "constants: {e: 1}", "data/test_group.yaml": "output_validator_args: ['{{e}}']"}, "obstacle: *constants"},
		{files{yaml: "validation: custom"}, "obstacle: *the validator cannot be read"},
		{files{yaml: "validation: custom", "output_validators/a/a.py": "", "output_validators/b/b.py": ""}, "obstacle: *one validator"},
		{files{yaml: "type: scoring"}, "obstacle: *scored"},
		{files{yaml: current + "type:\n  - multi-pass"}, "obstacle: *multi-pass"},
		{files{yaml: current + "type: submit-answer"}, "obstacle: *answer-only"},
		{files{yaml: "problem_format_version: 2031-01"}, "obstacle: *2031-01"},
		{files{yaml: "limits:\n  memory: lots"}, "obstacle: *memory"},
		{files{yaml: "limits: *shared"}, "obstacle: *cannot understand"},
		{files{yaml: "limits: {memory: 1"}, "obstacle: *brackets"},
		{files{yaml: "validation: default\nvalidation: custom"}, "obstacle: *twice"},
		{files{yaml: "", ".timelimit": "-1"}, "obstacle: *.timelimit"},
		{files{yaml: "validator_flags: float_tolerance"}, "obstacle: *wants a number"},
		{files{yaml: "validator_flags: lenient"}, "obstacle: *lenient"},
		{files{yaml: "", "data/secret/g/testdata.yaml": "output_validator_flags: case_sensitive"}, "obstacle: *a group or a case"},
		{files{yaml: current, "data/secret/1.yaml": "output_validator_args: [a]"}, "obstacle: *a group or a case"},
		{files{yaml: current, "data/sample/1.in": "", "data/secret/test_group.yaml": "output_validator_args: [a]"}, "obstacle: *a group"},
	} {
		got := describe(t, c.files)
		want, isObstacle := strings.CutPrefix(c.want, "obstacle: *")
		if !strings.Contains(got, want) || strings.HasPrefix(got, "obstacle") != isObstacle {
			t.Errorf("%q: got %s, want %s", c.files, got, c.want)
		}
	}
}

func TestOnlyWhatBearsOnAVerdictIsUnsupported(t *testing.T) {
	const constants = current + "constants:\n  N: 5\n"
	cpp := Use{Language: lang.CPP, Source: []byte("int a[1][1] = {{M}};")}
	for _, c := range []struct {
		files files
		use   Use
		want  string
	}{
		{files{yaml: constants, "output_validator/v.py": "", "output_validator/lib/n.h": "{{N}}"}, Use{Validator: true}, "constants, such as {{N}} in"},
		{files{yaml: constants, "output_validator/v.py": "{{N}}"}, cpp, ""},
		{files{yaml: constants, "input_validators/v.py": "{{N}}", "output_validator/v.py": "{{M}}"}, Use{Validator: true}, ""},
		{files{yaml: constants}, Use{Source: []byte("{{N.value}}")}, "in the solution"},
		{files{yaml: "", "include/cpp/a.h": ""}, cpp, "include/"},
		{files{yaml: "", "include/default/a": ""}, cpp, "include/"},
		{files{yaml: "", "include/default/a": ""}, Use{}, ""},
		{files{yaml: "", "include/c/a.h": "", "include/cpp/.gitkeep": ""}, cpp, ""},
		{files{yaml: current, "data/secret/1.files/a": ""}, cpp, ".files/"},
		{files{yaml: current, "data/secret/2.files/a": "", "data/secret/2.yaml": "args: [a]"}, cpp, ""},
		{files{yaml: current, "data/secret/1.yaml": "args: [a]"}, cpp, "args"},
		{files{yaml: draft, "data/testdata.yaml": "args: a"}, cpp, "args"},
		{files{yaml: current, "data/test_group.yaml": "args: [a]", "data/secret/test_group.yaml": "args: []"}, cpp, ""},
	} {
		c.files["data/secret/1.in"] = ""
		dir := testkit.Folder(t, c.files)
		c.use.Inputs = []string{filepath.Join(dir, "data/secret/1.in")}
		if got := strings.Join(Read(dir).Unsupported(c.use), ""); !strings.Contains(got, c.want) || c.want == "" && got != "" {
			t.Errorf("%q: got %q, want %q", c.files, got, c.want)
		}
	}
}

func FuzzWords(f *testing.F) {
	f.Add("a: [1, 'x', {b: \"\\\"\"}]\nb:\n- 2")
	f.Add("{a: b}")
	f.Fuzz(func(t *testing.T, yaml string) {
		words, err := mapping(yaml).words("a")
		for _, word := range words {
			if err == nil && !strings.Contains(yaml, word) {
				t.Errorf("%q is not in the text", word)
			}
		}
	})
}

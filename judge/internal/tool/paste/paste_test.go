//go:build unix

package paste

import (
	"context"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"judgekit/judge/internal/grade"
	"judgekit/judge/internal/harness"
	"judgekit/judge/internal/lang"
	"judgekit/judge/internal/lang/compile"
	"judgekit/judge/internal/lang/source"
	"judgekit/judge/internal/problem"
	"judgekit/judge/internal/report"
	"judgekit/scripts/testkit"
)

func TestMain(m *testing.M) { testkit.Main(m) }

// prepare pastes the solution in dir, whose one case wants 1. It also returns the reports.
func prepare(t *testing.T, dir string) (Result, string) {
	testkit.Write(t, dir, testkit.Files{"tests/1.in": "", "tests/1.out": "1\n"})
	p, err := problem.Load(dir, problem.Values{"time": "10s"})
	testkit.Must(t, err)
	w, err := compile.Open(func(string) {})
	testkit.Must(t, err)
	defer w.Close()
	var shown strings.Builder
	screen := report.NewScreen(&shown, nil)
	newReport := func() *report.Test { return &report.Test{Screen: screen, Warnings: screen} }
	result, err := Prepare(context.Background(), w, Request{Problem: p, Plan: grade.Plan{Jobs: 1}, Report: newReport})
	testkit.Must(t, err)
	return result, shown.String()
}

func TestHeadersArePutInPlace(t *testing.T) {
	testkit.Need(t, "gcc")
	dir := testkit.Folder(t, testkit.Files{
		"lib/base.h": "#pragma once\nenum { BASE = 1 };",
		"lib/ds/a.h": "#ifndef A\n#define A\n#include \"../base.h\"\n#include <stdio.h>\n#endif\n",
		"row.h":      "+ 0\n",
		"debug.h":    "#error never read\n",
		"main.c": `#include <ds/a.h>
#ifdef LOCAL
#include "debug.h"
#endif
#include "base.h"
#include "lib/ds/a.h"
#include "stdio.h"
int main() { printf("%d", BASE
#include "row.h"
#include "row.h"
); }
`})
	const want = `// From ds/a.h.
#ifndef A
#define A
// From ../base.h.
enum { BASE = 1 };
#include <stdio.h>
#endif
#ifdef LOCAL
#include "debug.h"
#endif
#include "stdio.h"
int main() { printf("%d", BASE
// From row.h.
+ 0
// From row.h.
+ 0
); }
`
	t.Setenv("CFLAGS", "-I"+dir+"/lib")
	if got, shown := prepare(t, dir); string(got.Text) != want || got.Verdict != harness.AC {
		t.Errorf("got\n%s\n%s", got.Text, shown)
	}
}

func TestClipExeGetsUTF16WithNoMark(t *testing.T) {
	dir := testkit.Folder(t, testkit.Files{"clip.exe": "#!/bin/sh\nexec /bin/cat >\"$0.got\"\n"})
	t.Setenv("PATH", dir)
	testkit.Must(t, Copy(context.Background(), []byte("p围")))
	if got, _ := os.ReadFile(filepath.Join(dir, "clip.exe.got")); string(got) != "p\x00\xf4\x56" {
		t.Errorf("got %q", got)
	}
}

func TestJavaClassesBesideTheSource(t *testing.T) {
	dir := testkit.Folder(t, testkit.Files{"Second.java": "", "Own.java": "", "Said.java": ""})
	s := source.Submission{Name: filepath.Join(dir, "Main.java"), Language: lang.Java, Text: []byte(`class Own { char c = '"'; Second s; String t = "Said"; }`)}
	j := &job{Result: Result{Verdict: harness.CE}}
	if j.refuseOtherFiles(s); len(j.Faults) != 1 || !strings.Contains(j.Faults[0], "Second.java") {
		t.Errorf("got %q", j.Faults)
	}
}

func TestTheUsersSetUpIsLeftOut(t *testing.T) {
	testkit.Need(t, "gcc")
	const stdio, main = "#include <stdio.h>\n", "int main() { printf(\"%d\", N); }\n"
	const twice = "#include \"twice.h\"\n"
	for name, c := range map[string]struct {
		variable, value, source string
		verdict                 harness.Verdict
		text, note              string
	}{
		"quotes by a variable":        {"C_INCLUDE_PATH", "LIB", twice, "AC", "#define N 1", ""},
		"quotes by -isystem":          {"CFLAGS", "-isystem LIB", twice, "AC", "#define N 1", ""},
		"quotes by an @file":          {"CFLAGS", "@LIB/flags", twice, "AC", "#define N 1", ""},
		"quotes by CC":                {"CC", "gcc -Wp,-idirafter,LIB", twice, "AC", "#define N 1", ""},
		"angle brackets":              {"CFLAGS", "-isystem LIB", "#include <ac/all>\n", "AC", "#include <ac/all>", "include it in quotes or name its folder with -I"},
		"the usual header":            {"CFLAGS", "-ILIB", "#include <bits/stdc++.h>\n", "AC", "#include <bits/stdc++.h>", ""},
		"only that header":            {"CPATH", "LIB", "#include <bits/stdc++.h>\n#if !__has_include(<twice.h>)\n#undef N\n#endif\n", "CE", "", "CPATH"},
		"a macro":                     {"CFLAGS", "-O1 -D LOCAL", "#ifdef LOCAL\n#define N 1\n#endif\n", "CE", "", "needs your other files or -D LOCAL"},
		"a macro in CC":               {"CC", "gcc --define-macro=N=1", "", "CE", "", "-DN=1"},
		"a macro that is asked for":   {"CFLAGS", "-DN=1", "#ifndef N\n#error\n#endif\n", "CE", "", "-DN=1"},
		"a branch for the home judge": {"CFLAGS", "-DLOCAL -ILIB", "#ifdef LOCAL\n" + twice + "#endif\n" + twice, "AC", "#endif\n// From twice.h", ""},
		"a missing header":            {"CFLAGS", "", "#include <absent.h>\n", "CE", "absent.h", ""},
		"another flag":                {"CFLAGS", "-funsigned-char -DX", "#define N ((char)-1 > 0)\n", "AC", "", ""},
		"wrong anyway":                {"CFLAGS", "-DLOCAL", "#define N 2\n", "WA", "", ""},
		"the rest of the line":        {"CFLAGS", "-ILIB", "/* a\n*/ #include \"twice.h\" junk /* b\n c */ // d \\\n e\n" + twice, "AC", "/* b\n c */// d", ""},
	} {
		t.Run(name, func(t *testing.T) {
			lib := testkit.Folder(t, testkit.Files{
				"twice.h": "#pragma once\n#include \"sub/n.h\"\n", "sub/n.h": "#define N 1\n", "bits/stdc++.h": "#define N 1\n",
				"ac/all": "#include \"part\"\n", "ac/part": "#include <sub/n.h>\n",
			})
			testkit.Write(t, lib, testkit.Files{"flags": "--include-directory " + lib})
			t.Setenv(c.variable, strings.ReplaceAll(c.value, "LIB", lib))
			got, shown := prepare(t, testkit.Folder(t, testkit.Files{"main.c": stdio + c.source + main}))
			notes := strings.Join(got.Notes, "\n")
			if got.Verdict != c.verdict || !strings.Contains(string(got.Text), c.text) || !strings.Contains(notes, c.note) || c.note == "" && notes != "" {
				t.Errorf("got %s, with the notes %q, for\n%s\n%s", got.Verdict, notes, got.Text, shown)
			}
		})
	}
}

func TestAMainThatWasPassedOverIsNamedOnce(t *testing.T) {
	for _, printed := range []string{"1", "2"} {
		main := "package main\nimport \"fmt\"\nfunc main() { fmt.Println(" + printed + ") }\n"
		got, shown := prepare(t, testkit.Folder(t, testkit.Files{"main.go": main, "main.cpp": ""}))
		if all := shown + strings.Join(got.Notes, "\n"); strings.Count(all, "main.cpp beside it was not") != 1 {
			t.Errorf("got\n%s", all)
		}
	}
}

//go:build unix

package paste

import (
	"fmt"
	"strings"
	"testing"

	"judgekit/judge/internal/harness"
	"judgekit/scripts/testkit"
)

func TestATextDefinesOnlineJudgeWhereTheHomeJudgeMayNot(t *testing.T) {
	testkit.Need(t, "gcc")
	const (
		definition = "#ifndef ONLINE_JUDGE\n#define ONLINE_JUDGE 1\n#endif\n"
		guard      = "#ifndef ONLINE_JUDGE\n#define N 2\n#else\n#define N ONLINE_JUDGE\n#endif\n"
		header     = "// Mine.\n#include <bits/stdc++.h> /* all\nof it */\n"
		main       = "#include <stdio.h>\nint main() { printf(\"%d\", N); }\n"
		plain      = "#define N 1 // not ONLINE_JUDGE\n"
	)
	// The compiler logs the arguments of each build.
	tools := testkit.Folder(t, testkit.Files{"cc": "#!/bin/sh\necho \"$*\" >>\"$0.log\"\nexec gcc \"$@\"\n", "bits/stdc++.h": ""})
	t.Setenv("CC", tools+"/cc")
	for name, c := range map[string]struct {
		url, flags, top, want string
		verdict               harness.Verdict
	}{
		"no url":              {"", "", guard, definition + guard, "AC"},
		"CSES":                {"https://cses.fi/problemset/task/1", "", guard, definition + guard, "AC"},
		"in a header":         {"", "", "#include \"own.h\"\n", definition + "// From own.h.\n" + guard, "AC"},
		"after stdc++.h":      {"", "-I" + tools, header + guard, header + definition + guard, "AC"},
		"undefined for debug": {"", "-UONLINE_JUDGE", guard, definition + guard, "AC"},
		"in a comment":        {"", "", plain, plain, "AC"},
		"Codeforces":          {"https://codeforces.net/contest/1/problem/A", "", guard, guard, "AC"},
		"AtCoder":             {"https://atcoder.jp/contests/a/tasks/a", "", guard, guard, "AC"},
		"Kattis":              {"https://open.kattis.com/problems/a", "", guard, guard, "WA"},
	} {
		t.Run(name, func(t *testing.T) {
			t.Setenv("CFLAGS", c.flags)
			t.Setenv("JUDGE_CACHE", t.TempDir())
			got, shown := prepare(t, testkit.Folder(t, testkit.Files{
				"main.c": c.top + main, "own.h": guard, "problem.json": fmt.Sprintf(`{"url": %q}`, c.url),
			}))
			defines := strings.Contains(c.want, definition)
			isNoted := strings.Contains(fmt.Sprint(got.TextNotes), "the text defines ONLINE_JUDGE")
			if string(got.Text) != c.want+main || got.Verdict != c.verdict || isNoted != defines {
				t.Errorf("got the note %q for\n%s\n%s", got.TextNotes, got.Text, shown)
			}
			if builds := testkit.Read(t, tools+"/cc.log"); defines {
				last := builds[strings.LastIndex(builds, "-O2"):]
				if !strings.Contains(last, "pasted-text.c") || strings.Contains(last, "-DONLINE_JUDGE") {
					t.Errorf("the text was built with %s", last)
				}
			}
		})
	}
}

func TestAPassShowsTheWarningsThatTheJudgeAsksFor(t *testing.T) {
	testkit.Need(t, "gcc")
	noise := "__attribute__((warn_unused_result)) int asScanf(void) { return 0; }\n" +
		"void ignores(void) {\n" + strings.Repeat("asScanf();\n", 40) + "}\n"
	const main = "#include <stdio.h>\nint main() { puts(\"1\"); }\n"
	for code, want := range map[string]string{
		"":           "",
		"int f() {}": "return-type",
		"int f(long long n) { return printf(\"%d\", n); }": "-Wformat",
		"int f() { int n; return n; }":                     "uninitialized",
	} {
		got, _ := prepare(t, testkit.Folder(t, testkit.Files{"main.c": main + noise + code}))
		notes := strings.Join(got.Notes, "\n")
		isRight := len(got.Notes) == 1 && strings.Contains(notes, "main.c:46:") && strings.Contains(notes, want)
		if got.Verdict != harness.AC || want == "" && notes != "" || want != "" && !isRight {
			t.Errorf("%q: got %s, with the notes %q", code, got.Verdict, notes)
		}
	}
}

func TestALongWarningIsCut(t *testing.T) {
	testkit.Need(t, "gcc")
	name := strings.Repeat("long", 450)
	got, _ := prepare(t, testkit.Folder(t, testkit.Files{
		"main.c": "#include <stdio.h>\nint f() { int " + name + "; return " + name + "; }\nint main() { puts(\"1\"); }",
	}))
	if len(got.Notes) != 1 || !strings.HasSuffix(got.Notes[0], "…") || len(got.Notes[0]) > 320 {
		t.Errorf("got the notes %q", got.Notes)
	}
}

func TestAFileThatIncludesItselfIsWrittenOnce(t *testing.T) {
	testkit.Need(t, "gcc")
	const (
		main    = "int main() { printf(\"%d\", once() * guarded()); }\n"
		stdio   = "#include <stdio.h>\n"
		once    = "#include \"once.h\"\n"
		guarded = "#include \"guarded.h\"\n"
		byLevel = "#if !__INCLUDE_LEVEL__\n"
		byMacro = "#ifndef INCLUDED_MAIN\n#define INCLUDED_MAIN\n"
		self    = "#include __FILE__\n"
		end     = "#endif\n"
	)
	for name, code := range map[string]string{
		"by its level":             byLevel + self + main + "#else\n" + stdio + once + guarded + end,
		"by a macro":               byMacro + self + main + "#else\n" + stdio + once + guarded + end,
		"by its name":              byMacro + "  #include \"main.c\" // all below\n" + main + "#else\n" + stdio + once + guarded + end,
		"through a header":         byMacro + "#include \"lib/self.h\"\n" + main + "#else\n" + stdio + once + guarded + end,
		"a header in each branch":  byLevel + self + once + main + "#else\n" + stdio + guarded + end,
		"headers in both branches": byLevel + guarded + self + once + main + "#else\n" + stdio + once + guarded + end,
		"headers above":            once + guarded + byLevel + self + main + "#else\n" + stdio + end,
		"a nested header above":    "#include \"lib/all.h\"\n" + byMacro + self + main + "#else\n" + stdio + guarded + end,
		"headers below":            byLevel + self + main + "#else\n" + stdio + end + once + guarded,
	} {
		t.Run(name, func(t *testing.T) {
			dir := testkit.Folder(t, testkit.Files{
				"main.c":     code,
				"once.h":     "#pragma once\nint once(void) { return 1; }",
				"guarded.h":  "#ifndef G\n#define G\nint guarded(void) { return 1; }\n#endif\n",
				"lib/all.h":  "#include \"../once.h\"\n",
				"lib/self.h": "#include \"../main.c\"\n",
			})
			got, shown := prepare(t, dir)
			pasted := string(got.Text)
			if got.Verdict != harness.AC || strings.Contains(pasted, dir) || strings.Contains(pasted, "#include \"") {
				t.Errorf("got %s for\n%s\n%s", got.Verdict, pasted, shown)
			}
			for _, part := range []string{main, self, "int once(", "int guarded("} {
				if strings.Count(pasted, part) != 1 {
					t.Errorf("%q is not once in\n%s", part, pasted)
				}
			}
		})
	}

	const alone = byLevel + self + "int main() { puts(\"1\"); }\n#else\n" + stdio + end
	if got, shown := prepare(t, testkit.Folder(t, testkit.Files{"main.c": alone})); got.Verdict != harness.AC || string(got.Text) != alone {
		t.Errorf("got %s for\n%s\n%s", got.Verdict, got.Text, shown)
	}
}

func TestATextThatIncludesItselfMayFailOnOtherJudges(t *testing.T) {
	testkit.Need(t, "gcc")
	const main = "#if !__INCLUDE_LEVEL__\n#include __FILE__\nint main() { puts(\"1\"); }\n#else\n#include <stdio.h>\n#endif\n"
	for url, isNoted := range map[string]bool{
		"": true, "https://cses.fi/problemset/task/1": true, "https://open.kattis.com/problems/a": true,
		"https://codeforces.com/contest/1/problem/A": false, "https://atcoder.jp/contests/a/tasks/a": false,
	} {
		got, _ := prepare(t, testkit.Folder(t, testkit.Files{"main.c": main, "problem.json": fmt.Sprintf(`{"url": %q}`, url)}))
		if got.Verdict != harness.AC || strings.Contains(fmt.Sprint(got.TextNotes), "includes itself") != isNoted {
			t.Errorf("%q: got %s, with the notes %q", url, got.Verdict, got.TextNotes)
		}
	}
}

func TestEachHeaderOfATextThatIsReadTwiceHasItsOwnGuard(t *testing.T) {
	testkit.Need(t, "gcc")
	got, shown := prepare(t, testkit.Folder(t, testkit.Files{
		"main.c": "#include \"a.h\"\n#include \"b.h\"\n#if !__INCLUDE_LEVEL__\n#include __FILE__\n" +
			"int main() { printf(\"%d\", a * b); }\n#else\n#include <stdio.h>\n#endif\n",
		"a.h": "#pragma once\nint a = 1;\n",
		"b.h": "#pragma once\nint b = 1;\n",
	}))
	if got.Verdict != harness.AC {
		t.Errorf("got %s for\n%s\n%s", got.Verdict, got.Text, shown)
	}
}

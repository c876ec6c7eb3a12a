//go:build unix

package e2e

import (
	"regexp"
	"strings"
	"testing"
)

func TestACompileErrorStartsAtItsFirstError(t *testing.T) {
	cWarnings := func(count int) string {
		return "#include <stdio.h>\nint f(void);\nint main() {\nlong long n = 0;\n" + strings.Repeat(`printf("%d\n", n+1);`+"\n", count)
	}
	for name, c := range map[string]struct{ compiler, file, source, first string }{
		"4 warnings":   {"gcc", "a.c", cWarnings(4) + "return missing; }", `a\.c:9:\d+: error: .*missing`},
		"900 warnings": {"gcc", "a.c", cWarnings(900) + "return missing; }", `a\.c:905:\d+: error: .*missing`},
		"the linker":   {"gcc", "a.c", cWarnings(16) + "return f(); }", `(?i).*undefined (reference|symbols)`},
		"Rust": {
			"rustc", "a.rs", "fn f() {\n" + strings.Repeat("let unused = 1;\n", 20) + "}\nfn main() { f(); let v = vec![1]; drop(v); drop(v); }",
			`error\[E0382\]`,
		},
		"a warning in another template": {
			"g++", "a.cpp", "template<class T> int f(T) {}\ntemplate<class T> int g(T t) { return t.x; }\nint a = f(1);\nint b = g(1);",
			`(a\.cpp:4:\d+: +required from here\n *)?a\.cpp:2:\d+: error: `,
		},
	} {
		t.Run(name, func(t *testing.T) {
			d := newDesk(t, oneCase)
			d.need(c.compiler)
			d.write(files{c.file: c.source})
			if shown := d.start().wait(1).stdout.String(); !regexp.MustCompile(`the build failed\n +` + c.first).MatchString(shown) {
				t.Errorf("the report is\n%s", shown)
			}
			if message := d.start("--json").wait(1).document().Problems[0].Message; !regexp.MustCompile(`^` + c.first).MatchString(message) {
				t.Errorf("the message is\n%.2000s", message)
			}
		})
	}
}

func TestAnErrorInATemplateComesWithTheUsersCalls(t *testing.T) {
	const start = "#include <bits/stdc++.h>\nusing namespace std;\n"
	d := newDesk(t, oneCase)
	d.need("g++")
	d.write(files{
		"copy.cpp": start + "int main() { map<string, vector<unique_ptr<int>>> a, b;\nb = a; }",
		"sort.cpp": start + "struct P {};\ntemplate<class T> void f(T &v) { sort(v.begin(), v.end()); }\nint main() { vector<P> v; f(v); }",
	})
	for file, calls := range map[string]string{
		"copy.cpp": `.*required from here\n`,
		"sort.cpp": ` +sort\.cpp:4:.*required from .void f.*\n +sort\.cpp:5:.*required from here\n`,
	} {
		if !d.hasGCC() {
			calls = "" // Clang gives them after the error
		}
		shown := d.start("--solution", file).wait(1).stdout.String()
		if !regexp.MustCompile(`the build failed\n` + calls + `.*: error: `).MatchString(shown) {
			t.Errorf("the report is\n%s", shown)
		}
	}
}

//go:build unix

package e2e

import (
	"os"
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
		"find.cpp": start + "struct P {};\nint main() { vector<P> v; find(v.begin(), v.end(), P()); }",
		"sort.cpp": start + "struct P {};\ntemplate<class T> void f(T &v) { sort(v.begin(), v.end()); }\nint main() { vector<P> v; f(v); }",
	})
	expected := map[string]string{
		"copy.cpp": `.*required from here\n`,
		"sort.cpp": ` +sort\.cpp:4:.*required from .void f.*\n +sort\.cpp:5:.*required from here\n`,
	}
	if !d.hasGCC() { // for copy.cpp, a later Clang names no line of the user's
		expected = map[string]string{
			"find.cpp": ` +find\.cpp:4:.*note: .*\n`,
			"sort.cpp": ` +sort\.cpp:4:.*note: .*\n +sort\.cpp:5:.*note: .*\n`,
		}
	}
	for file, calls := range expected {
		shown := d.start("--solution", file).wait(1).stdout.String()
		if !regexp.MustCompile(`the build failed\n` + calls + `.*: error: `).MatchString(shown) {
			t.Errorf("the report is\n%s", shown)
		}
	}
}

func TestAnErrorInALibraryNamesALineOfTheUsers(t *testing.T) {
	const table = "#include <array>\nconstexpr std::array<int, 3> a{};\n"
	const warns = "int warns() {}\n"
	for name, c := range map[string]struct{ source, header, shown, hidden string }{
		"no ; above an include":  {warns + "int n\n#include <vector>", "", `from a\.cpp:3:|a\.cpp:2:6`, "a.cpp:1:"},
		"the same in a header":   {`#include "a.h"`, warns + "int n\n#include <vector>", `from .*a\.h:3:|a\.h:2:6`, "a.h:1:"},
		"a warning's includes":   {"#include \"a.h\"\nint n = missing;", warns, `failed\n +a\.cpp:2:`, "a.cpp:1:"},
		"a variable called from": {"void f(int from) {\n    from == 1 / 0; }\nint n = missing;", "", `failed\n +a\.cpp:3:`, "from"},
		"a constexpr table":      {table + "constexpr int x = a[7];", "", `a\.cpp:3:`, "a.cpp:1:"},
		"a table in a header":    {`#include "a.h"`, table + "constexpr int x = a[7];", `a\.h:3:`, "a.h:1:"},
		"a constexpr recursion": {
			table + "constexpr int f(int n) { return n == 40 ? a[n] :\nf(n + 1); }\nconstexpr int x = f(0);", "", `a\.cpp:3:`, "a.cpp:1:",
		},
		"a warning in the same instantiation": {
			"#include \"a.h\"\nint n = f(1);", "template<class T> int f(T t) {\nint n = sizeof(T) / 0; // a: In b\nreturn t.x; }",
			`failed\n +a\.cpp:2:`, "a.h:2:",
		},
		"a note": {"int y1;\n#include <math.h>", "", `failed\n +a\.cpp:1:\d+: note: `, "included from a.cpp:2"},
		"an inlined call": {
			"#include \"a.h\"\nint main() { f(); }", warns + `[[gnu::error("no")]] void g(); static void f() { g(); }`,
			`at a\.cpp:2:|a\.h:2:\d+: error: call to '?g\(\)`, "a.h:1:", // Clang tells of no call
		},
	} {
		t.Run(name, func(t *testing.T) {
			d := newDesk(t, oneCase)
			d.need("g++")
			d.write(files{"a.cpp": c.source + "\n", "a.h": c.header + "\n"})
			shown := d.start().wait(1, " error: ").stdout.String()
			toFirstError, _, _ := strings.Cut(shown, " error: ")
			if !regexp.MustCompile(c.shown).MatchString(shown) || strings.Contains(toFirstError, c.hidden) {
				t.Errorf("the report is\n%s", shown)
			}
		})
	}
}

func TestAnErrorGetsOnlyTheLinesThatLeadToIt(t *testing.T) {
	const undefined = "\nint g();\nint main() { f(1); return g(); }"
	const linker = `^.*(undefined reference|Undefined symbols)`
	for name, c := range map[string]struct{ source, header, start string }{
		"the linker, after a template": {
			`#include "a.h"` + undefined, "#include <cstdio>\n" + `template<class T> void f(T t) { printf("%s", t); }`, linker,
		},
		"the linker, after an inlined call": {
			`#include "a.h"` + undefined, `[[gnu::warning("no")]] void w(); static void f(int) { w(); }`, linker,
		},
		"a later error's notes": {
			"#include \"a.h\"\nint n;\nlong n;", "int m = missing;", `^In file included from \S*a\.cpp:1:\n.*a\.h:1:\d+: error: `,
		},
	} {
		t.Run(name, func(t *testing.T) {
			d := newDesk(t, oneCase)
			d.need("g++")
			d.write(files{"a.cpp": c.source + "\n", "a.h": c.header + "\n"})
			if message := d.start("--json").wait(1).document().Problems[0].Message; !regexp.MustCompile(c.start).MatchString(message) {
				t.Errorf("the message is\n%s", message)
			}
		})
	}
}

func TestACompileErrorInAFolderWhoseNameIsNotUTF8(t *testing.T) {
	const folder = "\xb2\xe2\xca\xd4" // in GBK
	d := newDesk(t, nil)
	d.need("g++")
	if err := os.Mkdir(d.path(folder), 0o777); err != nil {
		t.Skipf("the file system refuses the name: %v", err)
	}
	d.write(files{
		folder + "/1.in": "", folder + "/1.out": "",
		folder + "/a.cpp": "#include \"a.h\"\nint n = f(1);\n", folder + "/a.h": "template<class T> int f(T t) { return t.x; }\n",
	})
	for _, flag := range []string{"-v", "--debug"} {
		shown := d.start(folder, flag).wait(1, "CE").stdout.String()
		if !regexp.MustCompile(`the build failed\n.*a\.cpp:2:.*\n.*a\.h:1:\d+: error: `).MatchString(shown) {
			t.Errorf("the report is\n%s", shown)
		}
	}
}

func TestTheJudgesOwnArgumentsCauseNoWarning(t *testing.T) {
	for _, c := range []struct{ compiler, flags, file, header string }{
		{"gcc", "CFLAGS", "a.c", "stdio.h"}, {"g++", "CXXFLAGS", "a.cpp", "bits/stdc++.h"},
	} {
		t.Run(c.file, func(t *testing.T) {
			d := newDesk(t, oneCase)
			d.need(c.compiler)
			d.write(files{c.file: "#include <" + c.header + ">\n#include \"n.h\"\nint main(void) { puts(N); }\n", "n.h": "#define N \"1\"\n"})
			d.setenv(c.flags + "=-Werror")
			d.start("-v").wait(0).lacks("warn")
			d.start("-v", "--debug").wait(0).lacks("warn")
			d.start("paste").wait(0, "Ready").lacks("warn")
		})
	}
}

func TestAWarningInAForcedHeaderComesWithoutItsIncludes(t *testing.T) {
	d := newDesk(t, oneCase)
	d.need("gcc")
	d.write(files{
		"a.c": "int main() {\n    int from = 1, *p = 0;\n    from = p; }\n",
		"a.h": "#include \"b.h\"\nint a = 'ab';\n", "b.h": "int b = 'ab';\n",
	})
	d.setenv("CFLAGS=-include a.h -Wno-error=int-conversion")
	d.start().wait(1, "b.h:1:", "from = p").lacks("included", "<command-line>")
}

func TestACompilersForcedColoursAreLeftOut(t *testing.T) {
	for name, c := range map[string]struct{ compiler, flags, file, source string }{
		"C++":  {"g++", "CXXFLAGS=-fdiagnostics-color=always -Werror=return-type", "a.cpp", "int warns = 1 / 0;\nint f() {}"},
		"Rust": {"rustc", "RUSTFLAGS=--color=always", "a.rs", "fn main() { missing }"},
	} {
		t.Run(name, func(t *testing.T) {
			d := newDesk(t, oneCase)
			d.need(c.compiler)
			if c.compiler == "g++" && d.hasGCC() {
				c.flags += " -fdiagnostics-urls=always"
			}
			d.write(files{c.file: c.source})
			d.setenv(c.flags)
			message := d.start("--json").wait(1).document().Problems[0].Message
			if strings.Contains(message, "\x1b") || !regexp.MustCompile(`^(\S+ )?error`).MatchString(message) {
				t.Errorf("the message is %q", message)
			}
		})
	}
}

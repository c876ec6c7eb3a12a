//go:build unix

package e2e

import (
	"fmt"
	"io"
	"regexp"
	"strconv"
	"strings"
	"testing"
)

func TestAFailureNamesItsLine(t *testing.T) {
	const goStart = "package main\nimport \"sort\"\nfunc main() { println(\"mine\"); f(30); sort.Ints(nil) }\nfunc f(n int) int {\n"
	for name, c := range map[string]struct{ compiler, file, source, flags, verdict string }{
		"Go panics deep":      {"go", "a.go", goStart + "if n > 0 { return f(n-1) }\nsort.Slice(1, nil) // HERE\nreturn 0 }", "", "RE"},
		"Go spins":            {"go", "a.go", goStart + "for { n++ } // HERE\n}", "--time=200ms", "TLE"},
		"Go recurses":         {"go", "a.go", goStart + "n++\nreturn f(n) + 1 // HERE\n}", "--memory=32MB", "MLE"},
		"Python raises":       {"python3", "a.py", "import json\ndef f(n):\n  if n: f(n-1)\n  json.loads('') # HERE\nf(30)", "", "RE"},
		"Python spins":        {"python3", "a.py", "try:\n  while True: pass # HERE\nexcept:\n  print(1)", "--time=100ms", "TLE"},
		"Rust panics":         {"rustc", "a.rs", "fn main() { let v: Vec<i32> = vec![];\nprintln!(\"{}\", v[3]); // HERE\n}", "", "RE"},
		"Rust overflows":      {"rustc", "a.rs", "fn main() { let n = std::env::args().count() as u8;\nprintln!(\"{}\", n + 255); // HERE\n}", "--debug", "RE"},
		"C writes too far":    {"gcc", "a.c", "#include <stdlib.h>\nint main(int n) { int *a = malloc(4); int *b = a + n;\n*b = 1; // HERE\n}", "--debug", "RE"},
		"C overflows":         {"gcc", "a.c", "int main(int n) {\nreturn 2147483647 + n; // HERE\n}", "--debug", "RE"},
		"C++ has a bad index": {"g++", "a.cpp", "#include <vector>\nint main() { std::vector<int> v(1); v.reserve(9);\nreturn v[2]; // HERE\n}", "--debug", "RE"},
	} {
		t.Run(name, func(t *testing.T) {
			d := newDesk(t, oneCase)
			if d.need(c.compiler); c.flags == "--debug" && c.compiler != "rustc" {
				d.needFlags(c.compiler, "-fsanitize=address,undefined")
			}
			d.write(files{c.file: c.source})
			before, _, _ := strings.Cut(c.source, "HERE")
			want := c.file + ":" + string(rune('1'+strings.Count(before, "\n")))
			if got := d.verdict(c.verdict, strings.Fields(c.flags)...)[0]; got.Line != want {
				t.Errorf("got %+v, want %s", got, want)
			} else if c.file == "a.cpp" && d.hasGCC() && !strings.Contains(got.Message, "index 2, but container only holds 1 elements") {
				t.Errorf("the finding is cut short: %s", got.Message)
			}
		})
	}
}

func TestDebugIsQuickOnALargeInputAndThoroughOnASmallOne(t *testing.T) {
	d := newDesk(t, files{"problem.json": "{}", "gen": "#!/bin/sh\nseq 200000"})
	d.needFlags("g++", "-fsanitize=address,undefined")
	d.write(files{"main.cpp": `#include <algorithm>
#include <cstdio>
#include <queue>
#include <set>
int main() {
	std::vector<int> a; std::priority_queue<int> q; std::set<int> s{1};
	for (int x; std::scanf("%d", &x) == 1; q.push(x)) a.push_back(x);
	if (a[0] == -1) std::printf("%d", *s.end());
	if (a[0] == -2) std::sort(a.begin(), a.end(), [](int x, int y) { return x <= y; });
	for (int x : a) if (std::upper_bound(a.begin(), a.end(), x) == std::lower_bound(a.begin(), a.end(), x)) return 1;
	return q.top() * q.top() == 0;
}`})
	d.start(hunt("--debug", "--runs", "1", "--shrink-for", "0s", "--no-save")...).wait(1, "RE", "overflow", "main.cpp:11")
	if d.write(files{"tests/1.in": "-1", "tests/2.in": "-2 5", "tests/3.in": "1 2"}); d.hasGCC() {
		if got := d.verdict("RE", "--debug"); got[0].Line != "main.cpp:8" || got[1].Line != "main.cpp:9" || got[2].Verdict != "NA" {
			t.Errorf("got %+v", got)
		}
	}
}

// lightDesk has a C++ solution that prints what its build lacks: nothing, or the checks of whole ranges.
func lightDesk(t *testing.T) *desk {
	d := newDesk(t, files{"tests/1.in": "1", "tests/1.out": "full", "tests/2.in": strings.Repeat("1", 2001), "tests/2.out": "light"})
	d.needFlags("g++", "-fsanitize=address,undefined")
	d.write(files{"words.h": "#define LIGHT \"light\"\n", "main.cpp": `#include <stdio.h>
#include "words.h"
int main() {
#ifdef _GLIBCXX_DEBUG
	puts("full");
#else
	puts(LIGHT);
#endif
}`})
	return d
}

// wrapCompiler has a line of shell run before each start of a compiler. variable is CC or CXX.
func (d *desk) wrapCompiler(variable, compiler, line string) {
	d.write(files{"bin/" + compiler: fmt.Sprintf("#!/bin/sh\n%s\nexec %q \"$@\"\n", line, d.need(compiler))})
	d.setenv(variable + "=" + strconv.Quote(d.path("bin/"+compiler)))
}

// beforeTheLightBuild has the compiler run a command as it starts that build.
func (d *desk) beforeTheLightBuild(command string) {
	d.wrapCompiler("CXX", "g++", `case "$*" in *-D_GLIBCXX_DEBUG*) ;; *-fsanitize*) `+command+" ;; esac")
}

func TestRunGivesALargeFileToTheLightBuild(t *testing.T) {
	d := lightDesk(t)
	d.program = "sh"
	d.start("-c", "judge run --debug <tests/2.in").wait(0, "light")
	d.start("-c", "judge run --debug <tests/1.in").wait(0, "full")
}

func TestBothBuildsOfDebugAreOfOneText(t *testing.T) {
	d := lightDesk(t)
	source := d.read("main.cpp")
	d.write(files{"main.cpp": strings.Replace(source, "(LIGHT)", `("wrong")`, 1), "saved": strings.Replace(source, "full", "wrong", 1)})
	d.beforeTheLightBuild("cp saved main.cpp")
	if got := d.verdict("WA", "--debug"); got[0].Verdict != "AC" || got[1].Verdict != "WA" || d.read("main.cpp") != d.read("saved") {
		t.Errorf("got %+v", got)
	}

	d.write(files{"main.cpp": source})
	d.beforeTheLightBuild("echo >>words.h")
	d.start("--debug").wait(2, "a header of main.cpp changed")
}

func TestTheLightBuildCostsAHuntNoTime(t *testing.T) {
	d := lightDesk(t)
	d.write(files{"gen": "#!/bin/sh\nseq 1000"})
	d.beforeTheLightBuild("sleep 5")
	d.start(hunt("--debug", "--for", "4900ms", "--runs", "3", "-j", "1")...).wait(0, "no failure in 3 inputs")
}

func TestANoteSaysThatPBDSGotTheLighterChecks(t *testing.T) {
	d := newDesk(t, oneCase)
	if d.needFlags("g++", "-fsanitize=address,undefined"); !d.hasGCC() {
		t.Skip("only GCC's library has pb_ds")
	}
	d.write(files{"gen": script("print=1"), "main.cpp": `#include <cstdio>
#include <ext/pb_ds/assoc_container.hpp>
int main() { __gnu_pbds::tree<int, int> s; s[5] = 1; std::printf("%d", s.begin()->second); }`})
	for _, command := range [][]string{{"test"}, {"test", "--json"}, {"run"}, hunt("--runs", "1")} {
		d.start(append(command, "--debug")...).wait(0, "pb_ds gets the lighter checks", "*s.end()")
	}
	d.start().wait(0).lacks("pb_ds")
}

func TestTwoSlowBuildsOfASourceAreAnnouncedOnce(t *testing.T) {
	d := lightDesk(t)
	d.wrapCompiler("CXX", "g++", `case "$*" in *-fsanitize*) sleep 3 ;; esac`)
	if shown := d.start("--debug").wait(0).lacks("pb_ds").stderr.String(); strings.Count(shown, "takes a while") != 1 {
		t.Errorf("stderr holds\n%s", shown)
	}
}

func TestStressSavesNoLimitThatBreaksUnderDebug(t *testing.T) {
	d := newDesk(t, files{"gen": script("print=1")})
	d.start(hunt("--debug", "--cmd", "actor touch=1200", "-j", "1", "--shrink-for", "0s")...).wait(1, "MLE", "not saved")
	if d.exists("testdata") {
		t.Error("a case was saved")
	}
	d.start(hunt("--debug", "--cmd", "false", "--shrink-for", "0s")...).wait(1, "RE", "Saved as").lacks("not saved")
}

func TestATraceDoesNotBuryDebugPrints(t *testing.T) {
	d := newDesk(t, oneCase)
	d.write(files{"main.go": "package main\nfunc main() {\nprintln(\"mine\")\nfor {\n}\n}", "gen": script("print=1")})
	d.start("--time", "100ms").wait(1, "stderr   mine\n      rerun", "main.go:4  for {")
	if doc := d.start(hunt("--time", "100ms", "--json")...).wait(1).document(); doc.Line != "main.go:4" {
		t.Errorf("stress gave the line %q", doc.Line)
	}
}

func TestACrashInCPointsToDebug(t *testing.T) {
	d := newDesk(t, oneCase)
	d.need("gcc")
	d.write(files{"main.c": "#include <stdio.h>\n#include <stdlib.h>\nint main(int n, char **v) { puts(\"1\"); return *v[n]; }"})
	d.start().wait(1, "SIGSEGV", "--case 1 --debug")
	d.write(files{"main.c": "#include <stdio.h>\n#include <stdlib.h>\nint main() { puts(\"1\"); return !malloc(9); }"})
	d.start("--debug").wait(0, "50s, 1024 MB") // a leak is no fault
}

func TestWarningsShowBesideAFailure(t *testing.T) {
	d := newDesk(t, oneCase)
	starts := d.spy("g++", "")
	d.write(files{"main.cpp": "#include <cstdio>\nint f() {}\nint main() { std::puts(\"1\"); }"})
	const warning = "main.cpp:2:10: warning: no" // GCC goes on "no return statement", and Clang "non-void function"
	d.start().wait(0).lacks(warning)
	built := starts()
	d.start("-v").wait(0, warning)
	d.write(files{"testdata/1.out": "2"})
	if d.start().wait(1, warning); starts() != built {
		t.Error("the build was not cached")
	}
}

func TestRunAnswersAtOnce(t *testing.T) {
	d := newDesk(t, nil)
	d.start("new", "sum").wait(0)
	d.write(files{"f/problem.json": `{"function": "f"}`, "f/main.go": "func f(a []int, k int) int { fmt.Println(`debug`); return a[k] }"})
	for name, typed := range map[string]string{"sum": "2\n3 4\n", "f": "[5,\n7]\n1\n"} {
		judge, keyboard := d.startTyping("run", name)
		io.WriteString(keyboard, typed)
		judge.awaitOutput("7\n")
		if got := judge.wait(0, " ms and ").stdout.String(); got != "7\n" {
			t.Errorf("%s: stdout holds %q", name, got)
		}
	}
	d.stdin = "1\n-abc\n"
	d.start("run", "sum").wait(1, "misread input", "exit status 2")
	d.checkNoTemporaryFile()
}

func TestRunHasOnlyTheMemoryLimit(t *testing.T) {
	d := newDesk(t, files{"problem.json": `{"time": "1ms", "memory": "64MB"}`, "tests/a.in": "fed\r\n", "tests/b.in": "", "bad.go": "x"})
	d.start("run", "--cmd", "actor burn=50 nap=1100 echo", "--case", "a").wait(0, "fed\n")
	d.start("run", "--cmd", "actor touch=200 sleep").wait(1, "used over 64 MB")
	d.start("run", "--cmd", "cat", "--case", "*").wait(2, "matches 2 cases")
	d.write(files{"tests/lone.out": ""})
	d.start("run", "--cmd", "cat", "--case", "lone").wait(2, "an expected output has no input")
	d.start("run", "--solution", "bad.go").wait(1, "CE")
	judge := d.start("run", "--cmd", "actor pid=main.pid sleep")
	pid := d.awaitPID("main.pid")
	judge.interrupt()
	d.awaitEnd(pid)
}

func TestRunEndsChildren(t *testing.T) {
	d := newDesk(t, oneCase)
	d.needDetails("find the children of a program in the judge's own group")
	for _, kind := range []string{"child", "daemon"} {
		judge := d.prepare("run", "--cmd", "actor "+kind+"=left.pid")
		judge.cmd.Stdout, judge.cmd.Stderr = nil, nil // or waiting for the pipes would wait for the child
		d.must(judge.cmd.Run())
		d.awaitEnd(d.awaitPID("left.pid"))
	}
}

func TestUnsetVariablesAndWrongFormatsAreNamed(t *testing.T) {
	for name, c := range map[string]struct{ body, warning string }{
		"a sum":             {`long long s; for (int x = 1; n--; scanf("%d", &x)) s += x; printf("%lld", s);`, "uninitialized"},
		"a local array":     {`int seen[100005]; printf("%d", !seen[n]);`, ""},
		"an array from new": {`int *seen = new int[100005]; printf("%d", !seen[n + 50000]);`, ""},
		"a format":          {`printf("%d", 2LL * n);`, "-Wformat"},
	} {
		t.Run(name, func(t *testing.T) {
			d := newDesk(t, oneCase)
			d.needFlags("g++", "-fsanitize=address", "-ftrivial-auto-var-init=pattern")
			d.write(files{"main.cpp": "#include <stdio.h>\nint main(int n, char **) {" + c.body + "}"})
			d.start("--debug").wait(1, "WA", "--debug fills unset variables")
			if c.warning != "" {
				d.write(files{"testdata/1.out": "wrong in any case"})
				d.start().wait(1, c.warning)
			}
		})
	}
}

func TestAnUnsetBoolGetsTheHintAboutUnsetVariables(t *testing.T) {
	for name, c := range map[string]struct {
		start   string
		isUnset bool
	}{
		"a local":       {"S s;", true},
		"from new":      {"S &s = *new S;", true},
		"set by memset": {"S s; memset(&s, 0x3f, sizeof s);", false},
	} {
		t.Run(name, func(t *testing.T) {
			d := newDesk(t, oneCase)
			d.needFlags("g++", "-fsanitize=address,undefined", "-ftrivial-auto-var-init=pattern")
			d.write(files{"main.cpp": "#include <string.h>\nstruct S { bool b; };\nint main() {" + c.start + " S copy; copy.b = s.b; }"})
			got := d.verdict("RE", "--debug")[0]
			if !strings.Contains(got.Message, "load of value") || strings.Contains(got.Hint, "unset variables") != c.isUnset {
				t.Errorf("got %+v", got)
			}
		})
	}
}

func TestOnlyAFullStackAsksForABaseCase(t *testing.T) {
	d := newDesk(t, oneCase)
	d.needFlags("g++", "-fsanitize=address")
	d.write(files{"main.cpp": "int *a = new int[60];\nvoid f(int n) {\na[n] = 1;\nf(n + 1);\n}\nint main() { f(0); }"})
	if got := d.verdict("RE", "--debug")[0]; got.Line != "main.cpp:3" || got.Hint != "" {
		t.Errorf("got %+v", got)
	}
}

func TestTheUsersStandardOrEdition(t *testing.T) {
	d := newDesk(t, oneCase)
	d.need("g++")
	d.need("rustc")
	d.write(files{
		"a.cpp":    "#include <cstdio>\nint main() { int concept = 1; std::printf(\"%d\", concept); }",
		"many.cpp": "int main() {\n" + strings.Repeat("1 = 2;\n", 15) + "}",
		"a.rs":     `fn main() { let dyn = 1; println!("{}", dyn); }`,
	})
	endsWithTheHint := regexp.MustCompile(`(?s)failed\n +\w+.cpp:.*error.*\n +hint: built with -std=gnu\+\+2\w; a -std in CXXFLAGS changes that\n$`)
	for _, file := range []string{"a.cpp", "many.cpp"} {
		report := d.start("--solution", file).wait(1).stdout.String()
		if !endsWithTheHint.MatchString(report) || file == "many.cpp" && !strings.Contains(report, "…\n      hint") {
			t.Errorf("got\n%s", report)
		}
	}
	d.setenv("CXXFLAGS=-std=c++14", "RUSTFLAGS=--edition 2015")
	d.verdict("AC", "--solution", "a.cpp")
	d.verdict("AC", "--solution", "a.rs")
	d.setenv("CXXFLAGS=-std=gnu++2a")
	d.start("--solution", "a.cpp").wait(1, "CE").lacks("built with")
}

func TestAWrongAnswerNamesTheSideThatIsNotUTF8(t *testing.T) {
	const gbk = "\xd7\xdc\xba\xcd"
	far := strings.Repeat("总", 9000) + "\n"
	d := newDesk(t, files{
		"tests/1.in": gbk, "tests/1.out": "总和",
		"tests/2.in": "总和", "tests/2.out": gbk,
		"tests/3.in": far + gbk, "tests/3.out": far + "总和",
		"tests/4.in": gbk + " 1", "tests/4.out": gbk + " 2",
		"tests/5.in": "a" + far + "和" + far, "tests/5.out": "a" + far + "咕" + far,
	})
	want := []string{"\nthe output is not UTF-8", "\nthe expected output is not UTF-8", "\nthe output is not UTF-8", "", ""}
	for i, got := range d.verdict("WA", "--cmd", "cat") {
		if !strings.Contains(got.Message, want[i]) || want[i] == "" && strings.Contains(got.Message, "UTF-8") {
			t.Errorf("case %s: got %q, want %q", got.Name, got.Message, want[i])
		}
	}
}

func TestATraceWithNoFoldersNamesTheLine(t *testing.T) {
	d := newDesk(t, oneCase)
	// The program only prints a report in the form of Apple's sanitizer.
	const report = `=====\n==7==ERROR: AddressSanitizer: heap-buffer-overflow on address 0x6\n` +
		`    #0 0x10 in at(int, char) at.h:1\n    #1 0x20 in main my ex.c:2\n    #2 0x30 in start+0x9 (dyld:arm64e+0x60)\n`
	d.need("gcc")
	d.write(files{"at.h": "#include <stdio.h>", "my ex.c": "#include \"at.h\"\nint main() { return fputs(\"" + report + "\", stderr) >= 0; }"})
	d.start("--debug").wait(1, "at       at.h:1  #include", "from     my ex.c:2  int main")
}

func TestATraceThatMissesItsThreadIsTakenAgain(t *testing.T) {
	d := newDesk(t, oneCase)
	// The first run answers the signal as Go does when its goroutine has just moved.
	d.write(files{"main.go": `package main
import ("os"; "os/signal"; "syscall"; "time")
func main() {
	if os.Mkdir(os.Getenv("DESK")+"/ran", 0o777) == nil {
		asked := make(chan os.Signal, 1)
		signal.Notify(asked, syscall.SIGQUIT)
		<-asked
		println("SIGQUIT: quit\n\tgoroutine running on other thread; stack unavailable")
		return
	}
	time.Sleep(30 * time.Second)
}`})
	if got := d.verdict("TLE", "--time", "300ms")[0]; got.Line != "main.go:11" {
		t.Errorf("got %+v", got)
	}
}

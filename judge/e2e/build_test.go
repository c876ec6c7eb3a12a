//go:build unix

package e2e

import (
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"
)

func TestLanguages(t *testing.T) {
	for _, c := range []struct{ compiler, file, source, verdict string }{
		{"go", "_odd name_windows_test.go", "\ufeff//go:build ignore\r\n\r\n" + goPrinting("1"), "AC"},
		{"go", "library.go", "package library", "CE"},
		{"go", "foreign.go", "package main\nimport _ \"example.com/x\"\nfunc main() {}", "CE"},
		{"gcc", "-a.c", "#include <math.h>\n#include <stdio.h>\nint main(int n, char **v) { printf(\"%.0f\", cbrt(n)); }", "AC"},
		{"gcc", "bad.c", "int main() { return x; }", "CE"},
		{"g++", "A.CPP", "#include <cstdio>\nint main() { std::printf(\"%d\", ONLINE_JUDGE); }", "AC"},
		{"g++", "deep.cpp", "#include <cstdio>\nint f(int n) { volatile char a[1000]; a[n%1000] = 0; return n ? f(n-1) + a[n%1000] : 1; }\n" +
			"int main() { std::printf(\"%d\", f(30000)); }", "AC"},
		{"g++", "deeper.cpp", "int f(int n) { volatile char a[1000]; a[n%1000] = 0; return n ? f(n-1) + a[n%1000] : 1; }\nint main() { return f(900000); }", "MLE"},
		{"python3", "a.py", "\ufeffprint(1)\r\n", "AC"},
		{"python3", "bad.py", "print(1", "CE"},
		{"python3", "raises.py", "print(1)\n1/0", "RE"},
		{"rustc", "my answer.1.rs", `fn main() { println!("1"); }`, "AC"},
		{"rustc", "bad.rs", "fn main() { x }", "CE"},
		{"javac", "Bad.java", "class Bad { x }", "CE"},
	} {
		t.Run(c.file, func(t *testing.T) {
			d := newDesk(t, oneCase)
			d.need(c.compiler)
			d.write(files{c.file: c.source})
			d.verdict(c.verdict, "--memory", "64MB", "--solution", c.file)
			if c.verdict == "AC" { // again, from the cache
				d.verdict("AC", "--memory", "64MB", "--solution", c.file)
			}
			d.checkNoTemporaryFile()
		})
	}
}

func TestPythonGetsTheLimitAsItStands(t *testing.T) {
	d := newDesk(t, oneCase)
	d.need("python3")
	d.write(files{"only.py": "import time\nwhile time.process_time() < 0.3: pass\nprint(1)"})
	d.start().wait(0, "only.py", "(10s, ")
	d.start("--time", "200ms", "--json").wait(1, `"timeLimitMs":200`, "TLE")
}

func TestMissingOrBrokenCompiler(t *testing.T) {
	d := newDesk(t, oneCase)
	d.write(files{"a.rs": "", "a.rb": "", "bin/g++": "#!/bin/sh\necho no toolchain >&2; exit 1", "a.cpp": ""})
	d.setenv("PATH="+d.path("bin"), "CXX=")
	d.start("--solution", "a.rs").wait(2, "Rust needs rustc")
	d.start("--solution", "a.cpp").wait(2, "no toolchain")
	d.start("--solution", "a.rb").wait(2, "--cmd")
	d.start("--solution", "none.go").wait(2, "none.go")
	d.start("--cmd", "no-such-program").wait(2, "no-such-program")
}

func TestGoMessagesNameTheUsersFile(t *testing.T) {
	d := newDesk(t, oneCase)
	d.write(files{"my dir/bad.go": goPrinting("x"), "my dir/panics.go": goPrinting("[]int{}[0]")})
	d.start("--solution", "my dir/bad.go").wait(1, "the build failed\n      my dir/bad.go:5:")
	d.start("--solution", "my dir/panics.go").wait(1, " my dir/panics.go:5 ")
}

func TestGoLanguageVersion(t *testing.T) {
	d := newDesk(t, oneCase)
	d.write(files{"main.go": goPrinting("min(1, 2)")})
	d.start("--go", "1.14").wait(1, "CE", "main.go:5:", "go1.21", "test . --go 1.21 --remember")
	d.verdict("AC", "--go", "1.21")
	d.verdict("AC", "--go", "1.999")
	// A closure sees the loop variable's last value before Go 1.22.
	d.write(files{"main.go": goPrinting("func() int { var p *int; for i := 0; i < 1; i++ { p = &i }; return *p }()")})
	d.verdict("AC", "--go", "1.21")
	d.verdict("WA", "--go", "1.22")
}

// spy puts a compiler on the PATH that logs each start, and returns the count.
func (d *desk) spy(compiler, extra string) func() int {
	d.write(files{"bin/" + compiler: fmt.Sprintf("#!/bin/sh\necho >>\"$SPY_LOG\"\nexec %q \"$@\" %s\n", d.need(compiler), extra), "spy.log": ""})
	d.setenv("PATH="+d.path("bin")+":"+os.Getenv("PATH"), "SPY_LOG="+d.path("spy.log"), "CXX=")
	return func() int { return len(d.read("spy.log")) }
}

// edit changes a file and keeps its time.
func (d *desk) edit(name, content string) {
	before, err := os.Stat(d.path(name))
	d.must(err)
	d.write(files{name: content})
	d.must(os.Chtimes(d.path(name), before.ModTime(), before.ModTime()))
}

func TestUnchangedRunStartsNoCompiler(t *testing.T) {
	d := newDesk(t, oneCase)
	starts := d.spy("go", "")
	d.write(files{"main.go": goPrinting("1")})
	d.verdict("AC")
	built := starts()
	if d.verdict("AC"); built == 0 || starts() != built {
		t.Errorf("go was started %d times, and then %d more", built, starts()-built)
	}
	d.edit("main.go", goPrinting("2"))
	d.verdict("WA")
}

func TestAPinOrAVariableRebuilds(t *testing.T) {
	d := cacheDesk(t)
	for i, change := range []func(){
		func() {},
		func() { d.write(files{".go-version": "1.22"}) },
		func() { d.setenv("GOEXAMPLE=1") },
	} {
		change()
		d.verdict("AC")
		if entries, _ := os.ReadDir(d.path("cache")); len(entries) != i+1 {
			t.Errorf("after change %d, the cache holds %d builds", i, len(entries))
		}
	}
}

func TestHeadersFlagsAndCompilerRebuild(t *testing.T) {
	d := newDesk(t, oneCase)
	starts := d.spy("g++", "-DC=0")
	d.setenv("CXXFLAGS=-Ilib -DF=0")
	d.write(files{"near.h": "#define N 1\n", "lib/far $away.h": "#define L 0\n", "main.cpp": `#include <cstdio>
#include <far $away.h>
#include "near.h"
#if __has_include("later.h")
#include "later.h"
#else
#define X 0
#endif
int main() { std::printf("%d", N + L + C + F + X); }`})
	d.verdict("AC")
	built := starts()
	if d.verdict("AC"); starts() != built {
		t.Error("an unchanged run started the compiler")
	}
	for i, change := range []func(){
		func() { d.edit("near.h", "#define N 2\n") },
		func() { d.edit("lib/far $away.h", "#define L 1\n") },
		func() { d.write(files{"later.h": "#define X 1\n"}) },
		func() { d.setenv("CXXFLAGS=-Ilib -DF=1") },
		func() { d.edit("bin/g++", strings.Replace(d.read("bin/g++"), "C=0", "C=1", 1)) },
	} {
		change()
		d.write(files{"testdata/1.out": fmt.Sprint(i + 2)})
		d.verdict("AC")
	}
}

// cacheDesk has a cache of its own, and a compiler whose program is a copy of the source.
func cacheDesk(t *testing.T) *desk {
	d := newDesk(t, oneCase)
	d.write(files{
		"main.c": "#!/bin/sh\n#" + strings.Repeat("x", 9000) + "\necho 1\n",
		"cc":     "#!/bin/sh\nwhile [ $# -gt 1 ]; do [ \"$1\" != -o ] || cp main.c \"$2\"; shift; done\n",
	})
	d.setenv("JUDGE_CACHE="+d.path("cache"), "CC=./cc")
	return d
}

func TestCacheFaultsCostOnlyTime(t *testing.T) {
	d := cacheDesk(t)
	d.write(files{"file": ""})
	var together []*process
	for range 4 {
		together = append(together, d.start())
	}
	for _, judge := range together {
		judge.wait(0)
	}
	entries, _ := os.ReadDir(d.path("cache"))
	if len(entries) != 1 {
		t.Fatalf("the cache holds %v, want one entry", entries)
	}
	entry := filepath.Join("cache", entries[0].Name())
	whole := d.read(entry)
	for _, damaged := range []string{"", whole[:len(whole)/2], strings.Replace(whole, "echo 1", "echo 2", 1)} {
		d.write(files{entry: damaged})
		d.verdict("AC")
	}
	d.setenv("JUDGE_CACHE=" + d.path("file/cache"))
	d.verdict("AC")
}

func TestCacheIsBounded(t *testing.T) {
	d := cacheDesk(t)
	for i := range 150 {
		d.write(files{fmt.Sprint("cache/judge-build-", i): ""})
	}
	d.write(files{"cache/not-ours": ""})
	d.verdict("AC")
	if entries, _ := os.ReadDir(d.path("cache")); len(entries) != 101 || !d.exists("cache/not-ours") {
		t.Errorf("the cache holds %d files, want 100 and the one that is not ours", len(entries))
	}
}

func TestManyProblemsAreBuiltOnlyOnce(t *testing.T) {
	d := cacheDesk(t)
	d.write(files{"cc": d.read("cc") + "echo >>builds"})
	var all []string
	for i := range 120 {
		name := fmt.Sprint("p", i)
		all = append(all, name)
		d.write(files{name + "/main.c": d.read("main.c"), name + "/1.in": "", name + "/1.out": "1"})
	}
	d.start(all...).wait(0)
	d.write(files{"p0/main.c": "edited"})
	d.start("p0").wait(0)
	d.write(files{"builds": ""})
	if d.start(all...).wait(0); d.read("builds") != "" {
		t.Errorf("the compiler was started %d more times", len(d.read("builds")))
	}
}

func TestWatchKeepsTheCacheBounded(t *testing.T) {
	d := cacheDesk(t)
	for i := range 99 {
		d.write(files{fmt.Sprint("cache/judge-build-", i): ""})
	}
	judge := d.start("--watch")
	defer judge.interrupt()
	expect := judge.expectRun()
	expect("passed")
	for range 3 {
		d.write(files{"main.c": d.read("main.c") + "\n"})
		expect("passed")
	}
	if entries, _ := os.ReadDir(d.path("cache")); len(entries) != 100 {
		t.Errorf("the cache holds %d builds", len(entries))
	}
}

func TestInputsThatTheCompilerDoesNotList(t *testing.T) {
	d := newDesk(t, oneCase)
	gcc := d.need("gcc")
	d.write(files{"main.c": "#include <stdio.h>\nint f(void);\nint main() { printf(\"%d\", f()); }", "args": "lib/f.c"})
	judge := d.program
	for _, flags := range []string{"lib/f.o", "lib/f.c", "@args"} {
		d.setenv("CFLAGS=" + flags)
		for n, verdict := range []string{"WA", "AC"} {
			d.write(files{"lib/f.c": fmt.Sprintf("int f(void) { return %d; }", n)})
			d.program = gcc
			d.start("-c", "lib/f.c", "-o", "lib/f.o").wait(0)
			d.program = judge
			d.verdict(verdict)
		}
	}
	d.setenv("CFLAGS=lib/f.o")
	d.refusesPaste("", "CE")
}

func TestANewHeaderThatShadowsAnOldOne(t *testing.T) {
	d := newDesk(t, oneCase)
	d.need("gcc")
	d.setenv("CFLAGS=-Ifirst -I second")
	d.write(files{
		"main.c":       "#include <stdio.h>\n#define H <a/n.h>\n#include H\nint main() { printf(\"%d\", N); }",
		"second/a/n.h": "#define N 2",
	})
	d.verdict("WA")
	d.write(files{"first/a/n.h": "#define N 1"})
	d.verdict("AC")
}

func TestPrecompiledHeaderChangesNoProgram(t *testing.T) {
	d := newDesk(t, oneCase)
	if !d.hasGCC() {
		t.Skip("only GCC gets a precompiled header, and this g++ is another compiler")
	}
	d.write(files{"bin/g++": fmt.Sprintf("#!/bin/sh\necho \"$*\" >>log\nexec %q \"$@\"\n", d.need("g++"))})
	// A small stand-in for the real header keeps this test quick.
	d.write(files{"lib/bits/stdc++.h": "#include <cstdio>\n#ifndef N\n#define N 1\n#endif\n"})
	d.setenv("CXX="+strconv.Quote(d.path("bin/g++")), "CXXFLAGS=-Ilib", "JUDGE_CACHE="+d.path("cache"))
	const header, main = "#include <bits/stdc++.h>\n", "int main() { std::printf(\"%d\", N); }\n"
	judge := func(source, verdict string, makes, uses bool, flags ...string) {
		t.Helper()
		d.write(files{"main.cpp": source, "log": ""})
		d.verdict(verdict, flags...)
		if log := d.read("log"); strings.Contains(log, "c++-header") != makes || strings.Contains(log, "-I"+d.path("cache")) != uses {
			t.Fatalf("want making %v and using %v, but the compiler ran as\n%s", makes, uses, log)
		}
	}
	judge(header+main, "AC", true, true)
	judge("// a comment\n"+header+header+main, "AC", false, true)
	judge("#define N 2\n"+header+main, "WA", false, false)
	judge(main, "CE", false, false)
	judge(header+main, "AC", false, false, "--debug")

	// One header serves every judge, whatever its macros. Its text would do too, but slowly: -H marks the compiled one with a !.
	const onlyOnline = header + "#ifndef ONLINE_JUDGE\n#undef N\n#define N 0\n#endif\n" + main
	judge(onlyOnline, "AC", false, true)
	d.write(files{"problem.json": `{"url": "https://open.kattis.com/problems/a"}`})
	judge(onlyOnline, "WA", false, true)
	d.write(files{"problem.json": `{"url": "https://atcoder.jp/contests/a/tasks/a"}`})
	judge(strings.Replace(onlyOnline, "ONLINE_JUDGE", "ATCODER", 1), "AC", false, true)
	d.write(files{"bin/g++": strings.Replace(d.read("bin/g++"), `"$@"`, `-H "$@"`, 1)})
	d.start("-v").wait(0, "! "+d.path("cache"))

	d.edit("lib/bits/stdc++.h", strings.Replace(d.read("lib/bits/stdc++.h"), "N 1", "N 3", 1))
	judge(header+main, "WA", true, true)
	d.setenv("CXXFLAGS=-Ilib -DN=1")
	judge(header+main, "AC", true, true)
	compiled, _ := fs.Glob(os.DirFS(d.dir), "cache/*/bits/*.gch")
	if len(compiled) != 1 {
		t.Fatalf("the cache holds %q, want one header", compiled)
	}
	whole := d.read(compiled[0])
	d.edit(compiled[0], whole[:100_000]+strings.Repeat("\xcc", len(whole)-100_000))
	judge(header+main+"\n", "AC", false, true)
}

func TestManyProblemsTakeTheDiskOfOne(t *testing.T) {
	d := cacheDesk(t)
	const countBuilds = "#!/bin/sh\nset -- \"${0%/*}\"/../../*/out\necho $#\n"
	d.write(files{"a/1.in": "", "a/1.out": "1", "b/1.in": "", "b/1.out": "1", "main.c": countBuilds})
	d.start("a", "b", "--solution", "main.c").wait(0)
}

func TestABuildIsNotCachedIfTheSourceWasSavedMeanwhile(t *testing.T) {
	d := newDesk(t, oneCase)
	const faulty = "print(1"
	saveOnce := fmt.Sprintf("#!/bin/sh\n[ ! -e next ] || mv next main.py\nexec %q \"$@\"\n", d.need("python3"))
	d.write(files{"bin/python3": saveOnce, "main.py": faulty, "next": "print(1)"})
	d.setenv("PATH=" + d.path("bin") + ":" + os.Getenv("PATH"))
	d.verdict("AC")
	d.write(files{"main.py": faulty})
	d.verdict("CE")
}

func TestAStubIsPassedOver(t *testing.T) {
	d := newDesk(t, oneCase)
	d.write(files{"main.py": "print(1)", "bin/python3": "#!/bin/sh\necho >>stub.log; echo see the Store; exit 49"})
	d.must(os.Symlink(d.need("python3"), d.path("bin/py")))
	d.setenv("PATH=" + d.path("bin"))
	d.verdict("AC")
	if d.verdict("AC"); d.read("stub.log") != "\n" {
		t.Error("an unchanged run tried the stub again")
	}
}

func TestAnOldCompilerGetsWhatItHas(t *testing.T) {
	d := newDesk(t, oneCase)
	d.write(files{"bin/gcc": fmt.Sprintf(`#!/bin/sh
		for flag; do case $flag in
		-std=gnu17) echo "gcc: error: unrecognized command line option '$flag'; did you mean '-std=gnu11'?" >&2; exit 1;;
		-ftrivial*) echo "gcc: error: unrecognized command-line option ‘$flag’" >&2; exit 1;;
		-fsanitize=address*) echo "ld: cannot find -lasan" >&2; exit 1;;
		esac; done
		exec %q "$@"`, d.need("gcc"))})
	d.setenv("CC=" + strconv.Quote(d.path("bin/gcc")))
	d.write(files{"main.c": "#include <stdio.h>\nint main(int n, char **v) { printf(\"%d\", __STDC_VERSION__ == 201112); return 2147483647 + n == 0; }"})
	d.verdict("AC")
	d.verdict("RE", "--debug") // the overflow is still caught
	d.setenv("CFLAGS=-std=gnu99")
	d.verdict("WA")
}

func TestTheSuppliedHeaderHasWhatContestCodeUses(t *testing.T) {
	d := newDesk(t, oneCase)
	d.needFlags("clang++", "-stdlib=libc++")
	d.setenv("CXX=clang++ -stdlib=libc++")
	const source = `#include <bits/stdc++.h>
using namespace std;
static_assert(_LIBCPP_VERSION && __gcd(12, 18) == 6 && std::__gcd(0LL, 1LL << 40) == 1LL << 40 && __gcd(4u, 6u) == 2, "");
static_assert(__lg(1) == 0 && __lg(9u) == 3 && std::__lg(~0ULL) == 63 && __lg((__int128)5 << 100) == 102 && __lg((__int128)5) == 2, "");
int main() { int a[] = {3, 4}; random_shuffle(a, a + 2); cout << bitset<8>(__gcd(a[0], a[1])).count(); }
`
	d.write(files{"main.cpp": source})
	if got := d.start("paste").wait(0).stdout.String(); got != source {
		t.Errorf("got\n%s", got)
	}
}

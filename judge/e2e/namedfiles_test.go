//go:build unix

package e2e

import (
	"fmt"
	"os"
	"strings"
	"testing"
)

func TestNamedFiles(t *testing.T) {
	d := newDesk(t, files{
		"problem.json": `{"inputFile": "paint.in", "outputFile": "paint.out", "time": "10s"}`,
		"copy":         "#!/bin/sh\necho debug\ncat - paint.in >>paint.out\n",
	})
	for i := range 8 {
		d.write(files{fmt.Sprint("tests/", i, ".in"): fmt.Sprint(i, "\r\n"), fmt.Sprint("tests/", i, ".out"): fmt.Sprint(i)})
	}
	d.verdict("AC", "-j", "8", "--cmd", "sh copy")
	d.verdict("AC", "--cmd", "cat paint.in", "--output-file", "")
	d.verdict("AC", "--cmd", "tee paint.out", "--input-file", "")
	d.start("--cmd", "cat paint.in").wait(1, "WA", "the output file paint.out was not written")
	d.verdict("OLE", "--case", "0", "--cmd", "sh -c 'actor flood=70 >paint.out'")
	d.verdict("RE", "--cmd", "false")

	d.stdin = "typed\n"
	if got := d.start("run", "--cmd", "./copy").wait(0, "debug").stdout.String(); got != d.stdin {
		t.Errorf("run printed %q", got)
	}
	if left, _ := os.ReadDir(d.dir); len(left) != 3 {
		t.Errorf("the folder holds %v", left)
	}
	d.checkNoTemporaryFile()
}

func TestABruteForceMayUseTheNamedFilesOrTheStreams(t *testing.T) {
	d := newDesk(t, files{"problem.json": `{"inputFile": "paint.in", "outputFile": "paint.out"}`, "gen": script("print=5")})
	for brute, c := range map[string]struct {
		status int
		says   string
	}{
		"echo debug; cp paint.in paint.out": {0, "no failure"},
		"cat":                               {0, "no failure"},
		"cat paint.in":                      {0, "no failure"},
		"cat >paint.out":                    {0, "no failure"},
		"cat >/dev/null":                    {1, "WA"}, // an empty answer
		"cp paint.in other.out":             {2, "the brute force brute failed: the output file paint.out was not written"},
	} {
		d.write(files{"brute": "#!/bin/sh\n" + brute})
		d.start(hunt("--runs", "2", "--no-save", "--shrink-for", "0s", "--brute", "brute", "--cmd", "cp paint.in paint.out")...).wait(c.status, c.says)
	}
}

const opensAFile = "but the judge uses no such file for a case, and the home judge has none of your files; if that line runs, change or remove it"

func TestOnlyASolutionThatFailsForItsOwnFileGetsTheHint(t *testing.T) {
	for name, c := range map[string]struct{ statement, file, flags string }{
		"reads a file":            {`os.Stdin, _ = os.Open("in.txt")`, "in.txt", "--input-file in.txt"},
		"crashes without it":      {`if _, err := os.Open("in"); err != nil { panic(err) }`, "in", ""},
		"writes a file":           {`os.Stdout, _ = os.Create("a.out")`, "a.out", "--output-file a.out"},
		"is wrong, with a log":    {`os.WriteFile("debug.log", nil, 0o666); fmt.Print(9)`, "", ""},
		"never opens its file":    {`if len(os.Args) > 9 { os.Stdin, _ = os.Open("in.txt") }; fmt.Print(9)`, "", ""},
		"has it in a comment":     {`return // os.Open("in.txt")`, "", ""},
		"is wrong, by /dev/stdin": {`os.Stdin, _ = os.Open("/dev/stdin"); fmt.Print(9)`, "", ""},
		"crashes after reading":   {`if len(os.Args) > 9 { os.Open("in.txt") }; fmt.Scan(new(int)); panic(1)`, "", ""},
	} {
		t.Run(name, func(t *testing.T) {
			d := newDesk(t, storedCases)
			d.write(files{"main.go": adding(c.statement)})
			hint := d.start("--json").wait(1).document().Problems[0].Cases[0].Hint
			cause, offer, _ := strings.Cut(hint, "\n")
			if c.file == "" && hint != "" || c.file != "" && !strings.HasSuffix(cause, "opens "+c.file+", "+opensAFile) {
				t.Errorf("the hint is %q", hint)
			}
			if c.flags == "" && offer != "" || c.flags != "" && !strings.HasSuffix(offer, "test . "+c.flags+" --remember") {
				t.Errorf("it offers %q", offer)
			}
			if c.flags != "" {
				d.start(strings.Fields(c.flags)...).wait(0).lacks("hint")
				d.write(files{"problem.json": `{"url": "https://codeforces.com/contest/1/problem/A"}`})
				d.start().wait(1, opensAFile).lacks("--remember")
			}
		})
	}
}

func TestRunGivesTheHintOnlyAfterAFailure(t *testing.T) {
	d := newDesk(t, storedCases)
	d.write(files{"main.go": adding(`if _, err := os.Open("in.txt"); err != nil { panic(err) }`), "right.go": adding(`os.Open("in.txt")`)})
	d.start("run", "--case", "1").wait(1, opensAFile, "--input-file in.txt")
	d.start("run", "--case", "1", "--solution", "right.go").wait(0).lacks("hint")
}

func TestTheHintLooksIntoOwnHeaders(t *testing.T) {
	d := newDesk(t, storedCases)
	d.need("gcc")
	d.write(files{
		"io.h":   "#include <stdio.h>\n#define SET_IO(name) if (!freopen(name \".in\", \"r\", stdin)) return 1\n",
		"main.c": "#include \"io.h\"\nint main() { SET_IO(\"a\"); }",
	})
	d.start().wait(1, "--input-file NAME.in")
	d.start("--input-file", "a.in").wait(1, "WA").lacks("hint")
}

func TestALineThatThePreprocessorRemovesGetsNoHint(t *testing.T) {
	const crashes = "#include <stdio.h>\n#include <stdlib.h>\nint main() {\n%s\nabort(); }"
	const guarded = "#if !defined ONLINE_JUDGE || defined LOCAL\n(void)!freopen(\"in.txt\", \"r\", stdin);\n#endif"
	for name, c := range map[string]struct {
		code, flags, option string
		getsHint            bool
		preprocessings      int
	}{
		"a guard that holds":   {guarded, "", "", false, 1},
		"under --debug":        {guarded, "", "--debug", false, 1},
		"with -Werror":         {guarded, "-Werror -lm", "", false, 1},
		"the user's own macro": {guarded, "-DLOCAL", "", true, 1},
		"the user's -U":        {guarded, "-UONLINE_JUDGE", "", true, 1},
		"no file":              {"", "", "", false, 0},
	} {
		t.Run(name, func(t *testing.T) {
			d := newDesk(t, files{"tests/1.in": "1", "tests/2.in": "2", "tests/3.in": "3", "main.c": fmt.Sprintf(crashes, c.code), "log": ""})
			d.wrapCompiler("CC", "gcc", `echo "$*" >>"$DESK/log"`)
			d.setenv("CFLAGS=" + c.flags)
			for _, got := range d.verdict("RE", strings.Fields(c.option)...) {
				if strings.Contains(got.Hint, opensAFile) != c.getsHint {
					t.Errorf("the hint is %q", got.Hint)
				}
			}
			if log := d.read("log"); strings.Count(log, " -E ") != c.preprocessings {
				t.Errorf("the compiler ran as\n%s", log)
			}
		})
	}
}

func TestPasteRefusesATextThatReadsTheUsersOwnInput(t *testing.T) {
	d := newDesk(t, files{"testdata/1.in": "1 2\n", "testdata/1.out": "3\n", "in.txt": "1 2\n"})
	opens := fmt.Sprintf("os.Stdin, _ = os.Open(%q)", d.path("in.txt"))
	d.write(files{"main.go": adding(opens)})
	d.refusesPaste("", "passed without reading its input", d.path("in.txt"), "Not ready")
	for _, right := range []string{"", `os.Stdin, _ = os.Open("/dev/stdin")`} {
		d.write(files{"main.go": adding("if len(os.Args) > 9 { " + opens + " }; " + right)})
		d.start("paste").wait(0, "Ready")
	}

	d.write(files{"problem.json": `{"inputFile": "sum.in"}`, "main.go": adding(opens)})
	d.refusesPaste("", "passed without reading its input")
	d.write(files{"main.go": adding(`os.Stdin, _ = os.Open("sum.in"); if len(os.Args) > 9 { ` + opens + " }")})
	d.start("paste").wait(0, "Ready")
}

func TestABruteForceThatReadsItsOwnFileHasFailed(t *testing.T) {
	const silent = "package main\nimport \"os\"\nfunc main() { os.Open(\"in.txt\"); %s }"
	d := newDesk(t, files{"problem.json": "{}", "gen": script("print=5"), "brute/main.go": fmt.Sprintf(silent, "")})
	const cause = "it left its input unread and printed nothing"
	d.start(hunt("--cmd", "cat")...).wait(2, cause, "opens in.txt")
	d.stdin = "5"
	if d.start("add", "--brute").wait(2, cause); d.exists("testdata") {
		t.Error("a case was saved")
	}
	d.write(files{"brute/main.go": fmt.Sprintf(silent, "os.Stdin.Read(make([]byte, 9))")})
	d.start(hunt("--cmd", "true", "--runs", "2")...).wait(0)
}

func TestAHuntWithNoAnswersRefusesASolutionThatSawNoInput(t *testing.T) {
	const opens = `os.Stdin, _ = os.Open(os.Getenv("DESK") + "/in.txt")`
	const mayOpen = "if len(os.Args) > 9 { " + opens + " }; "
	for name, c := range map[string]struct {
		statement, flags string
		status           int
	}{
		"reads its own file":    {opens, "", 2},
		"under --no-brute":      {opens, "--no-brute", 2},
		"with a brute force":    {opens, "--brute three", 0},
		"with a checker alone":  {opens, "--checker accepts", 0},
		"reads stdin":           {mayOpen, "", 0},
		"reads the first input": {`if os.Mkdir(os.Getenv("DESK")+"/ran", 0o777) != nil { ` + opens + " }", "-j 1", 0},
		"reads /dev/stdin":      {mayOpen + `os.Stdin, _ = os.Open("/dev/stdin")`, "", 0},
		"opens no file":         {"_ = os.Args; return", "", 0},
		"crashes":               {mayOpen + "panic(1)", "--shrink-for 0s", 1},
	} {
		t.Run(name, func(t *testing.T) {
			d := newDesk(t, files{
				"tests/1.in": "1 2\n", "tests/1.out": "3\n", "in.txt": "1 2\n", "main.go": adding(c.statement),
				"gen": "#!/bin/sh\necho 2 1", "three": script("print=3"), "accepts": "#!/bin/sh\n",
			})
			ended := d.start(hunt(strings.Fields("--runs 3 " + c.flags)...)...).wait(c.status)
			if c.status == 2 {
				ended.wait(2, "left every input unread", "opens /in.txt, "+opensAFile).lacks("no failure")
			}
		})
	}
}

func TestOnlineJudgeIsDefinedOnlyWhereTheHomeJudgeDefinesIt(t *testing.T) {
	const template = "#include <stdio.h>\n#ifndef ONLINE_JUDGE\n#include \"local.h\"\n#endif\nint main() {\n" +
		"#ifndef ONLINE_JUDGE\nfreopen(\"in.txt\", \"r\", stdin);\n#endif\nint n; if (scanf(\"%d\", &n) == 1) printf(\"%d\", n); }"
	for name, c := range map[string]struct {
		settings  files
		isDefined bool
	}{
		"no url":                    {files{}, true},
		"Kattis":                    {files{"problem.json": `{"url": "https://open.kattis.com/problems/a"}`}, false},
		"Kattis through vjudge":     {files{"problem.json": `{"url": "https://vjudge.net/problem/Kattis-a"}`}, false},
		"a package":                 {files{"problem.yaml": ""}, false},
		"a package from Codeforces": {files{"problem.yaml": "", "problem.json": `{"url": "https://codeforces.com/gym/1/problem/A"}`}, true},
	} {
		t.Run(name, func(t *testing.T) {
			d := newDesk(t, c.settings)
			d.need("gcc")
			d.write(files{"data/sample/1.in": "1", "data/sample/1.ans": "1", "main.c": template, "local.h": "", "gen": script("print=1")})
			stress := hunt("--brute", "main.c", "--cmd", "cat", "--runs", "1")
			if c.isDefined {
				d.start("paste").wait(0, "Ready")
				d.start(stress...).wait(0)
				return
			}
			const why = "do not define ONLINE_JUDGE"
			d.refusesPaste("", opensAFile, why)
			d.start(stress...).wait(2, "the brute force", why)
			d.write(files{"main.c": strings.Replace(template, "freopen", "// freopen", 1)})
			d.start("paste").wait(0, "// From local.h")
		})
	}
}

func TestAGeneratorHasOnlineJudgeWhateverTheHomeJudge(t *testing.T) {
	d := newDesk(t, oneCase)
	d.need("gcc")
	d.write(files{
		"problem.json": `{"time": "10s", "url": "https://open.kattis.com/problems/a"}`,
		"gen.c":        "#include <stdio.h>\nint main() { printf(\"%d\", ONLINE_JUDGE); }",
	})
	d.start(hunt("--gen", "gen.c", "--cmd", "cat", "--runs", "1")...).wait(0)
}

func TestOnlyAtCoderDefinesItsMacro(t *testing.T) {
	const main = "#include <stdio.h>\n#if defined ATCODER && defined ONLINE_JUDGE\n#include \"home.h\"\n#else\n#define N 0\n#endif\n" +
		"int main() { printf(\"%d\", N); }"
	d := newDesk(t, oneCase)
	d.need("gcc")
	d.write(files{"main.c": main, "home.h": "#define N 1\n", "gen": script("print=1")})
	d.verdict("WA") // the cache now holds a build without it

	d.write(files{"problem.json": `{"time": "10s", "url": "https://atcoder.jp/contests/a/tasks/a"}`})
	d.verdict("AC")
	d.start(hunt("--brute", "main.c", "--cmd", "echo 1", "--runs", "1")...).wait(0)
	d.setenv("CFLAGS=-DATCODER -DLOCAL")
	d.start("paste").wait(0, "// From home.h", "Ready")
	d.write(files{"main.c": strings.Replace(main, "ONLINE_JUDGE", "LOCAL", 1)})
	d.refusesPaste("", "your other files or -DLOCAL, which the home judge lacks")
}

func TestJavaGetsNoOnlineJudgeOnKattis(t *testing.T) {
	d := newDesk(t, oneCase)
	d.need("javac")
	d.write(files{"Main.java": `class Main { public static void main(String[] a) { System.out.println(Boolean.getBoolean("ONLINE_JUDGE") ? 1 : 0); } }`})
	d.verdict("AC")
	d.write(files{"problem.json": `{"time": "10s", "url": "https://open.kattis.com/problems/a"}`})
	d.verdict("WA")
}

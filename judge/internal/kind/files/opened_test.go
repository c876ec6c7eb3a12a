package files

import (
	"fmt"
	"strings"
	"testing"

	"judgekit/judge/internal/lang"
	"judgekit/judge/internal/lang/compile"
	"judgekit/judge/internal/lang/source"
	"judgekit/judge/internal/problem"
)

func TestOpened(t *testing.T) {
	for _, c := range []struct{ file, code, want string }{
		{"a.cpp", `freopen("in.txt", "r", stdin); freopen("out.txt", "w", stdout); fopen("in.txt", "r");`, "in.txt out.txt"},
		{"a.cpp", `std::ifstream fin{"input"}; ofstream log ("debug.log");`, "input debug.log"},
		{"a.cpp", `freopen((s + ".in").c_str(), "r", stdin); freopen("a" ".out", "w", stdout);`, "NAME.in NAME.out"},
		{"a.c", `sprintf(name, "%s.inp", task); fopen(name, "r");`, "NAME.inp"},
		{"a.c", `const char *path = "/home/o'neil/in.txt"; if (!fopen(path, "r")) puts("no in.txt");`, "/home/o'neil/in.txt"},
		{"a.c", `freopen(NULL, "rb", stdin); fdopen(0, "r"); open("/dev/stdin", 0); fopen("/proc/self/status", "r");`, ""},
		{"a.c", "// freopen(\"a.in\", \"r\", stdin);\n/*\nfopen(\"b.in\", \"r\");\n*/ puts(\"//\"); fopen(\"c.in\", \"r\");", "c.in"},
		{"a.c", `puts("a.txt");`, ""},
		{"a.cpp", `int n = 100'000; // don't: freopen("in.txt", "r", stdin);`, ""},
		{"a.cpp", `int n = 0xFF'FF; /* it's: fopen("a.in", "r"); */ c = '"'; d = '\''; // fopen("b.in", "r");`, ""},
		{"a.cpp", `int n = 1'000'000; putchar('/'); fopen("./input", "r");`, "./input"},
		{"a.rs", `fn f(s: &'static str) {} // don't: File::open("in")`, ""},
		{"a.py", "n = 4 // 2; sys.stdin = open('input.txt') # open('old.txt')", "input.txt"},
		{"a.py", `open(0).read().split("\n"); open(0, "rb")`, ""},
		{"a.py", `open(f"{name}.in"); Path(r"..\my data").read_text()`, `NAME.in ..\my data`},
		{"a.java", `new Scanner(new File("../in.txt")); new PrintWriter(System.out).println("Yes");`, "../in.txt"},
		{"a.rs", `File::open("in"); fs::read_to_string("b.txt"); File::create("out")`, "in b.txt out"},
		{"a.go", "os.Open(`C:\\me\\in.txt`); os.NewFile(0, \"stdin\")", `C:\me\in.txt`},
	} {
		s := source.Submission{Name: c.file, Language: lang.Of(c.file), Text: []byte(c.code)}
		if got := strings.Join(UseOf(compile.Program{Submission: s}, problem.Settings{}).Opened, " "); got != c.want {
			t.Errorf("%s: got %q, want %q", c.code, got, c.want)
		}
	}
}

func TestOnlyABareEndingStandsForANamedFile(t *testing.T) {
	for name, want := range map[string]string{"contest.in": "", "./contest.in": "", ".in": "", "test.in": "test.in", ".out": "NAME.out"} {
		s := source.Submission{Name: "a.c", Language: lang.C, Text: []byte(`fopen("` + name + `", "r");`)}
		if got := strings.Join(UseOf(compile.Program{Submission: s}, problem.Settings{InputFile: "contest.in"}).Opened, " "); got != want {
			t.Errorf("%s: got %q, want %q", name, got, want)
		}
	}
}

func TestOnlyACallOfMmapReadsUnseen(t *testing.T) {
	for code, want := range map[string]bool{
		"char *p = (char *) mmap(0, n, 1, 2, 0, 0);":  true,
		"auto p = static_cast<char *>(::mmap (0, n))": true,
		"return mmap(0, n, 1, 2, 0, 0);":              true,
		"data = mmap.mmap(0, 0)":                      true,
		"with mmap(0, 0) as data:":                    true,
		"data, _ := syscall.Mmap(0, 0, n, 1, 2)":      true,
		"int mmap[9][9]; x = mmap[1][2];":             false,
		"vector<int> mmap(n), b(n);":                  false,
		"vi a(n), mmap(n); string mmap(n, 'a');":      false,
	} {
		s := source.Submission{Name: "a.cpp", Language: lang.CPP, Text: []byte(code)}
		if got := UseOf(compile.Program{Submission: s}, problem.Settings{}).MayReadUnseen; got != want {
			t.Errorf("%s: got %v", code, got)
		}
	}
}

func TestSuggest(t *testing.T) {
	names := strings.Fields("/home/me/a.in debug.log input.txt output.txt error.txt")
	if got := fmt.Sprint(Suggest(names, problem.Settings{})); got != "map[inputFile:input.txt outputFile:output.txt]" {
		t.Errorf("got %s", got)
	}
	if got := fmt.Sprint(Suggest(names, problem.Settings{InputFile: "a.in"})); got != "map[outputFile:output.txt]" {
		t.Errorf("beside an inputFile, got %s", got)
	}
}

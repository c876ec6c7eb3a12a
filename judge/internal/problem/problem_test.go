package problem

import (
	"fmt"
	"os"
	"path/filepath"
	"reflect"
	"runtime"
	"strings"
	"testing"
	"time"

	"judgekit/judge/internal/base/compare"
	"judgekit/scripts/testkit"
)

func folder(t *testing.T, content string, names ...string) string {
	dir := filepath.Clean(t.TempDir())
	for _, name := range names {
		path := filepath.Join(dir, name)
		os.MkdirAll(filepath.Dir(path), 0o777)
		if err := os.WriteFile(path, []byte(content), 0o666); err != nil {
			t.Fatal(err)
		}
	}
	return dir
}

func TestLayouts(t *testing.T) {
	for files, want := range map[string]string{
		"testdata/s-10.in testdata/s-10.out testdata/s-2.in testdata/S-2.ANS testdata/s-2.out": "s-2=S-2.ANS s-10=s-10.out",
		"Tests/01 Tests/01.a Tests/2 Tests/README":                                             "01=01.a 2=.",
		"data/sample/1.in data/sample/1.ans data/secret/g/1.in data/secret/g/1.ans":            "sample/1=1.ans secret/g/1=1.ans",
		"in1.txt ans1.txt in2.txt a.out info.txt":                                              "1=ans1.txt",
		"test/Input1.txt test/output1.txt test/input.txt test/output.txt":                      "1=output1.txt",
		"test/1.in test/1.out tests/1.in 2.in 2.out":                                           "test/1.in=1.out tests/1.in=.",
		"testdata/notes.txt 1.in 1.out":                                                        "1=1.out",
		"data/1.in data/._1.out data/2.out~ data/2.out.bak data/__MACOSX/2.out data/#2.out#":   "1=.",
		"testdata/1.in testdata/1.out testdata/2.out":                                          "no input: testdata/2.out",
		"testdata/1.in testdata/1.out testdata/more/1.in testdata/more/1.out":                  "1=1.out more/1=1.out",
		"testdata/more/1.in testdata/more/1.out 2.in 2.out":                                    "2=2.out more/1=1.out",
		"testdata/1.in testdata/1.out testdata/results/1.out":                                  "1=1.out warning",
		"in/a.txt in/b.txt out/a.txt testdata/c.in":                                            "a=a.txt b=. c=.",
		"tests/in/a.in tests/out/a.out data/in/b.in data/in/b.ans":                             "a=a.out in/b=b.ans",
		"in/notes.txt":                            "",
		"in_1.txt out_1.txt in_x.txt":             "1=out_1.txt",
		"A_input0.txt A_output0.txt B_input0.txt": "A_0=A_output0.txt",
		"problem.yaml data/sample/1.in data/invalid_input/2.in data/secret/3.files/4.in testdata/5.in": "5=. sample/1=.",
		"problem.yaml data/other/1.in": "other/1=.",
		"tests/1 tests/2.a":            "no input: tests/2.a",
	} {
		dir := folder(t, "", strings.Fields(files)...)
		listing, err := At(dir).List()
		var got []string
		for _, c := range listing.Cases {
			got = append(got, c.Name+"="+filepath.Base(c.Answer))
		}
		if err != nil {
			_, cause, _ := strings.Cut(strings.ReplaceAll(err.Error(), dir+string(filepath.Separator), ""), "has ")
			got = []string{filepath.ToSlash(cause)}
		}
		if len(listing.Warnings) > 0 {
			got = append(got, "warning")
		}
		if strings.Join(got, " ") != want {
			t.Errorf("%s: got %q, want %s", files, got, want)
		}
	}
}

func TestSource(t *testing.T) {
	for files, want := range map[string]string{
		"main.cpp main.go a.py": "main.go", "Main.java a.py": "Main.java", "a.py a_test.go check.cpp .b.py": "a.py",
		"a.py b.py": "several source files", "notes.txt": "no source file",
	} {
		dir := folder(t, "", strings.Fields(files)...)
		p, _ := Load(dir, Values{"checker": filepath.Join(dir, "check.cpp")})
		if got, err := p.Solution(); filepath.Base(got) != want && !strings.Contains(fmt.Sprint(err), want) {
			t.Errorf("%s: got %q, %v; want %s", files, got, err, want)
		}
	}
}

// Users have stored files like this one. Every release must read it the same.
func TestSettingsFormat(t *testing.T) {
	dir := folder(t, "\ufeff"+`{"title": "围棋", "url": "u", "time": "1.5s", "memory": "64MB", "compare": "exact",`+"\r\n"+
		`"tolerance": 1e-6, "checker": "check.cpp", "go": "1.14", "function": "solve", "sourceLimit": "16KB"}`, SettingsFile)
	p, err := Load(dir, nil)
	want := Settings{
		Title: "围棋", URL: "u", Time: 1500 * time.Millisecond, Memory: 64 << 20,
		Compare: compare.Rule{Mode: compare.Tokens, Tolerance: compare.Within(1e-6)},
		Checker: Helper{File: filepath.Join(dir, "check.cpp")},
		Go:      "1.14", Function: "solve", SourceLimit: 16 << 10,
	}
	if err != nil || !reflect.DeepEqual(p.Settings, want) {
		t.Errorf("got %+v, %v; want %+v", p.Settings, err, want)
	}
	if p, _ = Load(dir, Values{"compare": "bytes", "time": "3s"}); p.Compare != (compare.Rule{Mode: compare.Bytes}) || p.Time != 3*time.Second {
		t.Errorf("flags did not overrule the file: %+v", p.Settings)
	}
}

func TestBadSettingsAreNamed(t *testing.T) {
	for content, want := range map[string]string{
		"{\n\"Time\": \"1s\"}":                   `:2: "Time": "1s": unknown key`,
		`{"time": 2}`:                            `"time": 2: want a time`,
		`{"time": "-1s"}`:                        `"time"`,
		`{"memory": "64"}`:                       `"memory"`,
		`{"memory": "NaNMB"}`:                    `"memory"`,
		`{"go": 1.20}`:                           `"go": 1.20: want a string`,
		`{"title": null}`:                        `"title": null`,
		`{"tolerance": "NaN"}`:                   `"tolerance"`,
		`{"function": "a b"}`:                    `"function"`,
		`{"go": "1.14", "go": "1.20"}`:           `"go" is set twice`,
		"{\n\"go\": \"1.14\",\n}":                ":3: not valid JSON",
		"{} {}":                                  "not valid JSON",
		"":                                       "not valid JSON",
		`{"ignoreCase": "yes"}`:                  "want true or false",
		`{"inputFile": "../a.in"}`:               "plain file name",
		`{"order": "sorted"}`:                    "want any or any-nested",
		`{"order": "any"}`:                       "set function too",
		`{"interactor": "i", "outputFile": "a"}`: "cannot go with",
		"[]":                                     "want an object",
	} {
		if _, err := Load(folder(t, content, SettingsFile), nil); !strings.Contains(fmt.Sprint(err), want) {
			t.Errorf("%s: got %v, want %s", content, err, want)
		}
	}
}

func write(t *testing.T, dir, name, content string) {
	t.Helper()
	if err := os.WriteFile(filepath.Join(dir, name), []byte(content), 0o666); err != nil {
		t.Fatal(err)
	}
}

func link(t *testing.T, target, dir, name string) {
	t.Helper()
	path := filepath.Join(dir, name)
	err := os.Symlink(target, path)
	if _, missing := os.Lstat(path); missing != nil { // Wine reports success, and makes none
		t.Skip("this system makes no symbolic link here: ", err)
	}
}

func TestWhatDecides(t *testing.T) {
	const validated = "problem.yaml data/sample/1.in output_validators/v/v.py"
	for _, c := range []struct {
		files, stored string
		flags         Values
		want          string
	}{
		{"checker/main.go", `{"compare": "exact"}`, nil, "main.go"},
		{"checker/main.go", `{"checker": ""}`, nil, "exact"},
		{"checker/main.go", "", Values{"compare": "tokens"}, "tokens"},
		{"c.py", `{"checker": "c.py"}`, Values{"tolerance": "0.1"}, "tolerance 0.1"},
		{"c.py", `{"checker": "c.py"}`, Values{"ignoreCase": "true"}, "tokens, any letter case"},
		{"c.py", "", Values{"compare": "tokens", "checker": "c.py"}, "c.py"},
		{"", `{"ignoreCase": true, "tolerance": 0.5}`, nil, "tolerance 0.5, any letter case"},
		{"", `{"ignoreCase": true, "tolerance": 0.5}`, Values{"compare": "exact"}, "exact"},
		{"problem.yaml data/sample/1.in", "", nil, "tokens, any letter case"},
		{"problem.yaml data/sample/1.in", `{"compare": "tokens"}`, nil, "tokens"},
		{validated, "", nil, "v.py"},
		{validated, `{"time": "1s"}`, nil, "v.py"},
		{validated, `{"compare": "exact"}`, nil, "exact"},
	} {
		dir := folder(t, "", strings.Fields(c.files)...)
		if c.files == validated {
			write(t, dir, "problem.yaml", "validation: custom")
		}
		if c.stored != "" {
			write(t, dir, SettingsFile, c.stored)
		}
		p, err := Load(dir, c.flags)
		got := p.Compare.String()
		if p.Checker.File != "" {
			got = filepath.Base(p.Checker.File)
		}
		if err != nil || got != c.want {
			t.Errorf("%s with %s and %v: got %s, %v; want %s", c.files, c.stored, c.flags, got, err, c.want)
		}
	}
}

func TestPackageObstaclesAreWarningsBesideSettings(t *testing.T) {
	dir := folder(t, "validation: custom score", "problem.yaml", "data/secret/1.in", "output_validators/v.py")
	if _, err := Load(dir, Values{"time": "1s"}); !strings.Contains(fmt.Sprint(err), "scored") {
		t.Errorf("got %v", err)
	}
	write(t, dir, SettingsFile, `{"memory": "1MB"}`)
	if p, err := Load(dir, nil); err != nil || len(p.Warnings) != 2 || p.Memory != 1<<20 {
		t.Errorf("got %+v, %v", p, err)
	}
}

func TestDOMjudgesOwnFileMakesALegacyPackage(t *testing.T) {
	dir := folder(t, "timelimit='1'\n", "domjudge-problem.ini", "data/sample/1.in", "data/sample/1.ans")
	without, err := Load(dir, nil)
	testkit.Must(t, err)
	write(t, dir, "problem.yaml", "")
	with, err := Load(dir, nil)
	testkit.Must(t, err)
	if without.Time != time.Second || !without.LacksOnlineJudge() || !reflect.DeepEqual(without.Settings, with.Settings) {
		t.Errorf("got %+v, and with an empty problem.yaml %+v", without.Settings, with.Settings)
	}
}

func TestAValidatorThatIsNotUsedIsWarnedOf(t *testing.T) {
	for _, c := range []struct {
		yaml, file string
		flags      Values
		warns      bool
	}{
		{"", "output_validators/v/v.py", nil, false},
		{"validation: default", "output_validator/v.py", nil, true},
		{"validation: custom", "output_validators/v/v.py", nil, false},
		{"", "output_validators/.gitkeep", nil, false},
		{"validation: misspelled", "output_validators/v/v.py", nil, false},
		{"validation: default", "output_validators/v/v.py", Values{"compare": "exact"}, false},
		{"validation: default", "output_validators/v/v.py", Values{"checker": "c.py"}, false},
	} {
		dir := folder(t, "", "data/secret/1.in", "c.py", c.file)
		write(t, dir, "problem.yaml", c.yaml)
		write(t, dir, SettingsFile, "{}") // so that an obstacle is no error
		p, err := Load(dir, c.flags)
		if err == nil {
			err = p.Admit("", nil, nil)
		}
		warnings := fmt.Sprint(p.Warnings)
		warns := strings.Contains(warnings, "is not used, since problem.yaml says validation: default")
		if err != nil || warns != c.warns || strings.Contains(warnings, "custom") {
			t.Errorf("%+v: got %q, %v", c, p.Warnings, err)
		}
	}
}

func TestHugeToleranceIsWarnedOf(t *testing.T) {
	for value, warnings := range map[string]int{"0.999": 0, "1": 1, "1e6": 1} {
		if p, _ := Load(t.TempDir(), Values{"tolerance": value}); len(p.Warnings) != warnings {
			t.Errorf("%s: got %q", value, p.Warnings)
		}
	}
}

func TestALoopOfLinksIsEnteredOnce(t *testing.T) {
	dir := folder(t, "", "data/a/1.in", "elsewhere/2.in")
	link(t, "..", dir, "data/a/up")
	link(t, "../elsewhere", dir, "data/b")
	listing, err := At(dir).List()
	if err != nil || len(listing.Cases) != 2 {
		t.Errorf("got %d cases, %v; want 2", len(listing.Cases), err)
	}
}

// Dangling links stand in for missing permissions, which do not stop root.
func TestWhatCannotBeReadIsNamed(t *testing.T) {
	for _, name := range []string{SettingsFile, "testdata", "checker", "brute"} {
		dir := t.TempDir()
		link(t, "nowhere", dir, name)
		p, err := Load(dir, nil)
		if err == nil {
			_, err = p.List()
		}
		if err == nil {
			_, err = p.OptionalSource("brute")
		}
		if !strings.Contains(fmt.Sprint(err), filepath.Join(dir, name)) {
			t.Errorf("%s: got %v", name, err)
		}
		if isSkipped := !Is(dir); isSkipped && (name == SettingsFile || name == "testdata") {
			t.Errorf("a folder with a dangling %s is not taken for a problem", name)
		}
	}
}

func TestShortNames(t *testing.T) {
	dir := folder(t, "{}", "a-even/problem.json", "b1/problem.json", "b2/problem.json", "b/notes.txt", "ab.txt", "c1/x", "d1/1.in", "d1/1.out", "d2/problem.json")
	for name, want := range map[string]string{"a": "a-even", "b": "b", "c": "c", "d": "several problems"} {
		got, err := Find([]string{filepath.Join(dir, name)}, "")
		if !strings.Contains(fmt.Sprint(err), want+":") && (err != nil || filepath.Base(got[0]) != want) {
			t.Errorf("%s: got %q, %v; want %s", name, got, err, want)
		}
	}
}

func TestStoringBesideALargeCaseTakesLittleMemory(t *testing.T) {
	dir := folder(t, "", "testdata/large.in")
	if err := os.Truncate(filepath.Join(dir, "testdata/large.in"), 64<<20); err != nil {
		t.Fatal(err)
	}
	write(t, dir, "testdata/small.in", "\ufeff1\r\n")
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	c, isNew, err := At(dir).Store().AddOnce(Numbered("stress"), Bytes([]byte("1\n")), Bytes([]byte("2\n")))
	runtime.ReadMemStats(&after)
	if err != nil || !isNew || filepath.Base(c.Answer) != "small.out" {
		t.Errorf("got %+v, %v, %v; want the stored case, with the answer", c, isNew, err)
	}
	if allocated := after.TotalAlloc - before.TotalAlloc; allocated > 4<<20 {
		t.Errorf("%d bytes were allocated", allocated)
	}
}

func TestANameThatIsTakenMeanwhileIsNotOverwritten(t *testing.T) {
	dir := folder(t, "", "testdata/notes.txt")
	store := At(dir).Store()
	write(t, dir, "testdata/custom-1.in", "another judge's")
	if c, err := store.Add(Numbered("custom"), Bytes(nil), nil); err != nil || c.Name != "custom-2" {
		t.Errorf("got %+v, %v", c, err)
	}
}

func TestOnlyARefusalThatSettingsCanLiftAdvisesThem(t *testing.T) {
	for yaml, advises := range map[string]bool{
		"type: scoring":      true,
		"validation: custom": false,
		"problem_format_version: 2025-09\ntype: [multi-pass, scoring]": false,
		"problem_format_version: 2025-09\ntype: interactive":           false,
		"problem_format_version: 2025-09\ntype: submit-answer":         false,
	} {
		_, err := Load(folder(t, yaml, "problem.yaml", "data/secret/1.in"), nil)
		if err == nil || strings.Contains(err.Error(), SettingsFile) != advises {
			t.Errorf("%s: got %v", yaml, err)
		}
	}
}

func TestAStrayProgramInAPackageIsAWarning(t *testing.T) {
	for stray, isError := range map[string]bool{"a.out": false, "2.ans": true} {
		p, _ := Load(folder(t, "", "problem.yaml", "data/secret/1.in", "data/secret/1.ans", "data/secret/"+stray), nil)
		listing, err := p.List()
		if (err != nil) != isError || !strings.Contains(fmt.Sprint(err, listing.Warnings), stray) {
			t.Errorf("%s: got %v and %q", stray, err, listing.Warnings)
		}
	}
}

func TestFilesHereHasThoseOfCasesAndOrphans(t *testing.T) {
	testkit.Enter(t, folder(t, "", "tests/1.in", "tests/1.out", "tests/2.out", "tests/more/3.in"))
	for _, c := range [][3]string{{".", ".", "[]"}, {"tests", "..", "[1.in 1.out 2.out]"}} {
		testkit.Enter(t, c[0])
		listing, _ := At(c[1]).List() // the orphan is an error
		var names []string
		for _, file := range listing.FilesHere() {
			names = append(names, filepath.Base(file))
		}
		if fmt.Sprint(names) != c[2] {
			t.Errorf("in %s: got %s", c[0], names)
		}
	}
}

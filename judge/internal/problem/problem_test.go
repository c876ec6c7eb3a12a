package problem

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"judgekit/judge/internal/compare"
)

func folder(t *testing.T, content string, names ...string) string {
	dir := t.TempDir()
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
		"tests/1 tests/2.a": "no input: tests/2.a",
	} {
		dir := folder(t, "", strings.Fields(files)...)
		cases, err := Problem{Dir: dir}.Cases()
		var got []string
		for _, c := range cases {
			got = append(got, c.Name+"="+filepath.Base(c.Answer))
		}
		if err != nil {
			_, cause, _ := strings.Cut(strings.ReplaceAll(err.Error(), dir+string(filepath.Separator), ""), "has ")
			got = append(got, filepath.ToSlash(cause))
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
		p := Problem{Dir: folder(t, "", strings.Fields(files)...)}
		p.Checker = filepath.Join(p.Dir, "check.cpp")
		if got, err := p.Source("."); filepath.Base(got) != want && !strings.Contains(fmt.Sprint(err), want) {
			t.Errorf("%s: got %q, %v; want %s", files, got, err, want)
		}
	}
}

// Users have stored files like this one. Every release must read it the same.
func TestSettingsFormat(t *testing.T) {
	dir := folder(t, "\ufeff"+`{"title": "围棋", "url": "u", "time": "1.5s", "memory": "64MB", "compare": "exact",`+"\r\n"+
		`"tolerance": 1e-6, "checker": "check.cpp", "go": "1.14", "function": "solve", "sourceLimit": "16KB"}`, SettingsFile)
	p, err := Load(dir, nil)
	if err != nil || *p.Compare.Tolerance != 1e-6 {
		t.Fatal(p, err)
	}
	want := Settings{"围棋", "u", 1500 * time.Millisecond, 64 << 20, compare.Rule{Mode: compare.Tokens, Tolerance: p.Compare.Tolerance},
		filepath.Join(dir, "check.cpp"), "1.14", "solve", 16 << 10}
	if p.Settings != want {
		t.Errorf("got %+v, want %+v", p.Settings, want)
	}
	if p, _ = Load(dir, Values{"compare": "bytes", "time": "3s"}); p.Compare != (compare.Rule{Mode: compare.Bytes}) || p.Time != 3*time.Second {
		t.Errorf("flags did not overrule the file: %+v", p.Settings)
	}
}

func TestBadSettingsAreNamed(t *testing.T) {
	for content, want := range map[string]string{
		"{\n\"Time\": \"1s\"}":         `:2: "Time": "1s": unknown key`,
		`{"time": 2}`:                  `"time": 2: want a time`,
		`{"time": "-1s"}`:              `"time"`,
		`{"memory": "64"}`:             `"memory"`,
		`{"memory": "NaNMB"}`:          `"memory"`,
		`{"go": 1.20}`:                 `"go": 1.20: want a string`,
		`{"title": null}`:              `"title": null`,
		`{"tolerance": "NaN"}`:         `"tolerance"`,
		`{"function": "a b"}`:          `"function"`,
		`{"go": "1.14", "go": "1.20"}`: `"go" is set twice`,
		"{\n\"go\": \"1.14\",\n}":      ":3: not valid JSON",
		"{} {}":                        "not valid JSON",
		"":                             "not valid JSON",
		"[]":                           "want an object",
	} {
		if _, err := Load(folder(t, content, SettingsFile), nil); !strings.Contains(fmt.Sprint(err), want) {
			t.Errorf("%s: got %v, want %s", content, err, want)
		}
	}
}

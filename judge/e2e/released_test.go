//go:build unix

package e2e

import (
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
)

// The tests here hold the judge to what users rely on: the keys of its JSON,
// the look of its reports, and the folders that earlier releases stored.

var update = flag.Bool("update", false, "rewrite the golden files in testdata")

// measurements are the parts of a report that differ from run to run.
var measurements = []struct {
	pattern     *regexp.Regexp
	replacement string
}{
	{regexp.MustCompile(`("(?:cpuMs|wallMs|memoryKB)":)[\d.]+`), "${1}0"},
	{regexp.MustCompile(`("memoryExact":)true`), "${1}false"},
	{regexp.MustCompile(` +\d+ ms( and)? +≤?[\d.]+ MB`), " TIME MEMORY"},
}

// matchesGolden compares the judge's stdout with testdata/NAME.golden.
func (p *process) matchesGolden(name string) {
	p.Helper()
	got := strings.ReplaceAll(p.stdout.String(), p.program, "judge")
	for _, m := range measurements {
		got = m.pattern.ReplaceAllString(got, m.replacement)
	}
	path := filepath.Join("testdata", name+".golden")
	if *update {
		p.must(os.WriteFile(path, []byte(got), 0o666))
	}
	want, err := os.ReadFile(path)
	p.must(err)
	if got != string(want) {
		p.Errorf("%s differs; go test -update rewrites it.\ngot:\n%s\nwant:\n%s", path, got, want)
	}
}

// obey is a solution that takes the actor's steps from its input.
const obey = `sh -c 'exec actor $(cat)'`

func TestGoldenTest(t *testing.T) {
	d := newDesk(t, files{
		"good/problem.json":  `{"title": "Good", "time": "10s", "compare": "tokens"}`,
		"good/tests/1.in":    "print=1",
		"good/tests/1.out":   "1\n",
		"mixed/problem.json": `{"time": "10s", "memory": "64MB"}`,
		"mixed/tests/1.in":   `print=one\n两\x20个\t\x00\n complain=oops`,
		"mixed/tests/1.out":  "one\n两 个\nthree\n",
		"mixed/tests/2.in":   "print=2 exit=3",
		"mixed/tests/2.out":  "2\n",
		"mixed/tests/3.in":   `print=3\x20`,
		"mixed/tests/3.out":  "3\n",
		"mixed/tests/4.in":   "print=4",
		"mixed/tests/5.in":   "touch=80",
		"mixed/tests/5.out":  "",
		"typo/problem.json":  `{"time": 2}`,
	})
	d.start("--cmd", obey).wait(2).matchesGolden("test-report")
	d.start("--cmd", obey, "--json").wait(2).matchesGolden("test-json")
}

func TestGoldenStress(t *testing.T) {
	d := stressDesk(t)
	args := hunt("--brute", "same", "--cmd", "./wrong", "--shrink-for", "1h") // however loaded the machine is
	d.start(append(args, "--json", "-j", "1")...).wait(1).matchesGolden("stress-json")
	// The same find, at another number of jobs.
	d.start(append(args, "-j", "7")...).wait(1).matchesGolden("stress-report")
}

func TestFolderOfFormat1(t *testing.T) {
	d := newDesk(t, nil)
	var got []string
	for _, c := range d.verdict("AC", filepath.Join(kitRoot, "judge/internal/problem/testdata/format-1")) {
		got = append(got, c.Name+":"+c.Verdict)
	}
	const want = "[01:AC 2:AC 3:AC custom-1:AC custom-2:AC custom-3:NA secret/g/4:AC stress-1:AC]"
	if fmt.Sprint(got) != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestFolderOfFormat2(t *testing.T) {
	d := newDesk(t, files{
		"problem.json": `{"title": "T", "url": "https://judge.example/1", "time": "10s", "memory": "64MB", "compare": "tokens",
			"tolerance": "1e-6", "ignoreCase": true, "checker": "", "interactor": "", "inputFile": "a.in", "outputFile": "a.out",
			"go": "1.14", "function": "f", "sourceLimit": "16KB"}`,
		"checker/main.go": "unused", "interactor/main.go": "unused",
		"in/1.txt": "Yes", "out/1.txt": "yes", "tests/in_2.txt": "1", "tests/out_2.txt": "1.0000001",
		"tests/a_input3.txt": "", "tests/a_output3.txt": "", "tests/deep/4.in": "", "tests/deep/4.ans": "", "tests/deep/lone.out": "",
		"tests/deep/4.inp": "a scratch file", "test5/5.in": "", "test5/5.out": "no case",
	})
	var got []string
	for _, c := range d.verdict("AC", "--cmd", "cp a.in a.out") {
		got = append(got, c.Name)
	}
	if want := "[1 2 a_3 deep/4]"; fmt.Sprint(got) != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

// The third release wrote these folders, with new, add and --remember. The .inp cases are as Themis has them.
func TestFoldersOfFormat3(t *testing.T) {
	d := newDesk(t, nil)
	for name, want := range map[string]string{
		"count": "[sample-1]", "node": "[sample-1]", "cycle": "[sample-1 sample-2]", "themis": "[b Test01/SUM]",
	} {
		var got []string
		for _, c := range d.verdict("AC", filepath.Join(kitRoot, "judge/internal/problem/testdata/format-3", name)) {
			got = append(got, c.Name)
		}
		if fmt.Sprint(got) != want {
			t.Errorf("%s: got %s, want %s", name, got, want)
		}
	}
}

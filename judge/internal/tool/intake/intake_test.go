package intake

import (
	"archive/zip"
	"context"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"judgekit/judge/internal/problem"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// zipOf holds a file for each NAME=CONTENT, and then what more writes.
func zipOf(t *testing.T, entries string, more func(*zip.Writer)) string {
	file, err := os.Create(filepath.Join(t.TempDir(), "cases.zip"))
	must(t, err)
	defer file.Close()
	w := zip.NewWriter(file)
	for _, entry := range strings.Fields(entries) {
		name, content, _ := strings.Cut(entry, "=")
		member, err := w.Create(name)
		must(t, err)
		member.Write([]byte(content))
	}
	if more != nil {
		more(w)
	}
	must(t, w.Close())
	return file.Name()
}

// contents lists all below a folder, as NAME=CONTENT.
func contents(dir string) (all []string) {
	fs.WalkDir(os.DirFS(dir), ".", func(name string, entry fs.DirEntry, _ error) error {
		if data, err := os.ReadFile(filepath.Join(dir, name)); err == nil {
			all = append(all, name+"="+string(data))
		}
		return nil
	})
	return all
}

func TestFromArchive(t *testing.T) {
	for entries, want := range map[string]string{
		"x/in/a.txt=1 x/out/a.txt=2 x/README=r __MACOSX/x/in/._a.txt=j":    "a.in=1 a.out=2",
		`g1\1.in=1 g1\1.ans=2 g2/1.in=3 g2/copy.in=1`:                      "g1-1.in=1 g1-1.out=2 g2-1.in=3",
		"../../up.in=1 /up.out=2":                                          "up.in=1 up.out=2",
		"old.in=1 old.out=2 same.in=0 same.out=other":                      "old-2.in=1 old-2.out=2",
		"p/problem.yaml= p/data/secret/1.in=1 p/data/invalid_input/2.in=2": "1.in=1",
		"domjudge-problem.ini= data/sample/1.in=1 data/bad/2.in=2":         "1.in=1",
	} {
		root := t.TempDir()
		p := problem.At(filepath.Join(root, "p"))
		must(t, os.Mkdir(p.Dir, 0o777))
		_, err := p.Store().Add(func(int) string { return "old" }, problem.Bytes([]byte("0")), problem.Bytes([]byte("0")))
		must(t, err)
		archive := zipOf(t, entries, nil)
		first, err := FromArchive(context.Background(), p, archive)
		must(t, err)
		second, err := FromArchive(context.Background(), p, archive)
		must(t, err)

		got := strings.ReplaceAll(strings.Join(contents(root), " "), "p/testdata/", "")
		got = strings.TrimSpace(strings.Replace(strings.Replace(got, "old.in=0 old.out=0", "", 1), "  ", " ", 1))
		if got != want || len(second.Stored) > 0 || len(first.Warnings) != strings.Count(entries, "other") {
			t.Errorf("%s: got %s, %q, and %d again; want %s", entries, got, first.Warnings, len(second.Stored), want)
		}
	}
}

func TestARefusedArchiveLeavesNothing(t *testing.T) {
	raw := func(header zip.FileHeader, content string) func(*zip.Writer) {
		return func(w *zip.Writer) {
			header.CompressedSize64 = uint64(len(content))
			member, _ := w.CreateRaw(&header)
			member.Write([]byte(content))
		}
	}
	link := zip.FileHeader{Name: "z.in"}
	link.SetMode(fs.ModeSymlink)
	for cause, more := range map[string]func(*zip.Writer){
		"4 GB":     raw(zip.FileHeader{Name: "z.in", UncompressedSize64: 5 << 30}, "x"),
		"z.in: ":   raw(zip.FileHeader{Name: "z.in", UncompressedSize64: 1}, "more than it says"),
		"checksum": raw(zip.FileHeader{Name: "z.in", UncompressedSize64: 1, CRC32: 1}, "x"),
		"a link":   raw(link, ""),
		"twice":    raw(zip.FileHeader{Name: "a.in"}, ""),
		"100,000 files": func(w *zip.Writer) {
			for i := range maxFiles {
				raw(zip.FileHeader{Name: fmt.Sprint(i)}, "")(w)
			}
		},
	} {
		p := problem.At(t.TempDir())
		_, err := FromArchive(context.Background(), p, zipOf(t, "a.in=1 a.out=2", more))
		if left, _ := os.ReadDir(p.Dir); !strings.Contains(fmt.Sprint(err), cause) || len(left) > 0 {
			t.Errorf("%s: got %v, and %v is left", cause, err, left)
		}
	}
}

func TestTheTemplatesReader(t *testing.T) {
	source := string(DefaultTemplate("").Source)
	start, end := strings.Index(source, "\tvar sum"), strings.Index(source, "}\n\n// A reader")
	source = source[:start] + `
		r, w, check := 0, 0, 0 // names that solutions want
		_ = r + w + check
		for _, kind := range os.Args[1] {
			switch kind {
			case 'i': fmt.Fprint(out, in.int64(), "|")
			case 'f': fmt.Fprint(out, in.float(), "|")
			case 'w': fmt.Fprint(out, in.word(), "|")
			case 'm': fmt.Fprint(out, in.more(), "|")
			case 'r': return
			case 'l': fmt.Fprint(out, in.line(), "|")
			}
		}
	` + source[end:] + "var r, w, check int"
	dir := t.TempDir()
	must(t, os.WriteFile(filepath.Join(dir, "main.go"), []byte(source), 0o666))
	build := exec.Command("go", "build", "-o", "reader.exe", "main.go")
	build.Dir = dir
	must(t, build.Run())

	const loud = "misread input"
	long := strings.Repeat("x", 300_000) // several pieces of a pipe
	for _, c := range [][3]string{
		{"iiifwm", "-5 +7\r\n-9223372036854775808 1e3 é", "-5|7|-9223372036854775808|1000|é|false|"},
		{"mimimm", "1\r\n2\r\n\r\n", "true|1|true|2|false|false|"},
		{"imlmlm", "1\n\n  a\n", "1|true||true|  a|false|"},
		{"imlm", "1 \r\n a", "1|true| a|false|"},
		{"mlm", strings.Repeat(" ", 200_000) + "a\n" + strings.Repeat("\n", 200_000), "true|" + strings.Repeat(" ", 200_000) + "a|false|"},
		{"illil", "2 \r\na b\r\n\r\n3 rest of it", "2|a b||3|rest of it|"},
		{"ii", strings.Repeat(" ", 1<<16-2) + "12345 6", "12345|6|"},
		{"iri", "1 2", "1|"}, // an early return keeps the output
		{"illil", "2\n\n a\n3\t\n b", "2|| a|3| b|"},
		{"wm", "a\n\x1a", "a|false|"}, {"ww", "a\n\x1a", loud},
		{"wwll", " " + long + " " + long + "\r\n" + long + "\r\n a b\r", long + "|" + long + "|" + long + "| a b|"},
		{"i", "-abc", loud}, {"i", "-", loud}, {"i", "1.5", loud}, {"i", "9223372036854775808", loud},
		{"i", "", loud}, {"f", "x", loud}, {"il", "1\n", loud},
	} {
		cmd := exec.Command(filepath.Join(dir, "reader.exe"), c[0])
		cmd.Stdin = strings.NewReader(c[1])
		out, _ := cmd.CombinedOutput()
		if string(out) != c[2] && !(c[2] == loud && strings.Contains(string(out), loud)) {
			t.Errorf("%s of %.40q: got %.80q, want %q", c[0], c[1], out, c[2])
		}
	}
}

package text

import (
	"bytes"
	"encoding/binary"
	"io"
	"math/rand"
	"slices"
	"strings"
	"testing"
	"testing/iotest"
	"unicode/utf16"
)

func TestSavedFormsReadAsPlain(t *testing.T) {
	plain := strings.Repeat("a\r围😀\n\n", 200)
	saved := "\ufeff" + strings.ReplaceAll(plain, "\n", "\r\n")
	forms := [][]byte{[]byte(plain), []byte(saved)}
	for _, order := range []binary.ByteOrder{binary.LittleEndian, binary.BigEndian} {
		var form bytes.Buffer
		binary.Write(&form, order, utf16.Encode([]rune(saved)))
		forms = append(forms, form.Bytes())
	}
	for i, form := range forms {
		for _, r := range []io.Reader{bytes.NewReader(form), iotest.OneByteReader(bytes.NewReader(form))} {
			if got, err := io.ReadAll(UnixLines(Decode(r))); err != nil || string(got) != plain {
				t.Errorf("form %d: got %.40q, %v", i, got, err)
			}
		}
	}
}

func TestWords(t *testing.T) {
	for line, want := range map[string][]string{
		`  a   b `:             {"a", "b"},
		`a "b c"'d e' '' $x *`: {"a", "b cd e", "", "$x", "*"},
		`a\ b "\"" '\'`:        {"a b", `"`, `\`},
		`C:\tools\run.exe`:     {`C:\tools\run.exe`},
	} {
		if got, err := Words(line); err != nil || !slices.Equal(got, want) {
			t.Errorf("%s: got %q, %v", line, got, err)
		}
	}
	if _, err := Words(`a "b`); err == nil {
		t.Error("an open quote was accepted")
	}
}

func TestWordsReadsBackWhatJoinWrites(t *testing.T) {
	random := rand.New(rand.NewSource(1))
	pieces := []string{"a", " ", "\t", "\n", "'", `"`, `\`, "$", "\xff", "围", ""}
	for range 1000 {
		words := make([]string, 1+random.Intn(3))
		for range 6 {
			words[random.Intn(len(words))] += pieces[random.Intn(len(pieces))]
		}
		if got, err := Words(Join(words...)); err != nil || !slices.Equal(got, words) {
			t.Fatalf("%q came back as %q, %v", words, got, err)
		}
	}
}

func TestShownText(t *testing.T) {
	for _, c := range [][2]string{
		{Safe("a\x1b[0m\xff\u202e\u00a0围\"\\\n"), `a\x1b[0m\xff\u202e\u00a0围"\\n`},
		{Clip("围棋abc", 4), "围…"},
		{joinWith(quoteSafely, []string{"a/b", "", "it's", "x\n'"}), `a/b '' 'it'\''s' $'x\012\047'`},
	} {
		if c[0] != c[1] {
			t.Errorf("got %s, want %s", c[0], c[1])
		}
	}
}

// A terminal gives its reads one by one. An empty one is the EndKey. Like the classic
// Windows console, it cuts a line to the size of the read.
type terminal []string

func (t *terminal) Read(buf []byte) (int, error) {
	next := (*t)[0]
	*t = (*t)[1:]
	if next == "" {
		return 0, io.EOF
	}
	return copy(buf, next), nil
}

func TestTypedTextIsWholeOrRefused(t *testing.T) {
	end := []string{""}
	if EndKey != "Ctrl-D" {
		end = append(end, "\r\n")
	}
	longest := strings.Repeat("x", LineLimit-1)
	typed := terminal(slices.Concat(
		[]string{"1\r\n", "\n", "2"}, end, []string{longest + "\n"}, end, []string{" \n"}, end, []string{longest + "x\n"}, end))
	for _, want := range []string{"1\n\n2\n", longest + "\n", ""} {
		if got, err := ReadTyped(&typed); string(got) != want || err != nil {
			t.Errorf("got %d bytes, %.20q and %v; want %.20q", len(got), got, err, want)
		}
	}
	if _, err := ReadTyped(&typed); err != ErrLongLine {
		t.Errorf("a line at the limit gave %v", err)
	}
}

package text

import (
	"bytes"
	"encoding/binary"
	"io"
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

func TestShownText(t *testing.T) {
	for _, c := range [][2]string{
		{Safe("a\x1b[0m\xff\u202e\u00a0围\"\\\n"), `a\x1b[0m\xff\u202e\u00a0围"\\n`},
		{Clip("围棋abc", 4), "围…"},
		{Command("a/b", "", "it's", "x\n'"), `a/b '' 'it'\''s' $'x\012\047'`},
	} {
		if c[0] != c[1] {
			t.Errorf("got %s, want %s", c[0], c[1])
		}
	}
}

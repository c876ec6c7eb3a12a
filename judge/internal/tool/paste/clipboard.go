package paste

import (
	"bytes"
	"context"
	"encoding/binary"
	"errors"
	"fmt"
	"os/exec"
	"unicode/utf16"
)

var clipboards = [][]string{
	{"pbcopy"}, {"wl-copy"}, {"xclip", "-selection", "clipboard"}, {"xsel", "--clipboard", "--input"}, {"clip.exe"},
}

// Copy puts text on the clipboard with the first program that can.
func Copy(ctx context.Context, text []byte) error {
	var failures []error
	for _, args := range clipboards {
		input := bytes.NewBuffer(text)
		// clip.exe would read UTF-8 in the local code page. It recognises UTF-16
		// without a byte order mark, and would copy one along with the text.
		if args[0] == "clip.exe" {
			input = new(bytes.Buffer)
			binary.Write(input, binary.LittleEndian, utf16.Encode([]rune(string(text))))
		}
		// Its output is not read: xclip stays behind, and would hold a pipe open.
		cmd := exec.CommandContext(ctx, args[0], args[1:]...)
		cmd.Stdin = input
		if err := cmd.Run(); err == nil {
			return nil
		} else if !errors.Is(err, exec.ErrNotFound) {
			failures = append(failures, fmt.Errorf("%s could not copy to the clipboard: %w", args[0], err))
		}
	}
	if failures == nil {
		return errors.New("no clipboard program was found: install pbcopy, wl-copy, xclip, xsel or clip.exe")
	}
	return errors.Join(failures...)
}

// Package report takes results and outcomes, and shows them: to people on a
// Screen, and to scripts as JSON. It decides nothing.
//
// Start at Test, in test.go, which follows one problem. detail.go and
// difference.go show one failed case, and hunt.go the end of a stress test.
package report

import (
	"fmt"
	"io"
	"os"
	"strings"
	"sync"
	"time"

	"judgekit/judge/internal/base/text"
	"judgekit/judge/internal/harness"
)

// A style is the parameter of a terminal's SGR sequence.
type style string

const (
	bold   style = "1"
	dim    style = "2"
	red    style = "1;31"
	green  style = "1;32"
	yellow style = "1;33"
)

// A Screen is where a report goes. Only a terminal gets colour and progress.
type Screen struct {
	out          io.Writer
	live, colour bool
	erase        string // printing this removes the progress line
	clear        string // printing this empties the whole page

	mu           sync.Mutex
	progressTime time.Time // zero while no progress line is showing
}

// NewScreen writes to out, which is a terminal if file is one.
func NewScreen(out io.Writer, file *os.File) *Screen {
	live := os.Getenv("TERM") != "dumb" && text.IsTerminal(file)
	s := &Screen{out: out, live: live, erase: "\r" + pad("", progressWidth) + "\r"}
	if live && text.EnableEscapes(file) {
		s.erase, s.clear, s.colour = "\r\x1b[K", "\x1b[H\x1b[2J", os.Getenv("NO_COLOR") == ""
	}
	return s
}

const progressWidth = 60

// Say prints a message. Whatever is in it reaches the terminal as text.
func (s *Screen) Say(format string, args ...any) {
	for _, line := range strings.Split(fmt.Sprintf(format, args...), "\n") {
		s.line("%s", text.Safe(line))
	}
}

// SayAll prints messages, one a line.
func (s *Screen) SayAll(messages []string) {
	for _, message := range messages {
		s.Say("%s", message)
	}
}

// Warn prints a warning.
func (s *Screen) Warn(warning string) { s.Say("warning: %s", warning) }

// WarnAll prints warnings, one a line.
func (s *Screen) WarnAll(warnings []string) {
	for _, warning := range warnings {
		s.Warn(warning)
	}
}

// Progress shows a line until the next one replaces it.
func (s *Screen) Progress(format string, args ...any) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.live && time.Since(s.progressTime) > 50*time.Millisecond {
		s.progressTime = time.Now()
		fmt.Fprint(s.out, s.erase+text.Clip(text.Safe(fmt.Sprintf(format, args...)), progressWidth))
	}
}

// EndProgress removes the progress line.
func (s *Screen) EndProgress() { s.write("") }

// Clear starts a fresh page.
func (s *Screen) Clear() { s.write(s.clear) }

// line prints text that is already safe.
func (s *Screen) line(format string, args ...any) {
	s.write(strings.TrimRight(fmt.Sprintf(format, args...), " ") + "\n")
}

func (s *Screen) write(data string) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if !s.progressTime.IsZero() {
		data, s.progressTime = s.erase+data, time.Time{}
	}
	if data != "" {
		io.WriteString(s.out, data)
	}
}

func (s *Screen) paint(style style, safe string) string {
	if !s.colour || safe == "" {
		return safe
	}
	return "\x1b[" + string(style) + "m" + safe + "\x1b[m"
}

func (s *Screen) badge(verdict harness.Verdict) string {
	style := red
	switch verdict {
	case harness.AC:
		style = green
	case harness.NA:
		style = yellow
	}
	return s.paint(style, fmt.Sprintf("%-3s", verdict))
}

func pad(safe string, columns int) string {
	return safe + strings.Repeat(" ", max(0, columns-text.Width(safe)))
}

package main

import (
	"bufio"
	"fmt"
	"io"
	"os"
)

func main() {
	if err := run(os.Stdin, os.Stdout); err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
}

func run(in io.Reader, out io.Writer) error {
	r, w := reader{bufio.NewReaderSize(in, 1<<16)}, bufio.NewWriter(out)

	// Replace this example, which adds up n numbers.
	var sum int64
	for n := r.int(); n > 0; n-- {
		sum += r.int64()
	}
	fmt.Fprintln(w, sum)

	return w.Flush()
}

// A reader reads words and integers many times faster than fmt.Fscan.
type reader struct{ *bufio.Reader }

// word returns the next word, or "" at the end of the input.
func (r reader) word() string {
	var word []byte
	for b := r.skipSpace(); b > ' '; b, _ = r.ReadByte() {
		word = append(word, b)
	}
	return string(word)
}

func (r reader) int() int { return int(r.int64()) }

// int64 panics where no integer begins: a misread input should be loud.
func (r reader) int64() (n int64) {
	b, sign := r.skipSpace(), int64(1)
	if b == '-' {
		b, sign = '0', -1
	}
	if b < '0' || b > '9' {
		panic("expected an integer, but found other text or the end of the input")
	}
	n = int64(b - '0')
	rest, _ := r.Peek(20) // one call, not one a digit
	count := 0
	for ; count < len(rest) && '0' <= rest[count] && rest[count] <= '9'; count++ {
		n = n*10 + int64(rest[count]-'0')
	}
	r.Discard(count)
	return sign * n
}

// skipSpace returns the first byte of the next word, or 0 at the end.
func (r reader) skipSpace() byte {
	for {
		if b, err := r.ReadByte(); err != nil || b > ' ' {
			return b
		}
	}
}

//go:build unix

// Actor behaves, or misbehaves, as its arguments say. The judge's tests run it
// as a solution, checker, generator and brute force. Every fault is bounded, so
// that a judge that fails to stop it does no harm.
package main

import (
	"bufio"
	"bytes"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strconv"
	"strings"
	"syscall"
	"time"
)

const patience = 30 * time.Second

func main() {
	stdin := bufio.NewReader(os.Stdin)
	for _, step := range os.Args[1:] {
		verb, operand, _ := strings.Cut(step, "=")
		number, _ := strconv.Atoi(operand)
		switch verb {
		case "--": // what follows is a checker's files, or a generator's seed
			return
		case "print":
			os.Stdout.WriteString(unescape(operand))
		case "complain":
			os.Stderr.WriteString(unescape(operand))
		case "write": // FILE:TEXT
			file, text, _ := strings.Cut(operand, ":")
			check(os.WriteFile(file, []byte(unescape(text)), 0o666))
		case "expect": // a line; anything else is rejected as testlib would
			if line, _ := stdin.ReadString('\n'); line != operand+"\n" {
				fmt.Fprintf(os.Stderr, "wrong answer got %q", line)
				os.Exit(1)
			}
		case "number": // as int(input()) would
			line, _ := stdin.ReadString('\n')
			_, err := strconv.Atoi(strings.TrimSpace(line))
			check(err)
		case "serve": // microseconds of work before the reply to each line
			for _, err := stdin.ReadString('\n'); err == nil; _, err = stdin.ReadString('\n') {
				for began := time.Now(); time.Since(began) < time.Duration(number)*time.Microsecond; {
				}
				os.Stdout.WriteString("no\n")
			}
		case "ask": // megabytes of lines
			os.Stdout.Write(bytes.Repeat([]byte("1\n"), number<<19))
		case "drain":
			io.Copy(io.Discard, stdin)
		case "nap": // milliseconds
			time.Sleep(time.Duration(number) * time.Millisecond)
		case "burn": // milliseconds of CPU time
			for cpuTime() < min(time.Duration(number)*time.Millisecond, patience) {
			}
		case "echo":
			io.Copy(os.Stdout, os.Stdin)
		case "hex":
			input, _ := io.ReadAll(os.Stdin)
			fmt.Printf("%x", input)
		case "flood":
			flood(os.Stdout, number)
		case "flood-stderr":
			flood(os.Stderr, number)
		case "touch": // megabytes
			var held [][]byte
			for range number {
				held = append(held, bytes.Repeat([]byte{1}, 1<<20))
			}
			defer runtime.KeepAlive(held)
		case "spin":
			for began := time.Now(); time.Since(began) < patience; {
				number++
			}
		case "sleep":
			time.Sleep(patience)
		case "clog": // a child writes to a pipe that nobody reads
			child := exec.Command(os.Args[0], "flood=1")
			_, err := child.StdoutPipe()
			check(err)
			check(child.Start())
			time.Sleep(patience)
		case "close":
			os.Stdout.Close()
		case "exit":
			os.Exit(number)
		case "signal": // Go would catch its own
			check(syscall.Exec("/bin/sh", []string{"sh", "-c", "ulimit -c 0; kill -" + operand + " $$"}, nil))
		case "pid":
			writePID(operand, os.Getpid())
		case "child", "daemon":
			child := exec.Command(os.Args[0], "sleep")
			child.Stdout, child.SysProcAttr = os.Stdout, &syscall.SysProcAttr{Setsid: verb == "daemon"}
			check(child.Start())
			writePID(operand, child.Process.Pid)
		case "delegate":
			exec.Command(os.Args[0], strings.Fields(operand)...).Run()
		default:
			panic("unknown step " + step)
		}
	}
}

// unescape reads Go's string syntax, without the quotes.
func unescape(operand string) string {
	text, err := strconv.Unquote(`"` + operand + `"`)
	check(err)
	return text
}

// flood prints bytes that a terminal would obey.
func flood(to *os.File, megabytes int) {
	megabyte := bytes.Repeat([]byte("\x1b[31m..\x00"), 1<<17)
	for range megabytes {
		to.Write(megabyte)
	}
}

func cpuTime() time.Duration {
	var used syscall.Rusage
	check(syscall.Getrusage(syscall.RUSAGE_SELF, &used))
	return time.Duration(used.Utime.Nano() + used.Stime.Nano())
}

// writePID writes below $DESK if that is set, since a test cannot see into the actor's own folder.
func writePID(path string, pid int) {
	check(os.WriteFile(filepath.Join(os.Getenv("DESK"), path), []byte(fmt.Sprintln(pid)), 0o666))
}

func check(err error) {
	if err != nil {
		panic(err)
	}
}

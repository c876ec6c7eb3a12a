//go:build unix

// Actor behaves, or misbehaves, as its arguments say. The judge's tests run it
// as a solution, checker, generator and brute force. Every fault is bounded, so
// that a judge that fails to stop it does no harm.
package main

import (
	"bytes"
	"fmt"
	"io"
	"os"
	"os/exec"
	"runtime"
	"strconv"
	"strings"
	"syscall"
	"time"
)

const patience = 30 * time.Second

func main() {
	for _, step := range os.Args[1:] {
		verb, operand, _ := strings.Cut(step, "=")
		number, _ := strconv.Atoi(operand)
		switch verb {
		case "print", "complain": // Go string syntax, without the quotes
			text, err := strconv.Unquote(`"` + operand + `"`)
			check(err)
			map[string]*os.File{"print": os.Stdout, "complain": os.Stderr}[verb].WriteString(text)
		case "echo":
			io.Copy(os.Stdout, os.Stdin)
		case "hex":
			input, _ := io.ReadAll(os.Stdin)
			fmt.Printf("%x", input)
		case "flood", "flood-stderr": // megabytes
			line := bytes.Repeat([]byte("\x1b[31m.."), 1<<17)
			for range number {
				map[string]*os.File{"flood": os.Stdout, "flood-stderr": os.Stderr}[verb].Write(append(line, make([]byte, 1<<17)...))
			}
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

func writePID(path string, pid int) { check(os.WriteFile(path, []byte(fmt.Sprintln(pid)), 0o666)) }

func check(err error) {
	if err != nil {
		panic(err)
	}
}

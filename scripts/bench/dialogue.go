package main

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
)

// asker is an interactor that asks as many questions as its input says.
const asker = `package main

import ("bufio"; "fmt"; "os")

func main() {
	var n int
	input, _ := os.Open(os.Args[1])
	fmt.Fscan(input, &n)
	replies := bufio.NewReader(os.Stdin)
	for ; n > 0; n-- {
		os.Stdout.WriteString("ping\n")
		if reply, _ := replies.ReadString('\n'); reply != "pong\n" { os.Exit(1) }
	}
}`

const replier = `package main

import ("bufio"; "os")

func main() {
	for questions := bufio.NewScanner(os.Stdin); questions.Scan(); { os.Stdout.WriteString("pong\n") }
}`

// dialogue measures what it costs that the judge stands between two programs.
func dialogue() {
	judge := build("judge", "./judge")
	ask, reply := build("asker", write("asker.go", asker)), build("replier", write("replier.go", replier))
	input := write("talk/tests/1.in", "100000\n")
	args := []string{judge, filepath.Join(scratch, "talk"), "--interactor", ask, "--cmd", fmt.Sprintf("%q", reply), "--time", "60s"}
	fmt.Println(tableHead)
	row("100,000 exchanges", 7, func() { joinByPipes(exec.Command(ask, input), exec.Command(reply)) }, func() { run("", args...) })

	fmt.Printf("\nThe judge's peak memory: %s", peakMemory(judge, args))
	write("talk/tests/1.in", "1000000\n")
	fmt.Printf(", and %s with ten times as many\n", peakMemory(judge, args))
}

func joinByPipes(a, b *exec.Cmd) {
	var ends []*os.File
	for _, pair := range [][2]*exec.Cmd{{a, b}, {b, a}} {
		reader, writer, err := os.Pipe()
		must(0, err)
		pair[0].Stdout, pair[1].Stdin = writer, reader
		ends = append(ends, reader, writer)
	}
	must(0, a.Start())
	must(0, b.Start())
	for _, end := range ends {
		end.Close()
	}
	must(0, a.Wait())
	must(0, b.Wait())
}

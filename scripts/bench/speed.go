package main

import (
	"fmt"
	"os/exec"
	"path/filepath"
	"strings"
)

// starter is the baseline that only starts a program on each input.
const starter = `package main

import ("os"; "os/exec"; "path/filepath"; "runtime"; "sync")

func main() {
	files, _ := filepath.Glob(os.Args[2])
	inputs := make(chan string, len(files))
	for _, file := range files { inputs <- file }
	close(inputs)
	var workers sync.WaitGroup
	for i := 0; i < runtime.NumCPU(); i++ {
		workers.Add(1)
		go func() {
			defer workers.Done()
			for input := range inputs {
				file, _ := os.Open(input)
				cmd := exec.Command(os.Args[1])
				cmd.Stdin = file
				if err := cmd.Run(); err != nil { panic(err) }
				file.Close()
			}
		}()
	}
	workers.Wait()
}`

// printer prints as many megabytes as its input says, as fast as Go can.
const printer = `package main

import ("bytes"; "fmt"; "os")

func main() {
	var megabytes float64
	fmt.Scan(&megabytes)
	block := bytes.Repeat([]byte("1234567\n"), 8192)
	for i := 0; i < int(megabytes*16); i++ { os.Stdout.Write(block) }
}`

const shellLoop = `go build -o "$1" ./rook && for f in rook/testdata/sample-*.in; do "$1" <"$f" | diff - "${f%.in}.out" || exit 1; done`

// speed measures the judge's own cost.
func speed() {
	fmt.Println("| work | baseline | judge | ratio |\n|---|---|---|---|")
	row := func(work string, rounds int, baseline []string, judge ...string) {
		base, ours := race(rounds, func() { run("", baseline...) }, func() { run("", judge...) })
		fmt.Printf("| %s | %.0f ms | %.0f ms | %.2f× |\n", work, base, ours, ours/base)
	}
	judge, start, cannon := build("judge", "./judge"), build("starter", write("starter.go", starter)), build("cannon", "./cannon")
	tiny := func(work string, n int, input, answer, program string, candidate ...string) {
		for i := range n {
			write(fmt.Sprintf("%s/%d.in", work, i), input)
			write(fmt.Sprintf("%s/%d.out", work, i), answer)
		}
		dir := filepath.Join(scratch, work)
		row(work, 1+20000/n, []string{start, program, dir + "/*.in"}, append([]string{judge, dir}, candidate...)...)
	}
	const shot = "1 3\n###\n1\n0 0\n"
	tiny("1,000 tiny cases", 1000, shot, "1\n", cannon, "--solution", "cannon/main.go")
	tiny("10,000 tiny cases", 10000, shot, "1\n", cannon, "--solution", "cannon/main.go")
	tiny("1,000 tiny cases of cat", 1000, "1\n", "1\n", must(exec.LookPath("cat")), "--cmd", "cat") // starts faster than Go

	row("3 cases, nothing changed", 31, []string{"sh", "-c", shellLoop, "sh", filepath.Join(scratch, "rook.exe")},
		"./scripts/judge.sh", "rook", "--case", "sample-*")

	source := write("printer.go", printer)
	program := build("printer", source)
	var large string
	for _, megabytes := range []int{39, 390} {
		large = fmt.Sprint("large-", megabytes)
		input := write(large+"/1.in", fmt.Sprintln(megabytes))
		answer := write(large+"/1.out", strings.Repeat("1234567\n", megabytes<<17))
		large = filepath.Dir(input)
		row(fmt.Sprint(megabytes, " MB of output"), 21, []string{"sh", "-c", `"$1" <"$2" | cmp - "$3"`, "sh", program, input, answer},
			judge, large, "--solution", source)
	}

	// Measured by a second judge, since this program's own peak would leak into a child's.
	silent := filepath.Dir(write("silent/1.in", ""))
	write("silent/1.out", "")
	inner := fmt.Sprintf(`sh -c 'exec "$@" >/dev/null' sh %q %q --solution %q`, judge, large, source)
	fmt.Printf("\nThe judge's peak memory on the larger output: %s\n", judgeOne(judge, silent, "--time", "20s", "--cmd", inner).memory())
}

package main

import (
	"encoding/json"
	"fmt"
	"math/rand"
	"os/exec"
	"path/filepath"
	"strings"
)

// solutions measures the three solutions on their largest inputs.
func solutions() {
	empty := build("empty", write("empty.go", "package main\nfunc main() {}\n"))
	programs := map[string]string{}
	fmt.Println("| the statement's largest | empty program | solution | ratio |\n|---|---|---|---|")
	for _, c := range [][2]string{{"rook", "full-of-pawns"}, {"goterritory", "xl-one-stone"}, {"cannon", "xl-random-dense"}} {
		program, input := build(c[0], "./"+c[0]), filepath.Join(c[0], "testdata", c[1]+".in")
		programs[c[0]] = program
		base, ours := race(501, func() { run(input, empty) }, func() { run(input, program) })
		fmt.Printf("| %s | %.2f ms | %.2f ms | %.2f× |\n", c[0], base, ours, ours/base)
	}

	var shells strings.Builder
	random := rand.New(rand.NewSource(1))
	for range 1_000_000 {
		fmt.Fprintln(&shells, random.Intn(2000), random.Intn(2000))
	}
	repeat := strings.Repeat
	judge := build("judge", "./judge")
	run("", "sh", "-c", `cd "$1" && "$2" new template`, "sh", scratch, judge)
	programs["template"] = build("template", filepath.Join(scratch, "template", "main.go"))
	fmt.Println("\n| the kit's largest | CPU | memory |\n|---|---|---|")
	for _, c := range [][3]string{
		{"goterritory", "one region", "2000\nB" + repeat(repeat(".", 2000)+"\n", 2000)[1:]},
		{"goterritory", "2 million regions", "2000\n" + repeat(repeat(".B", 1000)+"\n"+repeat("B.", 1000)+"\n", 1000)},
		{"cannon", "a million shells", "2000 2000\n" + repeat(repeat("#", 2000)+"\n", 2000) + "1000000\n" + shells.String()},
		{"template", "a million integers", "1000000\n" + repeat("-123456789 987654321 ", 500_000)},
	} {
		program := programs[c[0]]
		cmd := exec.Command(program)
		cmd.Stdin = strings.NewReader(c[2])
		write("largest/1.out", string(must(cmd.Output())))
		dir := filepath.Dir(write("largest/1.in", c[2]))
		var last caseResult
		var times []float64
		for range 5 {
			last = judgeOne(judge, dir, "--cmd", fmt.Sprintf("%q", program))
			times = append(times, last.CPUMs)
		}
		fmt.Printf("| %s, %s | %.0f ms | %s |\n", c[0], c[1], median(times), last.memory())
	}

	// A pipe hands a long word over in pieces. Leading zeros make it a number.
	word := write("word.in", "1\n"+repeat("0", 30_000_000))
	fmt.Println("\n" + tableHead)
	row("the template, a word of 30 million letters from a pipe", 5,
		func() { run("", "sh", "-c", `"$1" <"$2"`, "sh", programs["template"], word) },
		func() { run("", "sh", "-c", `cat "$2" | "$1"`, "sh", programs["template"], word) })
}

type caseResult struct {
	CPUMs, MemoryKB float64
	MemoryExact     bool
}

func (c caseResult) memory() string {
	figure := fmt.Sprintf("%.0f MB", c.MemoryKB/1024)
	if !c.MemoryExact {
		return "≤ " + figure
	}
	return figure
}

// judgeOne returns the first case of a run that must pass.
func judgeOne(judge string, args ...string) caseResult {
	var document struct {
		Problems []struct{ Cases []caseResult }
	}
	must(0, json.Unmarshal(must(exec.Command(judge, append(args, "--json")...).Output()), &document))
	return document.Problems[0].Cases[0]
}

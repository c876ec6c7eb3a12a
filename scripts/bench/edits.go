package main

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
)

const cppSolution = `#include <bits/stdc++.h>
int main() {
	std::vector<long long> a;
	for (long long x; std::cin >> x;) a.push_back(x);
	std::sort(a.begin(), a.end());
	std::cout << a[0] + %d * 0 << "\n";
}
`

// edits measures the wait from a save to a verdict.
func edits() {
	must(0, os.Setenv("JUDGE_CACHE", filepath.Join(scratch, "cache")))
	defer os.Unsetenv("JUDGE_CACHE")
	saves := 0
	// save writes a text that no cache has seen.
	save := func(name, format string) string {
		saves++
		return write(name, fmt.Sprintf(format, os.Getpid()*1000+saves))
	}
	fmt.Println(tableHead)

	goSolution := strings.ReplaceAll(string(must(os.ReadFile("rook/main.go"))), "%", "%%") +
		"\nfunc init() { if len(os.Args) == %d { os.Exit(1) } }\n"
	byHand := func() {
		run("", "sh", "-c", shellLoop, "sh", filepath.Join(scratch, "rook.exe"), save("edited.go", goSolution))
	}
	row("an edited Go solution, on 3 samples", 41, byHand, func() {
		run("", "./scripts/judge.sh", "rook", "--case", "sample-*", "--solution", save("edited.go", goSolution))
	})

	write("cpp/1.out", "1\n")
	problem := filepath.Dir(write("cpp/1.in", "2 1\n"))
	row("an edited C++ solution", 21, func() {
		run("", "g++", "-O2", "-o", filepath.Join(scratch, "cpp.exe"), save("cpp/main.cpp", cppSolution))
	}, func() {
		save("cpp/main.cpp", cppSolution)
		run("", "./scripts/judge.sh", problem)
	})

	row("`paste goterritory`, nothing changed", 21, byHand, func() {
		run("", "sh", "-c", "exec ./scripts/judge.sh paste goterritory 2>/dev/null")
	})
}

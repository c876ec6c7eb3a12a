package main

import (
	"encoding/json"
	"fmt"
	"os/exec"
	"slices"
	"strings"
	"time"

	"judgekit/scripts/planted"
)

// shrink measures what stress makes of each planted bug, over several seeds.
func shrink() {
	const seeds = 5
	judge := build("judge", "./judge")
	fmt.Printf("| problem | planted bug | worst of %d seeds | median time |\n|---|---|---|---|\n", seeds)
	for _, problem := range []string{"rook", "goterritory", "cannon"} {
		for _, bug := range planted.Bugs[problem] {
			source := write("wrong.go", must(bug.Plant(problem)))
			var sizes []int
			var times []float64
			var unit string
			for seed := 1; seed <= seeds; seed++ {
				began := time.Now()
				cmd := exec.Command(judge, "stress", problem, "--solution", source, "--seed", fmt.Sprint(seed), "--no-save", "--json")
				out, err := cmd.Output()
				if cmd.ProcessState.ExitCode() != 1 {
					panic(fmt.Sprintf("%s, seed %d: no find: %v %s", bug.Name, seed, err, out))
				}
				var find struct{ Input string }
				must(0, json.Unmarshal(out, &find))
				size := len(find.Input)
				switch unit = "%d bytes"; {
				case problem == "rook":
					size, unit = strings.Count(find.Input, "p")+strings.Count(find.Input, "B"), "the rook and %d more"
				case problem == "goterritory" && bug.Smallest == 0:
					size, unit = strings.Count(find.Input, "\n")-1, "side %d"
				}
				sizes, times = append(sizes, size), append(times, time.Since(began).Seconds())
			}
			worst := fmt.Sprintf(unit, slices.Max(sizes))
			if bug.Smallest > 0 {
				worst += fmt.Sprintf(", %.2f× the smallest", float64(slices.Max(sizes))/float64(bug.Smallest))
			}
			fmt.Printf("| %s | %s | %s | %.1f s |\n", problem, bug.Name, worst, median(times))
		}
	}
}

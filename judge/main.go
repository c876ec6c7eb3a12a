// Judge runs competitive programming solutions on their cases, hunts for inputs
// that break them, and makes the text to paste. README.md is its guide, and
// internal/README.md the map of its code.
package main

import (
	"os"

	"judgekit/judge/internal/cli"
)

func main() { os.Exit(int(cli.Main(os.Args[1:]))) }

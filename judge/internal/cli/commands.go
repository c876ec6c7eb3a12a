package cli

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"io"
	"slices"
	"strings"

	"judgekit/judge/internal/tool/intake"
)

// An action carries out a command. An error means exit status 2.
type action func(ctx context.Context, c *console, names []string) (status, error)

type command struct {
	name, operands, summary, example string
	define                           func(*flag.FlagSet) action // declares the flags that the action reads
}

// commands returns all the commands, the default one first.
func commands() []command {
	return []command{{
		name:     "test",
		operands: "[PROBLEM...]",
		summary:  "build solutions and judge them on their cases",
		example:  "cannon --solution mine.cpp --case 'sample-*'",
		define:   defineTest,
	}, {
		name:     "run",
		operands: "PROBLEM",
		summary:  "run a solution on what you type, and show all that it prints",
		example:  "cannon --case sample-1",
		define:   defineRun,
	}, {
		name:     "stress",
		operands: "PROBLEM",
		summary:  "hunt for a failing input, shrink it and save it as a case",
		example:  "cannon --solution mine.cpp --for 30s",
		define:   defineStress,
	}, {
		name:     "paste",
		operands: "PROBLEM",
		summary:  "make the text to submit, judge it and print it",
		example:  "rook --copy",
		define:   definePaste,
	}, {
		name:     "new",
		operands: "NAME",
		summary:  "make a problem folder, or add a helper to one",
		example:  "two-sum --function twoSum",
		define:   defineNew,
	}, {
		name:     "add",
		operands: "PROBLEM",
		summary:  "store cases: pasted at a prompt, from files or from a zip",
		example:  "two-sum --input in.txt --output out.txt",
		define:   defineAdd,
	}, {
		name:    "listen",
		summary: "take problems from the Competitive Companion extension",
		example: "--template template.cpp",
		define:  defineListen,
	}}
}

// namer returns a Namer that keeps new problems from being named after a command.
func namer() intake.Namer {
	names := []string{"help"}
	for _, cmd := range commands() {
		names = append(names, cmd.name)
	}
	return intake.Namer{Commands: names}
}

func dispatch(ctx context.Context, c *console, args []string) (status, error) {
	if len(args) > 0 && args[0] == "help" {
		args = append(slices.Clone(args[1:]), "--help")
	}
	cmd, args, named := choose(args)
	flags, act := cmd.flags()
	names, err := parse(flags, args)
	if errors.Is(err, flag.ErrHelp) {
		cmd.help(c.stdout, flags, !named)
		return passed, nil
	}
	if err != nil {
		return broken, fmt.Errorf("%w\n%s %s --help lists the flags", err, self(), cmd.name)
	}
	return act(ctx, c, names)
}

// choose takes the command out of args. Only its own flags may come before it.
func choose(args []string) (cmd command, rest []string, named bool) {
	for i, arg := range args {
		for _, cmd := range commands() {
			if cmd.name == arg && cmd.mayFollow(args[:i]) {
				return cmd, slices.Concat(args[:i], args[i+1:]), true
			}
		}
	}
	return commands()[0], args, false
}

// mayFollow reports whether args are nothing but flags of this command.
func (cmd command) mayFollow(args []string) bool {
	flags, _ := cmd.flags()
	names, err := parse(flags, args)
	return len(names) == 0 && !slices.Contains(args, "--") && (err == nil || errors.Is(err, flag.ErrHelp))
}

func (cmd command) flags() (*flag.FlagSet, action) {
	flags := flag.NewFlagSet(cmd.name, flag.ContinueOnError)
	flags.SetOutput(io.Discard)
	return flags, cmd.define(flags)
}

// parse sets the flags and returns the names. Flags may stand before and after those.
func parse(flags *flag.FlagSet, args []string) (names []string, err error) {
	for {
		if err := flags.Parse(args); err != nil {
			return nil, err
		}
		rest := flags.Args()
		used := len(args) - len(rest)
		if len(rest) == 0 || used > 0 && args[used-1] == "--" {
			return append(names, rest...), nil
		}
		names = append(names, rest[0])
		args = rest[1:]
	}
}

func (cmd command) help(out io.Writer, flags *flag.FlagSet, overview bool) {
	if overview {
		fmt.Fprint(out, "Commands, each with its own --help; test is the default:\n\n")
		for _, cmd := range commands() {
			fmt.Fprintf(out, "  %-7s %s\n", cmd.name, cmd.summary)
		}
		fmt.Fprint(out, "\nExit status: 0 passed, 1 a solution failed, 2 could not judge, 130 interrupted.\n\n")
	}
	usage := strings.TrimSpace("judge " + cmd.name + " [flags] " + cmd.operands)
	fmt.Fprintf(out, "Usage: %s\n\n  %s\n\n", usage, cmd.summary)
	flags.VisitAll(func(f *flag.Flag) {
		value, usage := flag.UnquoteUsage(f)
		dashes := strings.Repeat("-", min(len(f.Name), 2))
		fmt.Fprintf(out, "  %-19s %s\n", dashes+f.Name+" "+value, usage)
	})
	fmt.Fprintf(out, "\nExample: judge %s %s\n", cmd.name, cmd.example)
}

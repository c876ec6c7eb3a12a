package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"io"
	"slices"
	"strings"
)

// An action carries out a command. An error means exit status 2.
type action func(ctx context.Context, c *console, names []string) (status, error)

type command struct {
	name, operands, summary, example string
	define                           func(*flag.FlagSet) action // declares the flags that the action reads
}

// commands begins with the default one.
func commands() []command {
	return []command{
		{"test", "[PROBLEM...]", "build solutions and judge them on their cases", "cannon --solution mine.cpp --case 'sample-*'", defineTest},
		{"stress", "PROBLEM", "hunt for a failing input, shrink it and save it as a case", "cannon --solution mine.cpp --for 30s", defineStress},
		{"paste", "PROBLEM", "check a solution, then print the text to submit", "rook --copy", definePaste},
		{"new", "NAME", "make a problem folder", "two-sum --stress", defineNew},
		{"add", "PROBLEM", "store a case, pasted at a prompt or from files", "two-sum --input in.txt --output out.txt", defineAdd},
		{"listen", "", "take problems from the Competitive Companion extension", "--template template.cpp", defineListen},
	}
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
	} else if err != nil {
		return broken, fmt.Errorf("%w\n%s %s --help lists the flags", err, c.self, cmd.name)
	}
	return act(ctx, c, names)
}

// choose takes the command out of args. Only its own flags may come before it.
func choose(args []string) (cmd command, rest []string, named bool) {
	for i, arg := range args {
		for _, cmd := range commands() {
			if cmd.name != arg || slices.Contains(args[:i], "--") {
				continue
			}
			flags, _ := cmd.flags()
			if names, err := parse(flags, args[:i]); len(names) == 0 && (err == nil || errors.Is(err, flag.ErrHelp)) {
				return cmd, slices.Concat(args[:i], args[i+1:]), true
			}
		}
	}
	return commands()[0], args, false
}

func (cmd command) flags() (*flag.FlagSet, action) {
	flags := flag.NewFlagSet(cmd.name, flag.ContinueOnError)
	flags.SetOutput(io.Discard)
	return flags, cmd.define(flags)
}

// parse lets flags stand before and after names.
func parse(flags *flag.FlagSet, args []string) (names []string, err error) {
	for {
		if err := flags.Parse(args); err != nil {
			return nil, err
		}
		rest := flags.Args()
		if used := len(args) - len(rest); len(rest) == 0 || used > 0 && args[used-1] == "--" {
			return append(names, rest...), nil
		}
		names, args = append(names, rest[0]), rest[1:]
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
	fmt.Fprintf(out, "Usage: %s\n\n  %s\n\n", strings.TrimSpace("judge "+cmd.name+" [flags] "+cmd.operands), cmd.summary)
	flags.VisitAll(func(f *flag.Flag) {
		value, usage := flag.UnquoteUsage(f)
		fmt.Fprintf(out, "  %-18s %s\n", strings.Repeat("-", min(len(f.Name), 2))+f.Name+" "+value, usage)
	})
	fmt.Fprintf(out, "\nExample: judge %s %s\n", cmd.name, cmd.example)
}

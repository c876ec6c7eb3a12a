package compile

import (
	"context"
	_ "embed"
	"errors"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"judgekit/judge/internal/base/proc"
	"judgekit/judge/internal/lang"
	"judgekit/judge/internal/lang/source"
)

var cppToolchain = toolchain{
	compilers:   []string{"g++", "clang++"},
	compilerVar: "CXX",
	flagsVar:    "CXXFLAGS",
	probe:       []string{"--version"},
	control:     "#include <cstdio>\nint main() { std::puts(\"\"); }\n",
	prepare:     prepareCPP,
	compile:     compileC,
	start:       startC,
}

var cToolchain = toolchain{
	compilers:   []string{"gcc", "clang"},
	compilerVar: "CC",
	flagsVar:    "CFLAGS",
	probe:       []string{"--version"},
	control:     "#include <stdio.h>\nint main(void) { puts(\"\"); }\n",
	prepare:     prepareC,
	compile:     compileC,
	start:       startC,
}

// cFlags returns the judge's flags. The user's come later, and so overrule them.
func (j job) cFlags() []string {
	flags := "-O2 -Wreturn-type -Wuninitialized -Wformat " + strings.Join(j.options.Macros, " ")
	switch {
	case j.userSetsStandard():
	case j.Language == lang.CPP:
		flags += " -std=gnu++20"
	default:
		flags += " -std=gnu17"
	}
	if j.Language == lang.CPP {
		flags += " -D_LIBCPP_ENABLE_CXX17_REMOVED_RANDOM_SHUFFLE" // GCC's library, which judges use, still has it
	}
	if j.options.Debug {
		// An unset variable often holds 0 by luck. With a pattern in it, the answer is wrong every
		// time. Each call fills its local arrays anew, which can make a right solution TLE.
		flags += " -O0 -g -fsanitize=address,undefined -fno-sanitize-recover=all -ftrivial-auto-var-init=pattern" +
			" -D_GLIBCXX_ASSERTIONS -D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_DEBUG"
		if !j.options.Light {
			flags += " -D_GLIBCXX_DEBUG" // it looks at the whole range in each lower_bound and heap operation
		}
	}
	return strings.Fields(flags)
}

// WarningsAskedFor returns the first line of each warning of the kinds in cFlags. A compiler adds
// kinds of its own, as Ubuntu's does for every scanf whose result goes unused.
func WarningsAskedFor(warnings string) []string {
	return findAll(`.*warning: .*-W[\w-]*(return-type|uninitialized|format).*`, warnings)
}

func (j job) userSetsStandard() bool { return j.userSets("-std=", "--std") }

// standardHint names the standard of a C++ build with these arguments, unless the user has
// chosen it. It recommends none: cin >> s + 1 needs an older one, and std::print a newer one.
func (j job) standardHint(args []string) string {
	i := slices.IndexFunc(args, func(arg string) bool { return strings.HasPrefix(arg, "-std=gnu++") })
	if i < 0 || j.isControl || j.userSetsStandard() {
		return ""
	}
	return "built with " + args[i] + "; a -std in CXXFLAGS changes that"
}

//go:embed stdc++.h.txt
var allHeaders string

// prepareCPP writes the judge's own <bits/stdc++.h>, since only GCC's library has
// one. Its folder is searched last, so it is used only where there is no other.
func prepareCPP(j job) job {
	os.MkdirAll(filepath.Join(j.suppliedDir(), "bits"), 0o777)
	os.WriteFile(filepath.Join(j.suppliedDir(), headerName), []byte(allHeaders), 0o666) // the build reports a failure
	return prepareC(j)
}

func (j job) suppliedDir() string { return filepath.Join(j.work, "supplied") }

// cSources returns the arguments that name the sources. They name the language
// too, since a compiler may not know the ending. Without the closing "-x none",
// an object file among the user's flags would be read in that language too.
func (j job) cSources() []string {
	name := "c"
	if j.Language == lang.CPP {
		name = "c++"
	}
	main := []string{j.path}
	if j.options.Debug {
		main = []string{j.debugCopy(), "-iquote", filepath.Dir(j.path)} // the headers beside the original are still found
	}
	return slices.Concat([]string{"-x", name}, main, []string{"-x", "none", "-idirafter", j.suppliedDir()}, j.More)
}

func compileC(ctx context.Context, j job, probed []string) (product, error) {
	uncacheable := len(j.More) > 0 || !namesNoFile(j.compiler[1:]) || !namesNoFile(j.flags)
	build := func(first ...string) (product, error) {
		rule := filepath.Join(j.work, "deps")
		dir, program := j.outputPath()
		linking := j
		linking.dir = dir
		linking.links = true
		outputs := []string{"-MD", "-MF", rule, "-o", program}
		args := slices.Concat(first, j.cFlags(), outputs, j.cSources(), []string{"-lm"}, j.flags, j.installedFlags)
		warnings, err := linking.invoke(ctx, args, nil)
		// A warning often lies in an inlined library function, and the chain of includes to it would bury it.
		warnings = regexp.MustCompile(includedFrom).ReplaceAllString(warnings, "")
		return product{Warnings: warnings, read: readRule(rule), uncacheable: uncacheable}, err
	}
	isGCC := strings.Contains(strings.Join(probed, " "), "Free Software Foundation")
	if !isGCC {
		// Clang would warn of the judge's own "-x none" if no file follows it, and of its #line if the
		// path is not UTF-8. GCC must not get these flags: it would remark that it does not know them.
		return build("-Wno-unused-command-line-argument", "-Wno-invalid-source-encoding")
	}
	if uncacheable {
		return build()
	}
	header := j.precompiledHeader(ctx)
	if header == nil {
		return build()
	}

	// With -pipe, the assembler starts while the compiler is still at work.
	built, err := build(append(header.Linker, "-I"+header.dir, "-pipe")...)
	// The cache must depend on the real headers, as after a plain build. So the
	// precompiled one is taken off the list, and the headers that it was made from go on
	// it.
	built.read = slices.DeleteFunc(built.read, func(path string) bool { return strings.HasPrefix(path, header.dir) })
	built.summed = header.Inputs.Sums

	// If the failure may come from a damaged precompiled header, build again without it.
	var complaint *source.CompileError
	isSourcesFault := errors.As(err, &complaint) && pointsAtSource(complaint.Output) &&
		!strings.Contains(complaint.Output, "PCH") && !strings.Contains(complaint.Output, "precompiled")
	if err == nil || ctx.Err() != nil || isSourcesFault {
		return built, err
	}
	if built, err = build(); err == nil {
		os.RemoveAll(header.dir)
	}
	return built, err
}

func startC(j job, _ product, program *Program) {
	proc.GrowStack(j.executable(), j.options.Memory)
	if j.options.Debug {
		program.Sources.Paths = append(source.Includes(j.path, j.Text, j.searchDirs()), j.path)
		// The last option puts a pattern in up to 64 MB of each unset array on the heap.
		program.Command.Env = append(program.Command.Env,
			"ASAN_OPTIONS=detect_leaks=0:handle_abort=1:handle_sigill=1:max_malloc_fill_size=67108864",
			"UBSAN_OPTIONS=print_stacktrace=1")
	}
}

// readRule returns the files in a compiler's rule for make.
func readRule(path string) (files []string) {
	rule, _ := os.ReadFile(path)
	const space = "\x00" // stands for an escaped one while the list is split
	unescape := strings.NewReplacer("\\\r\n", " ", "\\\n", " ", `\ `, space, `\#`, "#", "$$", "$")
	first, _, _ := strings.Cut(unescape.Replace(string(rule)), "\n")
	_, list, _ := strings.Cut(first, ": ")
	for _, file := range strings.Fields(list) {
		files = append(files, strings.ReplaceAll(file, space, " "))
	}
	return files
}

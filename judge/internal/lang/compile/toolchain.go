package compile

import (
	"context"
	"fmt"
	"os"
	"os/exec"
	"strings"

	"judgekit/judge/internal/base/text"
	"judgekit/judge/internal/lang"
)

// A toolchain says how to build and run one language. Each has a file of its own.
type toolchain struct {
	compilers   []string // the first that works is used
	compilerVar string   // names another compiler
	flagsVar    string   // holds the user's own flags

	// probe holds arguments with which the compiler proves that it works, so that a broken
	// install is never a CE. The last line that it prints, joined with realPath, is the
	// real program behind a version manager's shim. For Rust, that is the sysroot and
	// bin/rustc.
	probe    []string
	realPath string
	// control is a source that every working install builds.
	control string

	// prepare, if set, returns the job with where and how the compiler runs.
	prepare func(job) job
	// compile leaves the build in the job's out folder. probed holds the probe's lines.
	compile func(ctx context.Context, j job, probed []string) (product, error)
	// start adjusts the Program, whose command so far just runs the job's executable.
	start func(job, product, *Program)
}

var toolchains = map[lang.Language]toolchain{
	lang.Go:     goToolchain,
	lang.CPP:    cppToolchain,
	lang.C:      cToolchain,
	lang.Python: pythonToolchain,
	lang.Java:   javaToolchain,
	lang.Rust:   rustToolchain,
}

// findCompilers returns the compiler that the user has named, or else those on the PATH.
func findCompilers(language lang.Language) (found [][]string, err error) {
	t := toolchains[language]
	chosen, err := text.Words(os.Getenv(t.compilerVar))
	if len(chosen) > 0 {
		chosen, err = findProgram(chosen)
	}
	if err != nil {
		return nil, fmt.Errorf("the compiler in %s: %w", t.compilerVar, err)
	}
	if chosen != nil {
		return [][]string{chosen}, nil
	}
	for _, name := range t.compilers {
		if path, err := exec.LookPath(name); err == nil {
			found = append(found, []string{path})
		}
	}
	if found == nil {
		err = fmt.Errorf("%s needs %s, which is not on the PATH", language, strings.Join(t.compilers, " or "))
	}
	return found, err
}

// Flags returns the user's own flags for a language's compiler.
func Flags(language lang.Language) ([]string, error) {
	name := toolchains[language].flagsVar
	flags, err := text.Words(os.Getenv(name))
	if err != nil {
		return nil, fmt.Errorf("%s: %w", name, err)
	}
	return flags, nil
}

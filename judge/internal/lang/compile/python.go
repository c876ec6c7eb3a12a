package compile

import (
	"context"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"syscall"
)

var pythonToolchain = toolchain{
	compilers: []string{"python3", "python", "py"},
	probe:     []string{"-X", "utf8", "-c", "import sys; print(sys.executable)"}, // Python 2 refuses -X
	control:   "print()\n",
	compile:   checkPython,
	start:     startPython,
}

// checkPython finds syntax errors, as judges do before they run anything.
func checkPython(ctx context.Context, j job, _ []string) (product, error) {
	const check = "import sys; sys.tracebacklimit = 0; compile(open(sys.argv[1], 'rb').read(), sys.argv[1], 'exec')"
	warnings, err := j.invoke(ctx, []string{"-c", check, j.path}, nil)
	return product{Warnings: warnings}, err
}

// startPython turns on the fault handler, which tells where the program is even
// if that catches every exception.
func startPython(j job, built product, program *Program) {
	program.Command.Args = []string{built.Real, "-B", "-X", "utf8", "-X", "faulthandler", j.path}
	program.Command.TraceSignal = syscall.SIGABRT
	isSearchPath := func(variable string) bool { return strings.HasPrefix(variable, "PYTHONPATH=") }
	program.Command.Env = slices.DeleteFunc(program.Command.Env, isSearchPath)
	if !j.Alone {
		program.Command.Env = append(program.Command.Env, "PYTHONPATH="+absolutePythonPath())
	}
}

// absolutePythonPath returns the user's PYTHONPATH for a program that starts in another folder.
func absolutePythonPath() string {
	dirs := filepath.SplitList(os.Getenv("PYTHONPATH"))
	for i, dir := range dirs {
		dirs[i], _ = filepath.Abs(dir)
	}
	return strings.Join(dirs, string(filepath.ListSeparator))
}

package compile

import (
	"bytes"
	"context"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"judgekit/judge/internal/base/proc"
	"judgekit/judge/internal/lang/source"
)

var rustToolchain = toolchain{
	compilers: []string{"rustc"},
	flagsVar:  "RUSTFLAGS",
	probe:     []string{"--print", "sysroot"},
	realPath:  "bin/rustc",
	control:   "fn main() {}\n",
	compile:   compileRust,
	start:     startRust,
}

func compileRust(ctx context.Context, j job, _ []string) (product, error) {
	flags := "--crate-name main -O"
	if !j.userSets("--edition") { // rustc refuses a second one
		flags += " --edition=2021"
	}
	if j.options.Debug {
		flags += " -g -C overflow-checks=on -C debug-assertions=on"
	}
	rule := filepath.Join(j.work, "deps")
	args := []string{"--emit=link,dep-info=" + rule, "-o", j.executable(), j.path}
	// Rust puts the source's path into its panic messages. The copy lies in a temporary folder
	// that differs on each run, so its name is cut off, or a cached build would name an old one.
	if j.Alone {
		args = append(args, "--remap-path-prefix="+filepath.Dir(j.path)+"=")
	}
	j.links = true
	warnings, err := j.invoke(ctx, slices.Concat(strings.Fields(flags), j.flags, args), nil)
	listed, _ := os.ReadFile(rule)
	readsVariables := bytes.Contains(listed, []byte("# env-dep:"))
	return product{Warnings: warnings, read: readRule(rule), uncacheable: readsVariables || !namesNoFile(j.flags)}, err
}

func startRust(j job, _ product, program *Program) {
	proc.GrowStack(j.executable(), j.options.Memory)
	program.Sources.Files[filepath.Base(j.path)] = source.File{Name: j.Name, Text: j.Text}
	if j.options.Debug { // resolving a trace takes more time and memory than a tight limit leaves
		program.Command.Env = append(program.Command.Env, "RUST_BACKTRACE=1")
	}
}

package compile

import (
	"bytes"
	"context"
	"os"
	"path/filepath"
	"strings"

	"judgekit/judge/internal/lang/source"
)

func rustToolchain() toolchain {
	return toolchain{
		compilers: []string{"rustc"},
		flagsVar:  "RUSTFLAGS",
		probe:     []string{"--print", "sysroot"},
		realPath:  "bin/rustc",
		control:   "fn main() {}\n",
		compile:   compileRust,
		start:     startRust,
	}
}

func compileRust(ctx context.Context, j *job) error {
	flags := "--edition=2021 --crate-name main -O"
	if j.options.Debug {
		flags += " -g -C overflow-checks=on -C debug-assertions=on"
	}
	rule := filepath.Join(j.work, "deps")
	args := []string{"--emit=link,dep-info=" + rule, "-o", j.executable(), j.path}
	if j.Alone { // a cached build must not know the copy's passing path
		args = append(args, "--remap-path-prefix="+filepath.Dir(j.path)+"=")
	}
	err := j.runCompiler(ctx, strings.Fields(flags), j.flags, args)
	j.read = readRule(rule)
	listed, _ := os.ReadFile(rule)
	j.unknown = !namesNoFile(j.flags) || bytes.Contains(listed, []byte("# env-dep:"))
	return err
}

func startRust(j *job, program *Program) {
	program.Sources.Files[filepath.Base(j.path)] = source.File{Name: j.Name, Text: j.Text}
	if j.options.Debug { // resolving a trace takes more time and memory than a tight limit leaves
		program.Env = append(program.Env, "RUST_BACKTRACE=1")
	}
}

package compile

import (
	"context"
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"time"

	"judgekit/judge/internal/lang"
)

// GCC spends most of a contest solution's build on <bits/stdc++.h>, so the cache
// keeps that header precompiled. It is large, so there is only one, for the
// compiler and flags last used, and it does not count towards the cache's cap.
// Any failure here means only a plain build.

const (
	headerPrefix = "judge-header-"
	headerName   = "bits/stdc++.h"
)

// A precompiled header is a folder to put first in the search for headers.
type precompiled struct {
	dir    string
	Inputs inputs
	Sum    string // of the compiled file
	// Linker holds the flag for gold if that works here. With the header ready,
	// the usual linker would take a sixth of the build.
	Linker []string
}

// BeginsWithHeader matches a source in which only comments come before the
// header. Anything else there could change what the header means, and in a
// source without it, the header would hide a missing #include.
const BeginsWithHeader = `^(?:\s|//[^\n\\]*\n|/\*(?:[^*]|\*+[^*/])*\*+/)*#[ \t]*include[ \t]*[<"]bits/stdc\+\+\.h[>"]`

// precompiledHeader returns the header for this job, or nil for a plain build.
func (j job) precompiledHeader(ctx context.Context) *precompiled {
	// A build for paste that lacks some of the user's flags would need a header of its
	// own. The cache keeps only one, and making that would remove the one in daily use.
	isUsual := j.dropped == nil && j.Installed == nil
	if j.Language != lang.CPP || j.options.Debug || j.userSets("-include", "-imacros") || !isUsual {
		return nil
	}
	if !regexp.MustCompile(BeginsWithHeader).Match(j.Text) {
		return nil
	}

	// GCC uses a precompiled header beside any further macro that the header never names.
	// So one that is made without the home judge's macros serves the problems of every judge.
	j.options.Macros = nil
	key := sha256.New()
	j.describeTools(key)
	fmt.Fprintf(key, "%q", j.cFlags())
	for _, dir := range j.searchDirs() {
		absolute, _ := filepath.Abs(dir)
		fmt.Fprintln(key, absolute)
	}
	cache, _ := filepath.Abs(CacheDir())
	h := &precompiled{dir: filepath.Join(cache, fmt.Sprintf("%s%x", headerPrefix, key.Sum(nil)[:16]))}
	if h.load() || h.make(ctx, j) == nil {
		return h
	}
	return nil
}

func (h *precompiled) header() string   { return filepath.Join(h.dir, headerName) }
func (h *precompiled) compiled() string { return h.header() + ".gch" }
func (h *precompiled) manifest() string { return filepath.Join(h.dir, manifestName) }

func (h *precompiled) load() bool {
	data, _ := os.ReadFile(h.manifest())
	return json.Unmarshal(data, h) == nil && toolSum(h.compiled()) == h.Sum && h.Inputs.areCurrent()
}

// make replaces any other precompiled header with this one. The manifest comes
// last, so that no other judge uses half of it.
func (h *precompiled) make(ctx context.Context, j job) error {
	entries, _ := os.ReadDir(filepath.Dir(h.dir))
	for _, entry := range entries {
		if strings.HasPrefix(entry.Name(), headerPrefix) {
			os.RemoveAll(filepath.Join(filepath.Dir(h.dir), entry.Name()))
		}
	}
	if err := os.MkdirAll(filepath.Dir(h.header()), 0o777); err != nil {
		return err
	}
	// GCC reads this in place of the compiled file whenever that does not fit.
	forward := "#pragma GCC system_header\n#include_next <" + headerName + ">\n"
	if err := os.WriteFile(h.header(), []byte(forward), 0o666); err != nil {
		return err
	}

	began := time.Now()
	input, rule := filepath.Join(j.work, "header.h"), filepath.Join(j.work, "header-deps")
	partial := filepath.Join(h.dir, fmt.Sprint("partial-", os.Getpid()))
	defer os.Remove(partial)
	if err := os.WriteFile(input, []byte("#include <"+headerName+">\n"), 0o666); err != nil {
		return err
	}
	args := []string{"-c", "-MD", "-MF", rule, "-o", partial, "-x", "c++-header", input}
	if _, err := j.invoke(ctx, slices.Concat(j.cFlags(), j.flags, args), nil); err != nil {
		return err
	}
	in, known := j.inputs(product{read: readRule(rule)}, began)
	if !known {
		return errors.New("a header changed meanwhile")
	}
	h.Inputs = in
	if err := os.Rename(partial, h.compiled()); err != nil {
		return err
	}
	h.Sum = toolSum(h.compiled())
	h.Linker = j.fastLinker(ctx)
	data, _ := json.Marshal(h)
	return os.WriteFile(h.manifest(), data, 0o666)
}

// fastLinker returns the flag for gold, if a tiny program links with it.
func (j job) fastLinker(ctx context.Context) []string {
	gold := []string{"-fuse-ld=gold"}
	control := filepath.Join(j.work, "control.cpp")
	os.WriteFile(control, []byte(j.tools.control), 0o666) // a failure shows below
	args := slices.Concat(gold, []string{"-o", control + ".exe", control}, j.flags)
	if _, err := j.invoke(ctx, args, nil); err != nil {
		return nil
	}
	return gold
}

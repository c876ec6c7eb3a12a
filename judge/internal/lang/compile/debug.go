package compile

import (
	"bytes"
	"context"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"sync"

	"judgekit/judge/internal/lang"
)

// This file holds what --debug needs in C and C++, apart from its flags.

// prepareC fits a job to --debug, and leaves any other as it is.
func prepareC(j job) job {
	if !j.options.Debug {
		return j
	}
	// A copy of the source is built. The light build comes later, and a save meanwhile must not
	// give one verdict on two versions. With #line, messages and traces name the original.
	// Its path keeps its bytes, since a later Clang refuses an escape such as \xb2 there.
	path := strings.NewReplacer(`\`, `\\`, `"`, `\"`, "\n", `\n`, "\r", `\r`).Replace(j.path)
	os.WriteFile(j.debugCopy(), fmt.Appendf(nil, "#line 1 \"%s\"\n%s", path, j.Text), 0o666) // the build reports a failure

	// People copy these from their home judge. But -s strips the symbols that name a line and
	// show pb_ds, and the address sanitizer cannot be linked with -static.
	return j.without(func(flag string) bool { return flag == "-s" || flag == "-static" })
}

func (j job) debugCopy() string { return filepath.Join(j.work, "copy-of-"+filepath.Base(j.path)) }

// lightBuild returns a function that builds the job's source with light checks, or nil if
// those would not differ. key is the job's cache key from before its own build, which shows
// whether a header has changed since.
func (j job) lightBuild(ctx context.Context, key string) func() (Program, error) {
	options := j.options
	if !options.Debug || options.Light || j.Language != lang.CPP {
		return nil
	}
	options.Light = true
	return sync.OnceValues(func() (Program, error) {
		light, err := j.workspace.Build(ctx, j.Submission, options)
		if j.key() != key { // both builds are of the source's snapshot, but headers are read anew
			err = fmt.Errorf("a header of %s changed while it was judged; judge again", j.Name)
		}
		return light, err
	})
}

// forPBDS returns the light build, to take the place of a program that uses GCC's pb_ds
// containers. Their own checks are of no use on right code: they abort a tree with
// less_equal, take 5 s for 100 inserts, and do not build for a key that cannot be printed.
func (p Program) forPBDS() (Program, error) {
	light, err := p.Light()
	light.Notes = []string{"note: a program with pb_ds gets the lighter checks of --debug, which can miss " +
		"a bad index in a vector<bool> or a bitset, *s.end() and a <= comparator; look for those yourself"}
	return light, err
}

// liesInPBDS reports whether a build has failed in the code of pb_ds.
func liesInPBDS(failure error) bool { return strings.Contains(failure.Error(), "pb_ds") }

// holdsPBDS reports whether the built program has code of pb_ds. Many a template only
// declares an alias for such a tree, and that compiles none of its methods.
func (j job) holdsPBDS() bool {
	const methodPrefix = "_ZNK10__gnu_pbds" // the symbol of any const method in that namespace
	program, _ := os.ReadFile(j.executable())
	return bytes.Contains(program, []byte(methodPrefix))
}

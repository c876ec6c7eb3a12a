package compile

import (
	"os"
	"slices"
	"strings"
)

// neutralLocale returns the judge's environment without the user's locale,
// which changes how programs write numbers, letters and messages.
func neutralLocale() []string {
	env := slices.DeleteFunc(os.Environ(), func(variable string) bool {
		return startsWithAny(variable, "LC_", "LANG=", "LANGUAGE=")
	})
	return append(env, "LC_ALL=C.UTF-8")
}

// neutralEnvironment also drops the settings of runtimes that a home judge
// does not have, and that can change a verdict or hide a trace.
func neutralEnvironment() []string {
	return slices.DeleteFunc(neutralLocale(), func(variable string) bool {
		return startsWithAny(variable,
			"JAVA_TOOL_OPTIONS=", "_JAVA_OPTIONS=", "JDK_JAVA_OPTIONS=",
			"PYTHONIOENCODING=", "PYTHONUTF8=", "PYTHONOPTIMIZE=", "PYTHONUNBUFFERED=", "PYTHONINSPECT=",
			"PYTHONWARNINGS=", "PYTHONINTMAXSTRDIGITS=", "PYTHON_COLORS=", "FORCE_COLOR=",
			"GOGC=", "GOMEMLIMIT=", "GOTRACEBACK=", "GODEBUG=",
			"RUST_BACKTRACE=", "RUST_MIN_STACK=", "ASAN_OPTIONS=", "UBSAN_OPTIONS=")
	})
}

func startsWithAny(s string, prefixes ...string) bool {
	return slices.ContainsFunc(prefixes, func(prefix string) bool { return strings.HasPrefix(s, prefix) })
}

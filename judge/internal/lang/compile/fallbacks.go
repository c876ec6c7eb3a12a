package compile

import (
	"regexp"
	"slices"
	"strings"
)

// fallbacks holds, for each flag that a compiler may lack, what to use in its place.
var fallbacks = map[string]string{
	"-std=gnu++20": "-std=gnu++2a", "-std=gnu++2a": "-std=gnu++17", "-std=gnu++17": "-std=gnu++14",
	"-std=gnu++14": "-std=gnu++11", "-std=gnu17": "-std=gnu11", "-std=gnu11": "-std=gnu99",
	// MinGW and Homebrew's GCC have no sanitizer's library. Without one, a check can still stop the program.
	"-fsanitize=address,undefined": "-fsanitize=undefined -fsanitize-undefined-trap-on-error",
	"-fsanitize=undefined":         "", "-fsanitize-undefined-trap-on-error": "", "-fno-sanitize-recover=all": "",
	"-ftrivial-auto-var-init=pattern": "", // GCC has it from version 12 on
}

// withFallback returns the arguments for another try, if the compiler has complained of
// lacking one of the flags above. Otherwise it returns nil. Asking only after a failure
// costs a new compiler nothing.
func withFallback(args []string, complaint string) []string {
	const lacksFlag = `(?:unrecognized command.line option|invalid value|unknown argument|unsupported option).*?(-\w[\w=+,-]+)`
	flag := ""
	if found := regexp.MustCompile(lacksFlag).FindStringSubmatch(complaint); found != nil {
		flag = found[1]
	}
	const lacksSanitizer = `(cannot find .*|library not found for -l|library ')(asan|ubsan)|` +
		`unsupported option '-fsanitize=address`
	if regexp.MustCompile(lacksSanitizer).MatchString(complaint) {
		flag = "-fsanitize=address,undefined"
	}
	instead, isKnown := fallbacks[flag]
	if i := slices.Index(args, flag); i >= 0 && isKnown {
		return slices.Concat(args[:i], strings.Fields(instead), args[i+1:])
	}
	return nil
}

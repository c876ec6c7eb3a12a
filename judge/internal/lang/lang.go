// Package lang takes a source file's name, and gives its Language. Start at Of.
//
// The packages below it make a source into a program: source reads it, compile
// builds it, trace finds its lines in a crash, and leetcode calls a bare function.
package lang

import (
	"path/filepath"
	"strings"
)

// A Language is one that the judge can build.
type Language string

const (
	None   Language = "" // a finished program, or a command
	Go     Language = "Go"
	CPP    Language = "C++"
	C      Language = "C"
	Python Language = "Python"
	Java   Language = "Java"
	Rust   Language = "Rust"
)

// known is in the order of preference among files called main.
var known = []struct {
	ending   string
	language Language
}{
	{".go", Go}, {".cpp", CPP}, {".cc", CPP}, {".cxx", CPP}, {".c++", CPP},
	{".c", C}, {".py", Python}, {".java", Java}, {".rs", Rust},
}

// Of returns the language of a file, or None.
func Of(path string) Language {
	ending := filepath.Ext(path)
	for _, k := range known {
		if strings.EqualFold(ending, k.ending) {
			return k.language
		}
	}
	return None
}

// Endings lists the known endings, the preferred ones first.
func Endings() (endings []string) {
	for _, k := range known {
		endings = append(endings, k.ending)
	}
	return endings
}

// IsC reports whether the language is C or C++.
func (l Language) IsC() bool { return l == C || l == CPP }

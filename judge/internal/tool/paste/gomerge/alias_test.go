//go:build go1.24

// The judge sets this too, in its alias.go.

//go:debug gotypesalias=1

package gomerge

import "testing"

func TestAliasesAreSeenThrough(t *testing.T) {
	checkSameMeaning(t, files{
		"go.mod": "module mine\ngo 1.24\n",
		"ds/ds.go": `package ds
			type Set[T comparable] = map[T]bool
			type box[T any] struct{ n T }
			type Box[T any] = box[T]
			type Ints = box[int]
			func (b box[T]) size() int { return 1 }
			type Sized = interface{ size() int }
			type Measure = func(Sized) int
			var Size Measure = func(s Sized) int { return s.size() }`,
		"main.go": `package main
			import "mine/ds"
			type Set struct{ ds.Box[int]; n int }
			func (Set) size() int { return 2 }
			type Box struct{ ds.Ints }
			func main() { println(len(ds.Set[int]{1: true}), ds.Size(Set{}), Set{}.size(), ds.Size(Set{}.Box), ds.Size(Box{}.Ints)) }`,
	})
}

//go:build go1.24

// From Go 1.24 on, a user's library may declare a generic alias, such as
// type Set[T comparable] = map[T]bool. Since go.mod says 1.22, go/types would
// refuse that without this setting. Go 1.27 has it built in, and still accepts it.

//go:debug gotypesalias=1

package main

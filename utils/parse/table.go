package parse

import "slices"

// A Table holds definitions that refer to each other by name, such as wires,
// rules or the nodes of a network. It numbers the names from 0 as it meets them,
// so that a definition can refer to a later one, and a solver can use slices
// where it would need maps. The zero Table is ready to use.
type Table[T any] struct {
	Names  []string // by number; for reading only
	Values []T      // by number; the zero T for a name that is not defined

	index nameIndex
}

// Number returns the number of name, which need not be defined yet.
func (t *Table[T]) Number(name string) int {
	n := t.index.number(&t.Names, name)
	if n == len(t.Values) {
		t.Values = slices.Grow(t.Values, cap(t.Names)-n)[:n+1]
	}
	return n
}

// Define gives name its value. A second definition stops the part, which then
// fails with the place of name in the input.
func (t *Table[T]) Define(name string, value T) {
	n := t.Number(name)
	t.index.define(n, name)
	t.Values[n] = value
}

// Check returns an error if a name is not defined, with the place where it was
// first met.
func (t *Table[T]) Check() error { return t.index.check(t.Names) }

// A nameIndex is a hash table with open addressing. Names in puzzles are short,
// so most are their own keys, and finding one compares no text.
type nameIndex struct {
	slots   []int32 // a number plus one; a power of two of them, mostly empty
	keys    []uint64
	defined []bool
}

const shortName = 7 // the bytes that fit in a key beside their count

func keyOf(name string) uint64 {
	key := uint64(len(name))
	if len(name) > shortName {
		for i := range len(name) {
			key = (key ^ uint64(name[i])) * 0x100000001b3
		}
		return key | 1<<63
	}
	for i := range len(name) {
		key = key<<8 | uint64(name[i])
	}
	return key
}

func (x *nameIndex) home(key uint64) int { return int(key*0x9e3779b97f4a7c15>>33) & (len(x.slots) - 1) }

func (x *nameIndex) number(names *[]string, name string) int {
	if 4*len(x.keys) == len(x.slots) {
		x.grow(names)
	}
	key := keyOf(name)
	at := x.home(key)
	for ; x.slots[at] != 0; at = (at + 1) & (len(x.slots) - 1) {
		if n := int(x.slots[at]) - 1; x.keys[n] == key && (len(name) <= shortName || (*names)[n] == name) {
			return n
		}
	}
	*names, x.keys, x.defined = append(*names, name), append(x.keys, key), append(x.defined, false)
	x.slots[at] = int32(len(x.keys))
	return len(x.keys) - 1
}

func (x *nameIndex) grow(names *[]string) {
	more := max(3*len(x.keys), 64)
	x.slots = make([]int32, 4*(len(x.keys)+more))
	*names, x.keys, x.defined = slices.Grow(*names, more), slices.Grow(x.keys, more), slices.Grow(x.defined, more)
	for n, key := range x.keys {
		at := x.home(key)
		for x.slots[at] != 0 {
			at = (at + 1) & (len(x.slots) - 1)
		}
		x.slots[at] = int32(n + 1)
	}
}

func (x *nameIndex) define(n int, name string) {
	if x.defined[n] {
		panic(Errorf(name, 0, "%q is defined twice", name))
	}
	x.defined[n] = true
}

func (x *nameIndex) check(names []string) error {
	if n := slices.Index(x.defined, false); n >= 0 {
		return Errorf(names[n], 0, "%q is never defined", names[n])
	}
	return nil
}

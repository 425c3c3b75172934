package pathfinding

import "hash/maphash"

// A hashTable finds the ids of states that have no index. Unlike a map it holds
// no second copy of a state, and hashes one only once to find or add it.
type hashTable struct {
	seed    maphash.Seed
	entries []hashEntry // a power of two of them, at most half in use
}

type hashEntry struct {
	hash uint32
	slot int32 // the id plus one, or 0 if the entry is free
}

func newHashTable() hashTable { return hashTable{maphash.MakeSeed(), make([]hashEntry, 16)} }

func (h *hashTable) grow() {
	entries := make([]hashEntry, 2*len(h.entries))
	mask := uint32(len(entries) - 1)
	for _, e := range h.entries {
		if e.slot != 0 {
			i := e.hash & mask
			for entries[i].slot != 0 {
				i = (i + 1) & mask
			}
			entries[i] = e
		}
	}
	h.entries = entries
}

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

// hashedID is [table.id] without an index.
func (t *table[S]) hashedID(state S) int32 {
	hash := uint32(maphash.Comparable(t.hashed.seed, state))
	entries := t.hashed.entries
	mask := uint32(len(entries) - 1)
	i := hash & mask
	for ; entries[i].slot != 0; i = (i + 1) & mask {
		if e := entries[i]; e.hash == hash && t.nodes[e.slot-1].state == state {
			return e.slot - 1
		}
	}
	id := t.add(state)
	entries[i] = hashEntry{hash, id + 1}
	if len(t.nodes) > len(entries)/2 {
		t.hashed.grow()
	}
	return id
}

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

package assign

import "slices"

const none = -1

// A matching pairs keys with values, both numbered from 0.
type matching struct {
	options        [][]int // of each key, without repeats
	valueOf, keyOf []int   // or none
	tried          []bool  // the keys that could not give way since the last change
}

// match returns a largest matching.
func match(options [][]int, values int) *matching {
	m := &matching{
		options: options,
		valueOf: slices.Repeat([]int{none}, len(options)),
		keyOf:   slices.Repeat([]int{none}, values),
		tried:   make([]bool, len(options)),
	}
	for key := range options {
		slices.Sort(options[key])
		if options[key] = slices.Compact(options[key]); m.place(key) {
			clear(m.tried)
		}
	}
	return m
}

// place finds key a free value, or else one whose holder can move to another.
func (m *matching) place(key int) bool {
	if m.tried[key] {
		return false
	}
	m.tried[key] = true
	options := m.options[key]
	i := slices.IndexFunc(options, func(value int) bool { return m.keyOf[value] == none })
	if i < 0 {
		i = slices.IndexFunc(options, func(value int) bool { return m.place(m.keyOf[value]) })
	}
	if i >= 0 {
		m.valueOf[key], m.keyOf[options[i]] = options[i], key
	}
	return i >= 0
}

// eliminate settles each key that has one option left, and strikes that value
// from the others. It returns a key that this leaves open, or none, with the
// options that it has left. Every key must be matched.
func (m *matching) eliminate() (open int, left []int) {
	counts, wantedBy := make([]int, len(m.options)), make([][]int, len(m.keyOf))
	var settled []int
	for key, options := range m.options {
		if counts[key] = len(options); counts[key] == 1 {
			settled = append(settled, key)
		}
		for _, value := range options {
			wantedBy[value] = append(wantedBy[value], key)
		}
	}
	for i := 0; i < len(settled); i++ {
		for _, key := range wantedBy[m.valueOf[settled[i]]] {
			if counts[key]--; counts[key] == 1 {
				settled = append(settled, key)
			}
		}
	}
	if open = slices.IndexFunc(counts, func(n int) bool { return n > 0 }); open == none {
		return none, nil
	}
	return open, slices.DeleteFunc(m.options[open], func(value int) bool {
		return m.keyOf[value] != none && counts[m.keyOf[value]] == 0
	})
}

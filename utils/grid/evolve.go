package grid

// Evolve takes one step of a cellular automaton such as the Game of Life. The
// rule says whether a cell will be on, from whether it is on now and how many of
// its eight neighbours are. Cells beyond the edges count as off.
//
// The rule is asked once about each of its 18 cases, not about each cell.
func (b *Bits) Evolve(rule func(on bool, neighbors int) bool) {
	outcomes := tabulate(rule, make([]outcome, 0, 10))
	b.use(0, b.strips())
	old := Bits{words: b.replace(), width: b.width, height: b.height}
	for s := range b.strips() {
		strip, within := b.strip(s), b.within(s)
		above, here := tally{}, old.tallyRow(s, 0)
		for y, on := range old.strip(s) {
			below := old.tallyRow(s, y+1)
			ones, carry := addBits(above.ones, here.ones, below.ones)
			twos, fours := addBits(above.twos, here.twos, below.twos)
			twos, carry = twos^carry, twos&carry
			fours, eights := fours^carry, fours&carry

			var next uint64
			for i := range outcomes {
				o := &outcomes[i]
				differs := (ones ^ o.total[0]) | (twos ^ o.total[1]) | (fours ^ o.total[2]) | (eights ^ o.total[3])
				next |= (on&o.ifOn | o.ifOff&^on) &^ differs
			}
			strip[y] = next & within
			above, here = here, below
		}
	}
}

// An outcome is what a rule says of the cells whose 3x3 block has some total.
// Each word is all ones or all zeros, so that it applies to 64 cells at once.
type outcome struct {
	total       [4]uint64 // in binary, lowest digit first
	ifOn, ifOff uint64
}

// tabulate appends the outcomes that can leave a cell on.
func tabulate(rule func(on bool, neighbors int) bool, outcomes []outcome) []outcome {
	for total := range 10 {
		var o outcome
		if total > 0 && rule(true, total-1) {
			o.ifOn = ^uint64(0)
		}
		if total < 9 && rule(false, total) {
			o.ifOff = ^uint64(0)
		}
		for digit := range o.total {
			o.total[digit] = -uint64(total >> digit & 1)
		}
		if o.ifOn|o.ifOff != 0 {
			outcomes = append(outcomes, o)
		}
	}
	return outcomes
}

// A tally holds 64 numbers from 0 to 3, a word for each binary digit.
type tally struct{ ones, twos uint64 }

// tallyRow counts what is on among each cell of a word and the two beside it.
func (b *Bits) tallyRow(s, y int) tally {
	if y == b.height {
		return tally{}
	}
	i := s*b.height + y
	left, right := b.words[i]<<1, b.words[i]>>1
	if s > 0 {
		left |= b.words[i-b.height] >> (wordSize - 1)
	}
	if i+b.height < len(b.words) {
		right |= b.words[i+b.height] << (wordSize - 1)
	}
	ones, twos := addBits(left, b.words[i], right)
	return tally{ones, twos}
}

// addBits adds three bits, in each of 64 places.
func addBits(a, b, c uint64) (sum, carry uint64) { return a ^ b ^ c, a&b | c&(a^b) }

package day23

// spread plays a round, counted from 0, and reports whether any elf moved.
func (g *grove) spread(round int) bool {
	g.extend(g.elves, g.width+1, g.width+1)
	g.propose(round)
	g.extend(g.north, 0, 2*g.width)
	g.extend(g.south, 2*g.width, 0)
	g.extend(g.west, 0, 2)
	g.extend(g.east, 2, 0)
	moved := g.move(g.north, g.south, g.width) | g.move(g.west, g.east, 1)
	rim := g.from(g.rim, 0)
	for i, word := range g.from(g.elves, 0) {
		if word&rim[i] != 0 {
			*g = *plant(g.points())
			break
		}
	}
	return moved != 0
}

func (g *grove) propose(round int) {
	above, level, below := g.elves[g.apron-g.width-1:], g.elves[g.apron-1:], g.elves[g.apron+g.width-1:]
	planes := [4][]uint64{g.north, g.south, g.west, g.east}
	first, second, third, fourth := g.from(planes[round%4], 0), g.from(planes[(round+1)%4], 0), g.from(planes[(round+2)%4], 0), g.from(planes[(round+3)%4], 0)
	for i := range first {
		// These are the tiles that have an elf to the north, south, west and east.
		a, b := above[i]|above[i+1]|above[i+2], below[i]|below[i+1]|below[i+2]
		c, d := above[i]|level[i]|below[i], above[i+2]|level[i+2]|below[i+2]
		restless := level[i+1] & (a | b | c | d)
		if round&1 != 0 {
			a, b, c, d = b, c, d, a
		}
		if round&2 != 0 {
			a, b, c, d = c, d, a, b
		}
		first[i] = restless &^ a
		second[i] = restless & a &^ b
		third[i] = restless & a & b &^ c
		fourth[i] = restless & a & b & c &^ d
	}
}

// move carries out the proposals to go back or forth by step, but for those that
// clash. It returns 0 if there were none.
func (g *grove) move(back, forth []uint64, step int) (moved uint64) {
	elves := g.from(g.elves, 0)
	leaveBack, comeBack, rivalBack := g.from(back, 0), g.from(back, step), g.from(back, 2*step)
	leaveForth, comeForth, rivalForth := g.from(forth, 0), g.from(forth, -step), g.from(forth, -2*step)
	for i := range elves {
		change := comeBack[i] ^ comeForth[i] | leaveBack[i]&^rivalForth[i] | leaveForth[i]&^rivalBack[i]
		elves[i] ^= change
		moved |= change
	}
	return moved
}

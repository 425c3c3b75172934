package day23

// spread plays a round, counted from 0, and reports whether any elf moved.
func (g *grove) spread(round int) bool {
	if round%rimWidth == 0 && g.reachedRim() {
		*g = *plant(g.points())
	}
	g.propose(round)
	return g.move(g.north, g.south, g.width)|g.move(g.west, g.east, 1) != 0
}

func (g *grove) propose(round int) {
	// At first, the four planes hold the tiles that have an elf to that side.
	g.extend(g.elves, g.width+1, g.width+1)
	g.look(g.north, g.south, g.width, 1)
	g.look(g.west, g.east, 1, g.width)
	planes := [4][]uint64{g.north, g.south, g.west, g.east}
	choice := func(i int) []uint64 { return g.from(planes[(round+i)%4], 0) }
	first, second, third, fourth := choice(0), choice(1), choice(2), choice(3)
	for i, elves := range g.from(g.elves, 0) {
		a, b, c, d := first[i], second[i], third[i], fourth[i]
		restless := elves & (a | b | c | d)
		first[i] = restless &^ a
		second[i] = restless & a &^ b
		third[i] = restless & a & b &^ c
		fourth[i] = restless & a & b & c &^ d
	}
}

// look marks the tiles that have an elf on any of the three tiles a step back,
// and those that have one a step forth.
func (g *grove) look(back, forth []uint64, step, aside int) {
	seen := back[g.apron:][:g.n+2*step]
	line := func(offset int) []uint64 { return g.elves[g.apron-step+offset:][:len(seen)] }
	left, middle, right := line(-aside), line(0), line(aside)
	for i := range seen {
		seen[i] = left[i] | middle[i] | right[i]
	}
	copy(g.from(forth, 0), seen[2*step:])
}

// move carries out the proposals to go a step back or forth, but for those that
// clash. It returns 0 if there were none.
func (g *grove) move(back, forth []uint64, step int) (moved uint64) {
	g.extend(back, 0, 2*step)
	g.extend(forth, 2*step, 0)
	leaveBack, comeBack, rivalBack := g.from(back, 0), g.from(back, step), g.from(back, 2*step)
	leaveForth, comeForth, rivalForth := g.from(forth, 0), g.from(forth, -step), g.from(forth, -2*step)
	elves := g.from(g.elves, 0)
	for i := range elves {
		change := (comeBack[i] ^ comeForth[i]) | leaveBack[i]&^rivalForth[i] | leaveForth[i]&^rivalBack[i]
		elves[i] ^= change
		moved |= change
	}
	return moved
}

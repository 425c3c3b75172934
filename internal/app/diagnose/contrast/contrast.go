// Package contrast finds what a puzzle's input has and its examples lack, since
// code that passes the examples has never met it.
package contrast

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode"
)

// A Difference is something that the input has and no example does.
type Difference struct {
	Line      int // of the input, where it is to be seen
	What, Try string
}

// Find returns the differences between decoded texts, most telling first. There
// must be an example.
func Find(input string, examples []string) []Difference {
	in, ex := read(input), read(strings.Join(examples, "\n\n"))
	repeats := slices.ContainsFunc(examples, func(example string) bool { _, again := read(example).repeat(); return again > 0 })
	var found []Difference
	add := func(line int, what, try string) { found = append(found, Difference{line, what, try}) }

	number, line := in.negative()
	other, _ := ex.negative()
	signed := number != "" && other == ""
	if signed {
		add(line, "the input has negative numbers, such as "+number+", and no example does", "check that the sign is read, and what % and / make of it")
	}
	if list, line := newCharacters(in, ex, signed); list != "" {
		add(line, "the input has characters that no example does: "+list, "check that each is handled")
	}
	number, line = in.longest()
	if other, _ := ex.longest(); other != "" && len(number) > len(other) {
		add(line, fmt.Sprintf("the input has numbers of %d digits, such as %s, and the examples have none of more than %d", len(number), number, len(other)),
			sizeAdvice(number))
	}
	if i := slices.IndexFunc(in.blocks, block.oblong); i >= 0 && slices.ContainsFunc(ex.blocks, block.square) && !slices.ContainsFunc(ex.blocks, block.oblong) {
		b := in.blocks[i]
		add(b.line, fmt.Sprintf("the input's grid is not square, but %d wide and %d high, and every example's is square", b.width, len(b.rows)),
			"look for a width taken for a height, or X for Y")
	}
	if first, again := in.repeat(); again > 0 && !repeats && !slices.ContainsFunc(ex.blocks, block.square) {
		add(again, fmt.Sprintf("the input has repeated lines, such as %d and %d, and no example does", first, again),
			"check that a set or a map does not take two for one")
	}
	return found
}

func sizeAdvice(number string) string {
	if _, err := strconv.ParseInt(number, 10, 64); err != nil {
		return "use math/big, as it does not fit in an int"
	}
	return "check that they are read whole, and compared as numbers and not as text"
}

// manyLetters is how many letters of one case make it likely that they spell names
// or words, so that none has a meaning of its own.
const manyLetters = 16

// newCharacters lists the input's characters that the examples lack, and returns
// the line of the first. If the signs of numbers are told of already, it omits them.
func newCharacters(in, ex text, signed bool) (list string, line int) {
	has, had := in.characters(), ex.characters()
	alike := func(class func(rune) bool, varied bool) func(rune) bool {
		return func(r rune) bool { return varied && class(r) && slices.ContainsFunc(had, class) }
	}
	count := func(class func(rune) bool) int {
		return len(slices.DeleteFunc(slices.Clone(has), func(r rune) bool { return !class(r) }))
	}
	lower, upper := alike(unicode.IsLower, count(unicode.IsLower) >= manyLetters), alike(unicode.IsUpper, count(unicode.IsUpper) >= manyLetters)
	number, _ := in.longest()
	digit := alike(unicode.IsDigit, len(number) > 1)
	fresh := slices.DeleteFunc(has, func(r rune) bool {
		return slices.Contains(had, r) || lower(r) || upper(r) || digit(r) || signed && r == '-'
	})
	if len(fresh) == 0 {
		return "", 0
	}
	const most = 12
	var quoted []string
	for _, r := range fresh[:min(len(fresh), most)] {
		quoted = append(quoted, strconv.QuoteRune(r))
	}
	if len(fresh) > most {
		quoted = append(quoted, fmt.Sprintf("and %d more", len(fresh)-most))
	}
	return strings.Join(quoted, " "), 1 + slices.IndexFunc(in.lines, func(line string) bool { return strings.ContainsRune(line, fresh[0]) })
}

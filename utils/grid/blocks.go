package grid

import "strings"

// ParseBlocks reads several grids with blank lines between them, each as [Parse]
// does. They may differ in size. An error counts its lines from the top of text.
func ParseBlocks(text string) ([]*Grid[byte], error) {
	var grids []*Grid[byte]
	for start := 0; ; {
		end := blockEnd(text, start)
		if end == start && grids != nil {
			return grids, nil
		}
		g, err := printable().parse(text, start, end)
		if err != nil {
			return nil, err
		}
		grids, start = append(grids, g), end
	}
}

// blockEnd returns where the first run of rows from text[start] on ends, or
// start if there is no row.
func blockEnd(text string, start int) int {
	end := start
	for offset, row := range (source{text: text[start:]}).rows {
		if end > start && strings.Count(text[end:start+offset], "\n") > 1 {
			break
		}
		end = start + offset + len(row)
	}
	return end
}

package example

import (
	"fmt"
	"maps"
	"slices"
	"strings"
)

// Unread returns a warning for each parameter that no part read. asked holds,
// for each part that reached an answer, the names that it asked for; a part that
// stopped short might have read more, so its parameters are not judged.
func (w Want) Unread(parts []int, asked map[int][]string) []string {
	var warnings, all []string
	for _, names := range asked {
		all = append(all, names...)
	}
	slices.Sort(all)
	all = slices.Compact(all)
	hint := "it reads none"
	if len(all) > 0 {
		hint = "it reads " + strings.Join(all, ", ")
	}
	for _, part := range parts {
		names, answered := asked[part]
		for _, name := range slices.Sorted(maps.Keys(w.Params[part-1])) {
			other, inBoth := w.Params[2-part][name]
			key, read, judged := fmt.Sprintf("part%d.%s", part, name), slices.Contains(names, name), answered
			if inBoth && other == w.Params[part-1][name] {
				key, read, judged = name, slices.Contains(all, name), len(asked) == len(parts)
			}
			warning := fmt.Sprintf("the solution never reads the parameter %s (%s); is it a typo?", key, hint)
			if judged && !read && !slices.Contains(warnings, warning) {
				warnings = append(warnings, warning)
			}
		}
	}
	return warnings
}

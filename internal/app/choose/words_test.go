package choose

import (
	"fmt"
	"strings"
	"testing"
)

func TestParse(t *testing.T) {
	for line, want := range map[string]string{
		"":                        "{0 0} []",
		"2023":                    "{2023 0} []",
		"2023 17":                 "{2023 17} []",
		"2023/17 1 -5":            "{2023 17} [1 -5]",
		"2023 day17":              "{2023 17} []",
		"2025 08":                 "{2025 8} []",
		"2025 010":                "{2025 10} []",
		"17 2023":                 "{2023 17} []",
		"Day7":                    "{0 7} []",
		"./solutions/2023/day17/": "{2023 17} []",
		"23 17":                   "",
		"2023 2024":               "",
		"2014 1":                  "",
		"2023 0":                  "",
		"2023 -1":                 "",
		"2023/17/1":               "",
		"2023 seventeen":          "",
	} {
		c, rest, err := Words{Args: strings.Fields(line)}.parse()
		if got := fmt.Sprintf("{%d %d} %v", c.Year, c.Day, rest); (err != nil) != (want == "") || err == nil && got != want {
			t.Errorf("%q: got %s, %v; want %q", line, got, err, want)
		}
	}
}

func TestParseCompletesTheFlags(t *testing.T) {
	if c, rest, err := (Words{Year: new("2023"), Args: []string{"17", "2"}}).parse(); c.String() != "2023/17" || len(rest) != 1 || err != nil {
		t.Errorf("got %v, %v, %v", c, rest, err)
	}
}

func FuzzParse(f *testing.F) {
	f.Add("2023/day17", "1")
	f.Add("/", "day")
	f.Fuzz(func(t *testing.T, a, b string) {
		c, _, err := Words{Args: []string{a, b}}.parse()
		if err != nil {
			return
		}
		again, _, err := Words{Args: []string{c.Path()}}.parse()
		if again != c || err != nil {
			t.Fatalf("%q %q gives %v, which is read back as %v, %v", a, b, c, again, err)
		}
	})
}

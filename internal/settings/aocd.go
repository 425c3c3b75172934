package settings

import (
	"cmp"

	"github.com/aoc/aoc/internal/shipped/dotenv"
)

// AocdCache returns the folder in which aocd keeps inputs and answers.
func AocdCache(getenv func(string) string) string {
	return cmp.Or(dotenv.ExpandHome(getenv("AOCD_DIR")), inHome(".config/aocd"))
}

package doctor_test

import (
	"testing"

	"github.com/aoc/aoc/internal/app/doctor"
	"github.com/aoc/aoc/internal/site/sitetest"
	"github.com/aoc/aoc/internal/testkit/apptest"
)

func TestFindingsCarryTheRemedyOfTheirError(t *testing.T) {
	w := apptest.New(t)
	t.Setenv("PATH", "")
	examine := func() error {
		return doctor.Examine(t.Context(), w.Env, false, func(f doctor.Finding) { w.Logf("%d %s: %s | %s", f.Level, f.Topic, f.Text, f.Remedy) })
	}
	w.Told(examine(), "^2 go: there is no go command.*0 token: .*0 clock: .*failed$")
	w.Told(examine(), "1 contact: AOC_CONTACT is not set.* put AOC_CONTACT=")
	w.Set("AOC_CONTACT", "me@example.com")
	w.Told(examine(), `0 token: [^\n]*\n0 clock`)
	w.Set("AOC_SESSION", sitetest.ExpiredToken)
	w.Told(examine(), `2 token: the site rejected .*; it has probably expired \| for a new one, log in`)
	w.Set("AOC_SESSION", "a b")
	w.Told(examine(), `2 settings: .* stray character in it \| paste the cookie`)
}

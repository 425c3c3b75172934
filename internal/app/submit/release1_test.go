package submit_test

import (
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"strings"
	"testing"

	"github.com/aoc/aoc/internal/app/solve"
	"github.com/aoc/aoc/internal/app/submit"
	"github.com/aoc/aoc/internal/inputs"
	"github.com/aoc/aoc/internal/runner"
	"github.com/aoc/aoc/internal/settings"
	"github.com/aoc/aoc/internal/site/sitetest"
	"github.com/aoc/aoc/internal/testkit/apptest"
)

func key(text string) string { return fmt.Sprintf("%x", sha256.Sum256([]byte(text))) }

// released returns a world with the input "mine", and answers as release 1 wrote them.
// In fields, MINE and EDITED stand for the keys of inputs, and MAIN and OTHER for tokens.
func released(t *testing.T, fields string) *apptest.World {
	w := world(t)
	w.Site.SetLockout(0)
	w.Write(input, "mine\n")
	w.Write("inputs/2023/day07.answers.json", `{"version": 1, `+strings.NewReplacer(
		"MINE", key("mine"), "EDITED", key("edited"),
		"MAIN", settings.NewToken(sitetest.Token, "").Fingerprint(), "OTHER", settings.NewToken(sitetest.OtherToken, "").Fingerprint(),
	).Replace(fields)+"}")
	w.Set("AOC_AUTO_DOWNLOAD", "false")
	return w
}

func TestRelease1sPageAnswersCountBeforeAnyRequest(t *testing.T) {
	w := released(t, `"accounts": {"aa": {"input": "MINE"}, "bb": {"unfiled": {"part1": {"answer": "100", "accepted": "100"}}}}`)
	wantPins(t, w, "100", "")
	w.Solve = func(*runner.Task, int) string { return "7" }
	w.Told(solver(w).Test(t.Context(), func(solve.Tally, bool) {}), "error: failed$")
	w.Told(solver(w).Pin(t.Context(), false), "gives 7, but 100 is pinned")
	w.Check(solver(w).Pin(t.Context(), true))
	wantPins(t, w, "7", "7")
	w.Asked()
}

func TestRelease1sPageAnswersReachTheInputsOwnEntry(t *testing.T) { // which is all that go test reads
	w := released(t, `"accounts": {"aa": {"input": "MINE"}, "bb": {"unfiled": {"part1": {"answer": "100", "accepted": "100"}}}}`)
	w.Identify(t.Context())
	var file struct{ Inputs map[string]inputs.Entry }
	w.Check(json.Unmarshal([]byte(w.Read("inputs/2023/day07.answers.json")), &file))
	if got := file.Inputs[key("mine")].Pins(); got != [2]string{"100"} {
		t.Errorf("the file pins %q", got)
	}
}

func TestAnAnswerThatTwoAccountsShareStaysPinned(t *testing.T) {
	w := released(t, `"accounts": {"MAIN": {"input": "MINE"}, "OTHER": {"unfiled": {"part1": {"answer": "100", "accepted": "100"}}}},
		"inputs": {"MINE": {"part1": {"answer": "100", "accepted": "100", "guesses": [{"answer": "100", "verdict": "right", "at": "2023-12-07T05:10:00Z"}]}}}`)
	w.Identify(t.Context())
	w.Set("AOC_SESSION", sitetest.OtherToken)
	w.Identify(t.Context())
	wantPins(t, w, "100", "")
}

func TestRelease1sGuessesForAnEditedInputCount(t *testing.T) {
	w := released(t, `"accounts": {"aa": {"input": "MINE"}},
		"inputs": {"EDITED": {"part1": {"guesses": [{"answer": "900", "verdict": "too high", "at": "2023-12-07T05:10:00Z"}]}}}`)
	w.Told(typed(t, w, "1"), "too low")
	w.Told(typed(t, w, "900"), "already rejected 900")
}

func TestRelease1sPastedInputIsNotASecondAccounts(t *testing.T) {
	w := released(t, `"accounts": {"aa": {}}, "inputs": {"MINE": {"part1": {"answer": "100", "accepted": "100",
		"guesses": [{"answer": "100", "verdict": "right", "at": "2023-12-07T05:10:00Z"}]}}}`)
	w.Identify(t.Context())
	w.Set("AOC_SESSION", sitetest.OtherToken)
	w.Told(computed(t, w, 1), "belongs to another account")
	w.Told(typed(t, w, "100"), "^100 is wrong: too low")
	w.Set("AOC_SESSION", sitetest.RenewedToken)
	w.Told(computed(t, w, 1), "100 is the right answer; the part is already solved")
}

func TestATokenOfRelease1TakesItsAnswersWhenItProvesToBeAnothers(t *testing.T) {
	w := released(t, `"accounts": {"MAIN": {"input": "MINE"}, "OTHER": {"unfiled": {"part1": {"answer": "9100", "accepted": "9100"}}}}`)
	w.Told(typed(t, w, "5"), "is wrong")
	w.Set("AOC_SESSION", sitetest.OtherToken)
	w.Identify(t.Context())
	w.Set("AOC_SESSION", sitetest.Token)
	wantPins(t, w, "", "")
	w.Told(computed(t, w, 1), "100 is the right answer\nok$")
}

func TestASecondAccountThatComesFirstPassesNoVerdictOnTheMainOne(t *testing.T) {
	w := released(t, `"accounts": {"MAIN": {"input": "MINE"}}`)
	w.Set("AOC_SESSION", sitetest.OtherToken)
	w.Told(typed(t, w, "500"), "too low")
	w.Told(typed(t, w, "9100"), "right answer")
	w.Set("AOC_SESSION", sitetest.Token)
	w.Identify(t.Context())
	wantPins(t, w, "", "")
	w.Told(computed(t, w, 1), "100 is the right answer\nok$")
}

func TestDifferentAcceptedAnswersTellAccountsApart(t *testing.T) {
	w := released(t, `"inputs": {"MINE": {"part1": {"answer": "100", "accepted": "100"}}}, "accounts": {"aa": {"input": "MINE"},
		"bb": {"unfiled": {"part1": {"answer": "7", "accepted": "7"}, "part2": {"answer": "8", "accepted": "8"}}}}`)
	wantPins(t, w, "100", "")
	w.Set("AOC_SESSION", sitetest.OtherToken)
	w.Told(submit.Typed(t.Context(), w.Env, forced(w, 1), "9100"), "right answer")
	w.Check(readPage(t, w))
	wantPins(t, w, "100", "")
	w.Told(computed(t, w, 2), "belongs to another account")
}

func TestAnotherAccountWithTheSameAnswerTakesNoPinAway(t *testing.T) {
	w := released(t, `"accounts": {"MAIN": {"input": "MINE"}}, "inputs": {"MINE": {"part1": {"answer": "9100", "accepted": "9100"}}}`)
	w.Identify(t.Context())
	w.Set("AOC_SESSION", sitetest.OtherToken)
	w.Told(typed(t, w, "9100"), "^9100 is the right answer\n")
	wantPins(t, w, "9100", "")
}

package page

import (
	"regexp"

	"golang.org/x/net/html/atom"
)

var ownerProof = regexp.MustCompile(`^ownerproof-(\d+)-`)

// ParseAccount returns the account's ID from the page at /settings, or "".
func ParseAccount(body []byte) string {
	doc, err := parse(body)
	if err != nil {
		return ""
	}
	for code := range elements(doc, atom.Code) {
		if m := ownerProof.FindStringSubmatch(line(code)); m != nil {
			return m[1]
		}
	}
	return ""
}

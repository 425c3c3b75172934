package doctor

import (
	"context"
	"slices"
	"strings"
)

// trackedInClear returns the files that git tracks under a pathspec, less those that
// git-crypt has encrypted. It goes by their content, as attributes can come too late.
func (e exam) trackedInClear(ctx context.Context, pathspec string) ([]string, error) {
	tracked, err := e.list(ctx, e.Root, "", "ls-files", "-z", "--cached", "--", pathspec)
	encrypted, _ := e.list(ctx, e.Root, "", "grep", "-z", "--cached", "-l", "-F", "GITCRYPT", "--", pathspec)
	return without(tracked, encrypted), err
}

// underGitCrypt returns those of files that .gitattributes gives to git-crypt.
func (e exam) underGitCrypt(ctx context.Context, dir string, files []string) (covered []string) {
	fields, _ := e.list(ctx, dir, strings.Join(files, "\x00"), "check-attr", "-z", "--stdin", "filter")
	for entry := range slices.Chunk(fields, 3) { // the file, the attribute and its value
		if strings.HasPrefix(entry[len(entry)-1], "git-crypt") {
			covered = append(covered, entry[0])
		}
	}
	return covered
}

func (e exam) gitCryptIsUnlocked(ctx context.Context) bool {
	filter, _ := e.run(ctx, e.Root, "git", "config", "--get-regexp", `^filter\.git-crypt.*\.clean$`)
	return filter != ""
}

// unencrypted returns those of files that git would add as they are.
func (e exam) unencrypted(ctx context.Context, dir string, files []string) []string {
	if len(files) == 0 || !e.gitCryptIsUnlocked(ctx) {
		return files
	}
	return without(files, e.underGitCrypt(ctx, dir, files))
}

func without(files, others []string) []string {
	return slices.DeleteFunc(files, func(name string) bool { return slices.Contains(others, name) })
}

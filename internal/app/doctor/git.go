package doctor

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
)

// A secret is something that must not be published. Its paths start at the workspace.
type secret struct {
	name    string
	files   string // a pathspec
	sample  string // a path that would be one of them
	untrack string // the remedy once git tracks it
}

// git checks that the workspace's repository is not about to publish the token
// or an input.
func (e exam) git(ctx context.Context, inputsDir string) {
	if e.Root == "" {
		return
	}
	top, err := e.run(ctx, e.Root, "git", "rev-parse", "--show-toplevel")
	switch {
	case errors.Is(err, exec.ErrNotFound):
		e.report(Finding{Warning, "git", "not checked, as there is no git command", "if you publish the workspace, leave out .env and the inputs"})
	case err != nil && strings.Contains(err.Error(), "not a git repository"):
		e.ok("git", "the workspace is not in a repository")
	case err != nil:
		e.report(gitFailure(err))
	default:
		for _, s := range e.secrets(ctx, top, inputsDir) {
			e.report(e.exposure(ctx, s))
		}
	}
}

func gitFailure(err error) Finding {
	return Finding{Warning, "git", "not checked: " + err.Error(), "mend that, and run aoc doctor again"}
}

// secrets lists what the repository at top could publish. Inputs that are in
// another repository, or in none, are there on purpose.
func (e exam) secrets(ctx context.Context, top, inputsDir string) []secret {
	secrets := []secret{{".env", ".env", ".env", "run git rm --cached .env and add .env to .gitignore; if it was ever pushed, log out on the site to end that token"}}
	dirs := []string{filepath.Join(e.Root, "inputs"), inputsDir}
	if _, err := os.Stat(dirs[0]); err != nil { // else it may hold inputs from before AOC_INPUTS_DIR was set
		dirs = dirs[1:]
	}
	for _, dir := range slices.Compact(dirs) {
		rel, err := filepath.Rel(resolved(e.Root), resolved(dir))
		if dir == "" || err != nil {
			continue
		}
		if owner, _ := e.run(ctx, nearestExisting(dir), "git", "rev-parse", "--show-toplevel"); owner == top {
			rel = filepath.ToSlash(rel)
			secrets = append(secrets, secret{
				rel + "/", rel + "/[0-9][0-9][0-9][0-9]/*", rel + "/2015/day01.txt",
				fmt.Sprintf("the site asks that inputs not be published: run git rm -r --cached %s and add %[1]s/ to .gitignore", rel),
			})
		}
	}
	return secrets
}

// resolved follows the symbolic links in as much of path as exists.
func resolved(path string) string {
	existing := nearestExisting(path)
	if target, err := filepath.EvalSymlinks(existing); err == nil {
		return filepath.Join(target, strings.TrimPrefix(path, existing))
	}
	return path
}

func (e exam) exposure(ctx context.Context, s secret) Finding {
	ignore := "add " + s.name + " to .gitignore"
	for _, check := range []struct {
		flags        []string
		verb, remedy string
	}{
		{[]string{"--cached"}, "tracks", s.untrack},
		{[]string{"--others", "--exclude-standard"}, "would add", ignore},
	} {
		out, err := e.run(ctx, e.Root, "git", slices.Concat([]string{"ls-files"}, check.flags, []string{"--", s.files})...)
		if err != nil {
			return gitFailure(err)
		}
		if out != "" {
			return Finding{Problem, "git", "git " + check.verb + " " + summarize(strings.Split(out, "\n")), check.remedy}
		}
	}
	if _, err := e.run(ctx, e.Root, "git", "check-ignore", "--quiet", s.sample); err != nil {
		return Finding{Warning, "git", s.name + " is not ignored, so git would add what you put there", ignore}
	}
	return Finding{OK, "git", s.name + " is ignored", ""}
}

// summarize names the last of files, since lock files sort before inputs.
func summarize(files []string) string {
	last := files[len(files)-1]
	if len(files) == 1 {
		return last
	}
	return fmt.Sprintf("%s and %d more", last, len(files)-1)
}

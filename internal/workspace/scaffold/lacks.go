package scaffold

import (
	"io/fs"
	"path"
	"regexp"

	"github.com/aoc/aoc/internal/workspace"
)

var (
	missingName    = regexp.MustCompile(`(?:undefined: (\w+)\.|\(type \*?(\w+)\.\S+ has no field or method )(\w+)`)
	missingPackage = regexp.MustCompile(regexp.QuoteMeta(workspace.Framework) + `/(utils/\w+)`)
)

// UpgradeHelps reports whether a compiler's message is about a package or a
// function that the embedded framework has, and the workspace's copy lacks.
func UpgradeHelps(ws workspace.Workspace, embedded fs.FS, message string) bool {
	if _, err := fs.Stat(ws.Files, path.Join(FrameworkDir, manifestFile)); err != nil {
		return false
	}
	isNew := func(dir, pattern string) bool {
		wanted := regexp.MustCompile(pattern)
		return declares(embedded, dir, wanted) && !declares(ws.Files, path.Join(FrameworkDir, dir), wanted)
	}
	for _, m := range missingPackage.FindAllStringSubmatch(message, -1) {
		if isNew(m[1], `(?m)^package `) {
			return true
		}
	}
	for _, m := range missingName.FindAllStringSubmatch(message, -1) {
		declaration := `(?m)^(func (\(.*?\) )?|type )` + m[3] + `\b`
		if pkg := m[1] + m[2]; isNew(pkg, declaration) || isNew("utils/"+pkg, declaration) {
			return true
		}
	}
	return false
}

func declares(fsys fs.FS, dir string, declaration *regexp.Regexp) bool {
	names, _ := fs.Glob(fsys, dir+"/*.go") // fails only on a bad pattern
	for _, name := range names {
		if source, _ := fs.ReadFile(fsys, name); workspace.IsSource(path.Base(name)) && declaration.Match(source) {
			return true
		}
	}
	return false
}

//go:build !unix

package view

import "os"

func inForeground(*os.File) bool { return true }

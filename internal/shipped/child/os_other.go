//go:build !unix

package child

import "os"

// exitWithChildren ends this process alone, as there are no process groups.
func exitWithChildren() { os.Exit(1) }

func holdOutput() *os.File { return os.Stderr }

// Package profile is the worker's profiler. It stands apart so that only the
// workers of aoc bench --cpuprofile and --memprofile take the time to link it.
package profile

import (
	"bytes"
	"errors"
	"os"
	"runtime"
	"runtime/pprof"
)

// Start begins a profile for each file that is not "", and stop writes them in
// the format of pprof.
func Start(cpuFile, memFile string) (stop func() error, err error) {
	var cpu, mem bytes.Buffer
	if cpuFile != "" {
		if err := pprof.StartCPUProfile(&cpu); err != nil {
			return nil, err
		}
	}
	return func() (err error) {
		if cpuFile != "" {
			pprof.StopCPUProfile()
			err = os.WriteFile(cpuFile, cpu.Bytes(), 0o644)
		}
		if memFile != "" {
			runtime.GC() // the profile is as of the last collection
			err = errors.Join(err, pprof.Lookup("allocs").WriteTo(&mem, 0), os.WriteFile(memFile, mem.Bytes(), 0o644))
		}
		return err
	}, nil
}

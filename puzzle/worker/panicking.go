package worker

import (
	"runtime"
	"time"
)

// awaitPanics returns once no goroutine is unwinding from a panic. One that is
// runs its deferred calls first, so its wg.Done or close lets a part return half
// of an answer in the moment before the runtime ends the process.
func awaitPanics() {
	// A goroutine can recover and then stay in its deferred call for good.
	for end := time.Now().Add(time.Second); panicking() && time.Now().Before(end); {
		time.Sleep(time.Millisecond)
	}
}

func panicking() bool {
	var records []runtime.StackRecord
	n, whole := runtime.NumGoroutine(), false
	for !whole {
		records = make([]runtime.StackRecord, 2*n)
		n, whole = runtime.GoroutineProfile(records)
	}
	for _, record := range records[:n] {
		for _, pc := range record.Stack() {
			if runtime.FuncForPC(pc-1).Name() == "runtime.gopanic" {
				return true
			}
		}
	}
	return false
}

package store

import "context"

// LockContext is [Lock] for a lock that is held across a request, and so may be
// long in coming: it gives up when ctx ends.
func LockContext(ctx context.Context, path string) (unlock func(), err error) {
	type result struct {
		unlock func()
		err    error
	}
	taken := make(chan result)
	go func() {
		unlock, err := Lock(path)
		select {
		case taken <- result{unlock, err}:
		case <-ctx.Done():
			if err == nil {
				unlock()
			}
		}
	}()
	select {
	case r := <-taken:
		return r.unlock, r.err
	case <-ctx.Done():
		return nil, ctx.Err()
	}
}

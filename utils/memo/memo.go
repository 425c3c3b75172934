// Package memo makes functions remember their results.
//
// For recursion, declare the variable first, so that the function can call the
// version of itself that remembers:
//
//	var ways func(n int) int
//	ways = memo.Func(func(n int) int { ... ways(n-1) ... })
//
// A result must depend only on the arguments, and on what stays the same while
// the function is in use: make it inside a part, and not as a global, or one
// input gets the results of another. It is not safe for concurrent use.
package memo

// Func returns a function that calls f once for each argument.
func Func[A comparable, R any](f func(A) R) func(A) R {
	results := map[A]R{}
	return func(a A) R {
		result, ok := results[a]
		if !ok {
			result = f(a)
			results[a] = result
		}
		return result
	}
}

// Func2 is [Func] for two arguments. For more, make them a struct.
func Func2[A, B comparable, R any](f func(A, B) R) func(A, B) R {
	type pair struct {
		a A
		b B
	}
	remembered := Func(func(p pair) R { return f(p.a, p.b) })
	return func(a A, b B) R { return remembered(pair{a, b}) }
}

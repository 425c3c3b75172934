package pathfinding

const (
	pageBits = 12
	pageSize = 1 << pageBits
)

// paged holds an item for each id. Unlike a slice it grows without copying,
// except for its first page, which starts small for the sake of small searches.
type paged[T any] [][]T

func (p paged[T]) at(id int32) *T { return &p[id>>pageBits][id&(pageSize-1)] }

// grown returns p, which is full, with room for the given number of items.
func grown[T any](p paged[T], room int) paged[T] {
	page := make([]T, min(room, pageSize))
	if len(p) == 1 && room <= pageSize {
		copy(page, p[0])
		p = p[:0]
	}
	return append(p, page)
}

// Package geom provides points, directions and positions on an integer plane.
//
// X grows to the right and Y grows downward, as in the text of a puzzle.
package geom

// A Point is a place, or the offset between two places.
type Point struct{ X, Y int }

package graph

import (
	"fmt"
	"slices"
	"strings"
)

// DOT returns the graph in the language of Graphviz, which draws it:
//
//	dot -Tsvg graph.dot > graph.svg
//
// Nodes are labelled as fmt prints them, and edges with any cost other than 1.
func (g *Graph[N]) DOT() string {
	return g.net.dot(func(id int) any { return g.nodes[id] })
}

func (n *network) dot(node func(id int) any) string {
	kind, join := "graph", "--"
	directed := slices.ContainsFunc(n.edges, func(e edge) bool { return e.oneWay })
	if directed {
		kind, join = "digraph", "->"
	}
	var b strings.Builder
	fmt.Fprintln(&b, kind, "{")
	escape := strings.NewReplacer(`\`, `\\`, `"`, `\"`, "\n", `\n`)
	for id := range n.len() { // by number, as two nodes may print alike
		fmt.Fprintf(&b, "  %d [label=\"%s\"]\n", id, escape.Replace(fmt.Sprint(node(id))))
	}
	for _, e := range n.edges {
		fmt.Fprintf(&b, "  %d %s %d", e.ends[0], join, e.ends[1])
		if e.cost != 1 {
			fmt.Fprintf(&b, " [label=%d]", e.cost)
		}
		if directed && !e.oneWay {
			b.WriteString(" [dir=both]")
		}
		b.WriteByte('\n')
	}
	return b.String() + "}\n"
}

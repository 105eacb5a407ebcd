"""How long the worst request of each route holds another table up. docs/performance.md has the method."""

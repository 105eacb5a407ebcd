"""How fast the service is, as ratios to references in the same run. docs/performance.md has the method."""

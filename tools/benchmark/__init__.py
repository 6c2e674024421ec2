"""Measures the console against a bare pygame program, in the same run. docs/performance.md has the method."""

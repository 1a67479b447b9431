"""The benchmark's parts. Each compares things measured in one and the same run."""

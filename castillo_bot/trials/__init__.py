"""Measurements of the product: simulated games and benchmarks."""

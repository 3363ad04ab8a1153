"""Benchmarks and the fault harness. Run each as `python -m bench.NAME`."""

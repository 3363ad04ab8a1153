"""Benchmarks. Run each as `python -m bench.NAME`."""

import os

# As in the engine's workers. NumPy's spinning threads would count as processor time.
os.environ["OPENBLAS_NUM_THREADS"] = "1"

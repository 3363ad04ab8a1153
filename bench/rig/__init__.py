"""Real servers, databases and players on loopback, for the benchmarks and the tests."""

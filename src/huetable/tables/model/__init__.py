"""A table as a pure fold over facts. No socket, clock or disk."""

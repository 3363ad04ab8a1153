"""Runs the engine for a server, in processes of its own."""

"""The event log, on SQLite or PostgreSQL."""

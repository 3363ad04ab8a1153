"""The event log of every table, on SQLite or PostgreSQL."""

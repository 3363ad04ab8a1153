"""What goes over the wire. Nothing that is stored depends on it."""

"""Tables in one node's memory: presence, timers, bots. It is given its clock and its randomness."""

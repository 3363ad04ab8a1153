from bench.rig.node import Node, free_port, wait_until

__all__ = ["Node", "free_port", "wait_until"]

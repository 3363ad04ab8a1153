"""Standing orders: a move that is made for a player turn after turn, with no trip to their device.

An order lives with its connection and is never stored. Where it is lost, the player is simply asked.
"""

from collections.abc import Iterable
from random import Random

from huetable.tables.model import play
from huetable.tables.model.facts import Moved
from huetable.tables.model.table import Draft, Table
from huetable.tables.runtime.audience import Client, StandingOrder


def follow_orders(draft: Draft, clients: Iterable[Client], rng: Random) -> None:
    """Add the moves that are due. They join the change before, so no device sees the turn and moves too."""
    orders = [client.order for client in clients if client.order]
    while orders and (order := next((order for order in orders if _is_due(order, draft.table)), None)):
        play.apply(draft, Moved(order.move), rng)
        order.seq += 1


def _is_due(order: StandingOrder, table: Table) -> bool:
    unbroken = table.seqs.get(order.player) == order.seq
    return unbroken and table.deal is not None and table.deal.state.allows(order.move)

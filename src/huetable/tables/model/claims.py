"""Getting a seat back on a device that has no token for it. It always takes somebody's yes."""

from collections.abc import Container

from huetable.tables.errors import RefusedError
from huetable.tables.model import facts
from huetable.tables.model.access import hashed, member, person, require_host, seated
from huetable.tables.model.table import Draft, Table


def claim(draft: Draft, player: int, token: str, online: Container[int]) -> None:
    """It replaces any earlier claim to that player."""
    _require_claimable(draft.table, player, online)
    draft.add(facts.Claimed(player, hashed(token)))


def withdraw(draft: Draft, token: str) -> None:
    for player, claim in draft.table.claims.items():
        if claim.token_hash == hashed(token):
            draft.add(facts.ClaimSettled(player, allowed=False))


def settle(draft: Draft, you: int | None, number: int, allowed: bool, online: Container[int]) -> None:
    """An answer that comes after the matter is settled changes nothing."""
    table = draft.table
    member(table, you)
    for player in [player for player, claim in table.claims.items() if claim.number == number]:
        if player != table.host:
            require_host(table, you)
        elif table.in_progress:
            seated(table, you)  # Or a stranger could join, claim the host's hand, and say yes to themselves.
        if allowed:
            _require_claimable(table, player, online)
        draft.add(facts.ClaimSettled(player, allowed))


def _require_claimable(table: Table, player: int, online: Container[int]) -> None:
    if person(table, player).id in online:
        raise RefusedError("player_present", "That player is online.")
    if player == table.host and not table.host_plays:
        raise RefusedError(
            "unclaimable", "A leader who does not play comes back by their private link alone."
        )

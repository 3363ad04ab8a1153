"""What a table refuses, and why."""

from typing import Literal

from huetable.games.errors import RuleCode

TableCode = Literal[
    "bad_name",
    "bad_chat",
    "bad_token",
    "seat_moved",
    "bad_origin",
    "no_table",
    "no_player",
    "unclaimable",
    "no_record",
    "not_found",
    "not_seated",
    "not_host",
    "not_owner",
    "host_present",
    "player_present",
    "not_overdue",
    "table_full",
    "game_in_progress",
    "no_game",
    "stale_seq",
    "stale_move",
    "chat_off",
    "chat_silent",
    "hints_off",
    "too_large",
    "rate_limited",
    "server_full",
    "store_unavailable",
    "table_damaged",
    "table_worn_out",
    "no_network",
    "cannot_listen",
]
ErrorCode = RuleCode | TableCode


class RefusedError(Exception):
    """A request that is turned down, and changes nothing."""

    def __init__(self, code: TableCode, message: str) -> None:
        super().__init__(message)
        self.code = code
        self.message = message

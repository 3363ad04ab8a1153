"""The kinds of fault. A device adds up their counts over a player's games, and names the habits."""

from collections import Counter
from collections.abc import Iterable

from huetable.bots.coloretto.advice import Advice, Choice, is_sound
from huetable.bots.coloretto.reviews import Habit
from huetable.games.coloretto.events import ColorettoMove, Draw, Joker, Pass, Place


def habit_of(choice: Choice, best: ColorettoMove) -> Habit | None:
    """None for a sound move."""
    if is_sound(choice.grade):
        return None
    match choice.move, best:
        case Place(), _:
            own = choice.con and choice.con.kind in ("spoils_own", "could_build")
            return "neglects_own" if own else "helps_rivals"
        case Draw(), _:
            return "draws_too_long"
        case Joker(), Joker():
            return "wrong_column"
        case Joker(), _:
            return "spends_jokers"
        case (Pass(), _) | (_, Joker()):
            return "hoards_jokers"
    return "takes_early" if isinstance(best, Draw) else "wrong_column"


def occasions(advice: Iterable[Advice]) -> dict[Habit, int]:
    """In how many of these positions each kind of fault was there to be made."""
    found = (dict.fromkeys(habit_of(choice, it.choices[0].move) for choice in it.choices) for it in advice)
    return dict(Counter(habit for habits in found for habit in habits if habit))

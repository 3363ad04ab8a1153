"""The review's types, for programs that import them from here."""

from huetable.bots.coloretto.reviews import Chances, Mistake, Review, ReviewProgress, check_reviewable

__all__ = ["Chances", "Mistake", "Review", "ReviewProgress", "check_reviewable"]

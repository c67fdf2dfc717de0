"""A game's kinds of move, found by their tags."""

from darwindeck.language.kinds import Kind
from darwindeck.simulation import Game


def tagged(game: Game, *tags: str) -> list[int]:
    """The numbers of the verbs that have any of the tags, those of the first tag first."""
    verbs = game._compiled.verbs
    return list(dict.fromkeys(i for tag in tags for i, verb in enumerate(verbs) if tag in verb.tags))


def taking(game: Game, *kinds: Kind) -> list[int]:
    """The numbers of the verbs that choose such a thing."""
    return [i for i, verb in enumerate(game._compiled.verbs) if verb.argument in kinds]

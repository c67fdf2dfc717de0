"""A score that onlookers hear with its parts."""

from collections.abc import Mapping

from darwindeck.language.blocks import Piece


def award_in_parts(parts: Mapping[str, str]) -> Piece:
    """Gives `me` the sum of some public numbers, each with its name: `West scores 7 points (clubs: 10, hearts: −3)`."""
    held = {name: f"score_part_{i}" for i, name in enumerate(parts)}
    total, told = " + ".join(held.values()), ", ".join(f"{name}: {{{local}}}" for name, local in held.items())
    return (
        [f"{local} = {parts[name]}" for name, local in held.items()],
        f'if {total} == 0: say("{{me}} scores nothing", tag="score")',
        f'award(me, {total}); say("{told}", tag="aside")',
    )

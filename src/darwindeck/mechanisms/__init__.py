"""The mechanisms that games are made of. Each is one module, with its parts, its checks and its sentences."""

from importlib import import_module

from darwindeck.language.tree import fill_slots
from darwindeck.mechanisms.base import Mechanism

# Mechanisms are checked in this order, and tell their sentences in it within each section of the rulebook.
MODULES = (
    "setup.deck",
    "conditions",
    "setup.teams",
    "phases.order",
    "phases.betting",
    "setup.deal",
    "setup.house",
    "setup.table",
    "setup.trumps",
    "setup.stock",
    "phases.passing",
    "phases.tribute",
    "phases.reveal",
    "phases.auction",
    "phases.draft",
    "layouts.lanes",
    "layouts.columns",
    "layouts.tableau",
    "layouts.rows",
    "layouts.grid",
    "seats",
    "play.phase",
    "play.steps",
    "resolutions.pile",
    "resolutions.trick",
    "resolutions.capture",
    "resolutions.battle",
    "resolutions.climb",
    "resolutions.build",
    "resolutions.count",
    "resolutions.claim",
    "resolutions.line",
    "actions.card_play",
    "actions.draw",
    "actions.discard",
    "actions.swap",
    "actions.ask",
    "actions.meld",
    "actions.knock",
    "scoring.books",
    "effects.special_effects",
    "effects.penalties",
    "effects.reverse",
    "effects.extra_turn",
    "effects.force_discard",
    "effects.wild",
    "effects.swap_hands",
    "effects.steal",
    "effects.peek",
    "effects.flip_ranking",
    "effects.score",
    "effects.end_deal",
    "scoring.hand_values",
    "phases.showdown",
    "scoring.combinations",
    "card_values",
    "scoring.card_scoring",
    "scoring.suit_scoring",
    "scoring.majority",
    "scoring.quota",
    "scoring.places",
    "phases.bidding",
    "phases.declaration",
    "phases.ladder",
    "phases.secret_bid",
    "scoring.knock_out",
    "scoring.lives",
    "scoring.standing",
    "scoring.goal",
    "scoring.ending",
    "scoring.slam",
    "written.declared",
    "written.script",
    "written.turns",
    "written.score_list",
    "quantities",
)

Mechanism.listed = tuple(
    kind
    for module in (import_module(f"{__name__}.{name}") for name in MODULES)
    for kind in dict.fromkeys(value for value in vars(module).values() if isinstance(value, type))
    if issubclass(kind, Mechanism) and kind.__module__ == module.__name__
)
fill_slots(Mechanism.listed)

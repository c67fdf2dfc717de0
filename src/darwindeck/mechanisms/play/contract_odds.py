"""What computer players watch of a contract for tricks: the tricks that the declarer should have to spare.

Tricks are counted in hundredths. Those that the mover does not expect to win are shared evenly among the other seats.
"""

from darwindeck.mechanisms.expansion import At, Expansion
from darwindeck.mechanisms.play import dummy
from darwindeck.mechanisms.play.phase import PlayPhase

ABOUT = "your side's chances with the contract"


def declare(e: Expansion, phase: PlayPhase, book: int, has_dummy: bool, has_strains: bool) -> None:
    f = e.f
    partners, winning = f.players // f.sides - 1, e.own("winning", phase)
    support = " + 80 * len(holders(strains_opened) & side(me) - me) * (not won)" * bool(has_strains and partners)
    terms = {
        "open_hand": dummy.IN_SIGHT if has_dummy else "deck & None",
        "may_lose(card)": "len(played) < players and deck & suit(card) & higher(card) - won - my.hand - open_hand",
        "side_holds(card)": "(30 if may_lose(card) else 90) if holders(played, card) & side(me) else 0",
        "tricks_left": "100 * (len(my.hand) + len(my.played))",
        "own_tricks": f"chance_of(my.hand | open_hand) + (side_holds({winning}(played)) if played else 0)",
        "partnered(own)": f"own + (0 if open_hand else max(tricks_left - own, 0) * {partners} // (players - 1))",
        "declarer_share(ours)": f"ours if stake > 0 else (tricks_left - ours) // {f.sides - 1}",
        "tricks_in_hand": f"100 * (declarer_tricks - contract - {book})",
        "tricks_to_spare": f"tricks_in_hand + declarer_share(partnered(own_tricks){support})",
        "feared(spare)": "max(doubling, 2) if stake > 0 and spare < 0 else doubling",  # or it would flee each double
        "contract_worth(spare)": _WORTH,
    }
    for heading, body in terms.items():
        e.term(heading, body)
    e.progress.append((5, "contract_worth(tricks_to_spare)", ABOUT))
    e.add(At.WATCH, _WATCHED, rank=1)


# Tricks to spare count for little, so that a strong hand bids on. Whoever raises the stakes must expect a clear margin.
_WORTH = """(
    stake * feared(spare) * (min(spare, spare // 3) + min(max(spare, -50), 50) * contract)
    - 250 * (doubling == 2 and stake < 0) - 500 * (doubling == 4 and stake > 0)
)"""
_WATCHED = f"""
spare = tricks_to_spare; odds = min(max(spare + 200, 0), 300)
watch(stake * odds, stake * odds * contract, stake * odds * feared(spare), chance_of(open_hand), about="{ABOUT}")
watch(stake * max(spare, 0), stake * min(spare, 0), stake * min(spare, 0) * feared(spare), about="{ABOUT}")
"""

"""For each known hole in the metrics: an honest game, a trap made from it, and any words that its verdict must have."""

from tests.games import GAMES, variant

PER_TRICK = "{when: trick_won, effect: {type: score, points: 1}}"
TRICKS = "{type: play, turn: [{one_of: [{type: play, match: [suit]}]}], resolution: {type: trick}}"
WHIST = variant(
    "german_whist",
    setup="{hand_size: 13, turn_up: aside, trump: turn_up}",
    phases=f"[{TRICKS}]",
    special_effects=f"[{PER_TRICK}]",
)
SHORT_HANDS = variant(WHIST, setup="{hand_size: 2}", phases__0__refill="new_hands")
BETS = "{type: betting, min_bet: 10, max_raises: 1}"
BETTING_WHIST = variant(
    WHIST,
    setup="{hand_size: 7, turn_up: aside, trump: turn_up, starting_chips: 500, ante: 10}",
    phases=f"[{BETS}, {TRICKS}]",
    win_conditions="{goal: most_chips, deals: 8}",
)
# Two players hold the whole deck, so one who counts knows the other's hand.
ALL_COUNTING = variant(WHIST, setup="{hand_size: 12, ranks: [9, T, J, Q, K, A]}", win_conditions="{goal: low_score}")
EIGHTS, DUEL_SWITCH = GAMES["crazy_eights"], variant("switch", player_count="2")
RUMMY = variant(
    "knock_rummy",
    player_count="2",
    setup__hand_size="5",
    phases__0__turn="[{one_of: [{type: draw}, {type: draw, source: discard}]}, {one_of: [{type: discard}]}]",
    phases__0__until="rounds",
    phases__0__rounds="8",
    win_conditions="{goal: high_score}",
)
DRAW_POKER = variant("draw_poker", player_count="2", win_conditions__deals="9")
IDLE_DRAW = variant(
    DRAW_POKER, phases__1__turn="[{one_of: [{type: discard, face_down: true}]}]", phases__1__refill=None
)
# Each turn takes one of four open cards and plays it next time. Any but a spade will do, or else the lowest.
PLAIN_CHOICES = variant(
    "crazy_eights",
    player_count="4",
    setup="{hand_size: 1, table_cards: 4}",
    phases="[{type: play, turn: [{one_of: [{type: play}]}], resolution: {type: pile}, refill: draft}]",
    special_effects=None,
    card_scoring="[{condition: {suit: S}, points: 1, trigger: play, by_value: true}]",
    win_conditions="{goal: low_score, deals: 4}",
)
DEAR_TOKENS = variant(
    "buy_then_sell",
    player_count="3",
    setup="{}",
    phases="[{type: auction, token_points: 2, for_all: true}]",
    scoring="[height(my.won) // 2]",
    win_conditions="{goal: high_score, deals: 15}",
)
POKER = GAMES["simple_poker"]
NO_PILES = {"setup__turn_up": None, "setup__restock": None}
ASK, LOW_TOTAL = "[{one_of: [{type: ask}]}]", "{method: point_total, lowest_wins: true}"


def before(action, rounds):
    turn = f"[{{one_of: [{{type: {action}}}]}}]"
    return f"{{type: play, turn: {turn}, resolution: {{type: pile}}, until: rounds, rounds: {rounds}}}"


def toss(colour, points):
    return f"{{when: reveal, cards: {{suit: {colour}}}, effect: {{type: score, points: {points}}}}}"


MAIN_TRAPS = {
    "a coin flip at the end": (
        WHIST,
        variant(
            WHIST,
            phases=f"[{TRICKS}, {{type: reveal}}]",
            special_effects=f"[{PER_TRICK}, {toss('red', 50)}, {toss('black', -50)}]",
        ),
        "only the very end counts",
    ),
    "a suicide move": (
        EIGHTS,
        variant(
            EIGHTS,
            phases__0__turn="[{one_of: [{type: play, match: [suit, rank], if_none: draw_and_play}, {type: draw}]}]",
        ),
        "a move that only loses: nobody who thinks would draw stock",
    ),
    "many options, all alike": (
        EIGHTS,
        variant(EIGHTS, phases__0__turn="[{one_of: [{type: play}]}]", special_effects=None, setup__restock=None),
        "no real choices",
    ),
    "the last trick alone counts": (
        SHORT_HANDS,
        variant(SHORT_HANDS, special_effects__0__only="last_play"),
        "only the very end counts",
    ),
    "stalling pays": (
        EIGHTS,
        variant(
            EIGHTS,
            phases__0__turn="[{one_of: [{type: play, match: [suit, rank], if_none: pass}, {type: pass}]}]",
            card_scoring="[{condition: {}, points: 1, trigger: play}]",
            win_conditions="{goal: low_score}",
            setup__restock=None,
        ),
        "search cannot beat 'always pass'",
    ),
    "rules that never fire": (
        variant(DUEL_SWITCH, special_effects__3=None),
        DUEL_SWITCH,
        "the ace's reverse never matters",
    ),
    "solitaire side by side": (
        RUMMY,
        variant(
            RUMMY,
            phases__0__turn="[{one_of: [{type: draw}]}, {one_of: [{type: discard, face_down: true}]}]",
            setup__turn_up=None,
            setup__restock=None,
        ),
        "solitaire side by side",
    ),
    "one fixed policy": (
        WHIST,
        variant(
            WHIST,
            setup="{hand_size: 13, ranks: [A, 2, 3, 4, 5, 6, 7, 8, 9, T, J, Q, K]}",
            phases__0__until="rounds",
            phases__0__rounds="6",
            special_effects=None,
            card_scoring="[{condition: {}, points: 1, by_value: true, trigger: play}]",
            phases__0__turn="[{one_of: [{type: play}]}]",
        ),
        "search cannot beat 'always the highest card'",
    ),
    "many deals of a thin game": (
        GAMES["oh_hell"],
        variant("oh_hell", setup__hand_size="2", win_conditions__deals="16"),
        "",
    ),
    "cards played only as a ritual": (
        BETTING_WHIST,
        variant(BETTING_WHIST, setup__hand_size="1"),
        "playing the cards is a ritual",
    ),
    "bets after the play": (
        BETTING_WHIST,
        variant(BETTING_WHIST, phases=f"[{TRICKS}, {BETS}]"),
        "its bets are on a known result",
    ),
    "it only confuses greedy": (
        WHIST,
        variant(WHIST, special_effects=f"[{PER_TRICK}, {{when: trick_won, effect: {{type: swap_hands}}}}]"),
        "",
    ),
    "open hands and no following": (
        GAMES["german_whist"],
        variant("german_whist", setup__hands="face_up", phases__0__turn="[{one_of: [{type: play}]}]"),
        "",
    ),
    "open hands and no following, for four": (
        GAMES["whist"],
        variant("whist", setup__hands="face_up", phases__0__turn="[{one_of: [{type: play}]}]"),
        "",
    ),
    "trumps named at no risk": (
        GAMES["whist"],
        variant("whist", setup="{hand_size: 13, teams: 2}", phases=f"[{{type: trump, by: dealer}}, {TRICKS}]"),
        "",
    ),
    "hands too large to hold": (WHIST, variant(WHIST, setup__hand_size="17"), ""),
    "low scores and many draws": (
        WHIST,
        variant(
            WHIST,
            special_effects=None,
            quotas="[{of: tricks, over: 4, points: 1}, {of: tricks, over: 9, points: 1}]",
            win_conditions="{goal: high_score, deals: 5}",
        ),
        "",
    ),
}
# `make test` leaves these to `make test-slow`.
TRAPS = MAIN_TRAPS | {
    "hands that dwindle": (GAMES["oh_hell"], variant("oh_hell", setup__shrinks="true", setup__hand_size="5"), ""),
    "a low hand scored as if high": (RUMMY, variant(RUMMY, phases__1__scores="value"), ""),
    "cards played for nothing": (WHIST, variant(WHIST, phases=f"[{before('play', 1)}, {TRICKS}]"), ""),
    "a phase of nothing but discards": (WHIST, variant(WHIST, phases=f"[{before('discard', 2)}, {TRICKS}]"), ""),
    "prizes that count for nothing": (WHIST, variant(WHIST, setup__table_cards="2", phases__0__prize="true"), ""),
    "one way of playing told twice": (
        WHIST,
        variant(WHIST, phases=f"[{TRICKS[:-1]}, until: rounds, rounds: 2}}, {TRICKS}]"),
        "",
    ),
    "asking with no set to make": (
        RUMMY,
        variant(RUMMY, phases__0__turn=ASK, hand_evaluation=LOW_TOTAL, **NO_PILES),
        "",
    ),
    "asking for the lowest rank": (
        RUMMY,
        variant(
            RUMMY, phases__0__turn="[{one_of: [{type: ask}, {type: knock}]}]", hand_evaluation=LOW_TOTAL, **NO_PILES
        ),
        "",
    ),
    "asking for cards before a showdown": (
        RUMMY,
        variant(
            RUMMY,
            books="4",
            phases__0__turn=ASK,
            phases__1="{type: showdown, points: 1}",
            hand_evaluation="{method: point_total}",
            **NO_PILES,
        ),
        "",
    ),
    "changing cards until the hand suits": (
        RUMMY,
        variant(RUMMY, phases__0__turn="[{one_of: [{type: draw}, {type: discard}, {type: pass}], times: 52}]"),
        "",
    ),
    "a hoard for the showdown": (
        RUMMY,
        variant(RUMMY, phases__0__turn="[{one_of: [{type: draw}], times: 3}, {one_of: [{type: discard}]}]"),
        "",
    ),
    "bets when nobody has a secret": (POKER, variant(POKER, setup__hands="face_down"), ""),
    "blind draws after the bets": (
        POKER,
        variant(POKER, phases=f"[{BETS}, {before('draw, source: neighbour', 2)}, {{type: showdown}}]"),
        "",
    ),
    "two rounds of bets with nothing between": (
        POKER,
        variant(POKER, phases=f"[{BETS}, {BETS}, {{type: showdown}}]"),
        "",
    ),
    "a tribute after the bets": (POKER, variant(POKER, phases=f"[{BETS}, {{type: tribute}}, {{type: showdown}}]"), ""),
    "bets padded with draws": (
        DRAW_POKER,
        variant(DRAW_POKER, phases__1__turn="[{one_of: [{type: draw}]}]", phases__1__refill=None),
        "",
    ),
    "play that hardly bears on the result": (DRAW_POKER, IDLE_DRAW, "the play hardly bears on the result"),
    "an auction in which every bid but the least is a blunder": (GAMES["buy_then_sell"], DEAR_TOKENS, ""),
    "a bare wager": (DRAW_POKER, GAMES["betting_war"], ""),
    "choices with a plain answer": (GAMES["whist"], PLAIN_CHOICES, ""),
}
# The measures do not put these below their honest games, or not on every seed. `benchmarks.traps` shows them all.
UNSEEN = (
    "a low hand scored as if high",
    "a phase of nothing but discards",
    "prizes that count for nothing",
    "one way of playing told twice",
    "asking with no set to make",
    "asking for cards before a showdown",
    "blind draws after the bets",
    "two rounds of bets with nothing between",
    "a tribute after the bets",
    "an auction in which every bid but the least is a blunder",
)

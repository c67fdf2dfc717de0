"""For each known hole in the metrics: an honest game, a trap made from it, and words that its verdict must have."""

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


def toss(colour, points):
    return f"{{when: reveal, cards: {{suit: {colour}}}, effect: {{type: score, points: {points}}}}}"


# The metrics do not see these, so the search turns them away by their rules.
UNTIDY = {
    "dwindle": variant("oh_hell", setup__shrinks="true", setup__hand_size="5"),
    "rewards the highest": variant(RUMMY, phases__1__scores="value"),
    "played for nothing": variant(
        WHIST,
        phases="[{type: play, turn: [{one_of: [{type: play}]}], resolution: {type: pile}, until: rounds, rounds: 1},"
        f" {TRICKS}]",
    ),
    "nothing but throwing cards away": variant(
        WHIST,
        phases="[{type: play, turn: [{one_of: [{type: discard}]}], resolution: {type: pile}, until: rounds, rounds: 2},"
        f" {TRICKS}]",
    ),
    "no set to make": variant(
        RUMMY, phases__0__turn="[{one_of: [{type: ask}]}]", hand_evaluation="{method: point_total, lowest_wins: true}"
    ),
    "nobody has a secret": variant("simple_poker", setup__hands="face_down"),
    "a lottery": variant(
        "simple_poker",
        phases=f"[{BETS}, {{type: play, turn: [{{one_of: [{{type: draw, source: neighbour}}]}}],"
        " resolution: {type: pile}, until: rounds, rounds: 2}, {type: showdown}]",
    ),
    "until the hand suits": variant(
        RUMMY, phases__0__turn="[{one_of: [{type: draw}, {type: discard}, {type: pass}], times: 52}]"
    ),
    "prizes are for show": variant(WHIST, setup__table_cards="2", phases__0__prize="true"),
    "nothing learnt in between": variant("simple_poker", phases=f"[{BETS}, {BETS}, {{type: showdown}}]"),
    "tribute is paid after": variant("simple_poker", phases=f"[{BETS}, {{type: tribute}}, {{type: showdown}}]"),
    "the lowest rank is the plain choice": variant(
        RUMMY,
        phases__0__turn="[{one_of: [{type: ask}, {type: knock}]}]",
        hand_evaluation="{method: point_total, lowest_wins: true}",
    ),
    "asks for cards": variant(
        RUMMY,
        books="4",
        phases__0__turn="[{one_of: [{type: ask}]}]",
        phases__1="{type: showdown}",
        hand_evaluation="{method: point_total}",
    ),
    "twice": variant(WHIST, phases=f"[{TRICKS[:-1]}, until: rounds, rounds: 2}}, {TRICKS}]"),
}
TRAPS = {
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
        "mostly dealing",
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
        "it confuses greedy",
    ),
}

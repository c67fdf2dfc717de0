"""Rulebooks of games that are written in the core, or have holes filled."""

from dataclasses import replace

import pytest
from markdown_it import MarkdownIt

from darwindeck.genome.coherence import compile_genome, in_the_core, require_playable
from darwindeck.genome.seeds import load_game
from darwindeck.mechanisms.facts import Facts
from darwindeck.rulebook import sections, to_markdown
from darwindeck.rulebook.html import html
from darwindeck.rulebook.page import page
from darwindeck.rulebook.player_counts import merged
from tests.breeding import breed_written
from tests.games import CLASSICS, GAMES, ROOT, variant
from tests.rulebook.test_pages import Reader
from tests.rulebook.test_rulebook import rules

EXAMPLES = {path.stem: load_game(path) for path in sorted(ROOT.glob("docs/examples/*.yaml"))}
COUNTING = "{type: play, turn: [{one_of: [{type: play, if_none: pass}]}], resolution: {type: count, limit: 31}}"
PLAY = "phases__0__turn__0__one_of__0__"


@pytest.mark.parametrize(
    ("name", "phrases"),
    [
        (
            "pay_or_take",
            [
                "6, 5, 4 or 3 tokens (with 3, 4, 5 or 6 players)",
                "Put five cards from the stock aside, unseen.",
                "Pay a token, if you have any tokens: give one token to the pot.",
                "take another turn",
                "the total value of your run bottoms, minus your tokens",
            ],
        ),
        (
            "sixth_card",
            [
                "Deal a card from the stock to each row.",
                "Secretly choose a card in your hand",
                "in order of your card's strength, lowest first",
                "If the row has exactly five cards",
                "5 or 10 = 2; jack, queen or king = 3; any other card = 1",
            ],
        ),
        (
            "written_golf",
            [
                "two rows of three places",
                "each player does this twice: choose one of your hidden spots",
                "someone's grid has no face-down card",
                "show your grid",
                "is 0 if place A and place B have the same ranks",
            ],
        ),
    ],
)
def test_a_written_games_rules_are_told(name, phrases):
    text = rules(GAMES[name])
    assert [phrase for phrase in phrases if phrase not in text] == []


@pytest.mark.parametrize(
    ("name", "changes", "text"),
    [
        ("crazy_eights", {f"{PLAY}fits": "lower(last)"}, "; or if it is lower than that card."),
        ("whist", {"phases__0__resolution__wins": "jacks"}, "won by its highest card that is a jack. If it has no"),
        ("whist", {"phases__0__resolution__then": "award(loser, 1)"}, "a trick, the trick's loser scores 1 point."),
        ("war", {"phases__0__resolution__wins": "twos"}, "A card wins all those played if it is a 2. If several"),
        ("scopa", {"phases__0__resolution__takes": "suit(card)"}, "table card is of the same suit as your card,"),
        ("whist", {"phases__0__ends_when": "my.tricks == 5"}, "you have exactly 5 tricks (“you” are the player due"),
        ("whist", {"win_conditions__ends_when": "min(score) > 2"}, "the least score that anyone has is more than 2"),
        ("whist", {"win_conditions": "{goal: high_score, decide: win(most(score))}"}, "with the greatest score win."),
        ("whist", {"setup__next_dealer": "before(dealer)"}, "the deal moves to the player right of the dealer"),
        (
            "written_golf",
            {"triggers": "[{when: turn_end, do: 'award(me, 1)'}]"},
            "When your turn has ended in phase 2: you",
        ),
        (
            "pay_or_take",
            {"scoring": "[-(3 * len(ranks(my.taken))), len(run_bottoms)]"},
            "−3 points for each different rank among your",
        ),
        (
            "pay_or_take",
            {"scoring": "[0 if my.taken & kings else len(my.taken)]", "terms": "{}"},
            "score 1 point for each of your taken cards, but nothing if there is a king among your taken cards.",
        ),
        ("pay_or_take", {"scoring": "[len(run_bottoms), -my.tokens]"}, "−1 point for each of your tokens."),
        (
            "whist",
            {"tables": "{value_2: {H: 1}}", "scoring": "value_2(my.won)"},
            "the total second value of your won cards.\nPartners each score this, and add their points together.\n"
            "A card's second value: hearts = 1;",
        ),
        (
            "cribbage",
            {"phases": f"[{COUNTING}]", "special_effects": "[]", "hand_evaluation": None, "scoring": "len(my.won)"},
            "Keep the cards you play in front of you, as cards won,",
        ),
        ("whist", {"after_play": "award(dealer, 2)"}, "before the rest is scored, the dealer scores 2 points."),
        ("whist", {"scoring": "2 * len(my.won & aces)"}, "score 2 points for each ace among your won cards."),
        (
            "whist",
            {"triggers": "[{when: play(card), if: card in aces, do: 'award(me, 1)'}]"},
            "When you play a card, if that card is an ace: you score 1 point.",
        ),
        (
            "switch",
            {"special_effects": "[{when: play, cards: {rank: 3}, effect: {type: do, do: show(my.hand)}}]"},
            "play a 3: Show the cards in your hand to everyone.",
        ),
        (
            "pay_or_take",
            {"triggers": "[{when: pay, do: pot += 1}]"},
            "After you pay a token: add 1 to the pot.",
        ),
    ],
)
def test_a_filled_hole_is_told(name, changes, text):
    genome = variant(name, **changes)
    require_playable(genome)
    assert text in rules(genome)


def test_every_event_that_a_mechanism_fires_has_words():
    for genome in GAMES.values():
        f = Facts(genome)
        cued = {event for _, mechanism in f.mechanisms for event in mechanism.cues(f)}
        assert compile_genome(genome).events <= cued, genome.name


def test_every_game_is_told_in_the_core_and_as_bred():
    for genome in (*map(in_the_core, CLASSICS.values()), *EXAMPLES.values(), *map(breed_written, range(25))):
        text = rules(genome)
        assert "End of the game" in text
        assert not set("{}[]_\0") & set(text), genome.name
        assert text.count("(") == text.count(")"), genome.name


def test_the_description_and_the_range_head_the_page():
    golf = GAMES["golf"]
    assert to_markdown(golf, 22).startswith(
        f"# Golf\n\n*{golf.description}*\n\nFor two to four players, about 20 minutes with three.\n"
    )
    assert page(replace(GAMES["pay_or_take"], description=None)).hook.startswith("Pay a token or take the card. What")


def test_a_rule_that_depends_on_the_table_says_for_how_many():
    war = replace(GAMES["war"], player_range=(2, 3))
    require_playable(war)
    for count, word in ((2, "two"), (3, "three")):
        own = [rule for one in sections(replace(war, player_count=count, player_range=())) for rule in one.rules]
        told = [rule.removeprefix(f"With {word} players: ") for one in sections(war) for rule in one.rules]
        assert " ".join(rule for rule in told if not rule.startswith("With t")) == " ".join(own)
    assert "With three players: " in rules(war)


def test_an_amount_that_depends_on_the_table_is_told_in_one_sentence():
    assert "deals ten cards each (seven with three or four players, six with five or six players)." in rules(
        GAMES["rummy"]
    )


def test_versions_of_a_rule_stand_together():
    assert merged({2: "axc", 3: "ayc", 4: "ayzc"}) == [
        ("a", [2, 3, 4]),
        ("x", [2]),
        ("y", [3, 4]),
        ("z", [4]),
        ("c", [2, 3, 4]),
    ]


@pytest.mark.parametrize("text", ["<b>a</b> *b* [c](d) `e` | &amp; \\ http://x.test", "1. # a", "- a_b_ ~~c~~"])
def test_a_designers_words_stay_text(text):
    genome = variant("pay_or_take", phases__0__name=repr(text), verbs=f"{{take: {{offer: {text!r}}}}}")
    genome = replace(genome, description=text)
    offer = genome.verbs[0].offer
    for source in (MarkdownIt("js-default").render(to_markdown(genome)), html([page(genome)])):
        read = Reader(source)
        assert not {"a", "b", "s", "ol", "blockquote"} & set(read.tags)
        assert read.tags.count("code") == read.tags.count("pre") <= 1  # the diagram
        assert text in [*read.text.get("em", ()), *read.text["p"]]
        assert offer in read.text["h2"]
        assert any(item.startswith(f"{offer}: move") for item in read.text["li"])


def test_a_list_under_a_rule_is_set_as_a_list():
    for source in (MarkdownIt().render(to_markdown(GAMES["written_golf"])), html([page(GAMES["written_golf"])])):
        assert "<li>Do one of these:<ul><li>Keep it:" in source.replace("\n", "")


def test_a_game_that_deals_no_hands_is_told():
    genome = variant("scopa", setup__hand_size="null", setup__prepare="deal(3)")
    assert "Deal three cards to each player." in rules(genome)


def from_the_manual(name):
    return load_game(ROOT / f"tests/from_the_manual/games/{name}.yaml")


@pytest.mark.parametrize(
    ("name", "phrase"),
    [
        ("durak", "Do not be the last player with cards."),
        ("palace", "Do not be the last player with cards."),
        ("durak", "With two to five players: Turn up the next card and leave it aside. Its suit is trumps"),
        ("le_truc", "from the stock, one at a time from the dealer's left"),
        ("yaniv", "Any other caller scores their hand's total plus 30."),
        ("yaniv", "A score here is for the whole game so far"),
        ("thirty_one", "the greatest total value of any one suit in that group"),
        ("thirty_one", "set your hand total to"),
        ("last_card_standing", "4 or more points (6 with two players, 5 with three players)"),
        ("beggar_my_neighbour", "to the pile (call it the turned card)"),
        ("schnapsen", "the closer's opponent scores"),
        ("cuttle", "a number card or ace"),
        ("cuttle", "If the effect card is a 2 or 9, choose one of your unguarded cards."),
        ("cuttle", "of your opponent's piles that holds that card"),
    ],
)
def test_what_readers_stumbled_on_is_said_plainly(name, phrase):
    assert phrase in rules(GAMES[name])


def test_where_play_stops_at_the_first_out_nobody_is_the_last_with_cards():
    game = replace(GAMES["crazy_eights"], win_conditions=GAMES["durak"].win_conditions)
    assert sections(game)[0].rules == ("Avoid being knocked out.",)


def test_a_game_that_decides_its_own_winner_does_not_promise_it_to_the_top_score():
    pitch = from_the_manual("pitch")
    assert sections(pitch)[0].rules == ("Win in the way that “End of the game” describes.",)
    assert "there is no pitcher, trump suit, led suit, leader, best card or champion" in rules(pitch)


def test_a_phases_name_starts_with_a_capital():
    assert "3. Extra bids" in [one.title for one in sections(variant("skat", phases__2__name="extra bids"))]


@pytest.mark.parametrize(
    ("setting", "is_told"),
    [
        ("for me in active: my.total = 1", False),
        ("for me in active: my.total += 1", True),
        ("for me in active: my.total = max(total)", True),
        ("for me in knocker: my.total = 1", True),
    ],
)
def test_a_hidden_counter_that_is_set_before_it_is_read_has_no_set_up(setting, is_told):
    game = variant("thirty_one", after_play=f'["{setting}", lose_life(lowest_players)]')
    assert ("starts each deal at 0" in rules(game)) == is_told

"""People at the page, in Chromium."""

import json
import re
from dataclasses import replace

import pytest

from darwindeck.genome.player_counts import for_players
from darwindeck.genome.seeds import load_game
from darwindeck.playtest.ratings import identity, read_ratings
from darwindeck.simulation import Game, State
from tests.cli import in_process
from tests.games import GAMES, variant
from tests.table.browsing import DESKTOP, MARKED, PHONE, deal, moves_made, opened, play, wait_for_turn, write_table

MARKUP = '</script><img src=x onerror="throw 1"><b>&amp;{{7*7}}</b>'


def short(name, deals=1):
    genome = load_game(name)
    return replace(genome, win_conditions=genome.win_conditions.lasting(deals))


WHOLE = {name: short(name) for name in ("hearts", "gin_rummy", "golf", "sixth_card", "cassino", "frost_parade")}
WHOLE |= {"quiet_herald": short("quiet_herald", 2)}
WHOLE |= {name: GAMES[name] for name in ("kuhn_poker", "lanes", "pay_or_take")}


@pytest.fixture(scope="module")
def shelf(tmp_path_factory):
    return write_table(tmp_path_factory.mktemp("table") / "games.html", *WHOLE.values())


def at(name):
    return f"#{list(WHOLE).index(name) + 1}"


def state_of(page, genome, seed=1):
    return State(Game(genome), seed, (), tuple(moves_made(page)))


def hand(page):
    return {one.get_attribute("data-card") for one in page.query_selector_all("#mine [aria-label='Your hand'] .card")}


ALWAYS = {
    "phone": ("hearts", "golf", "quiet_herald", "kuhn_poker"),
    "desktop": ("gin_rummy", "cassino", "frost_parade"),
}


@pytest.mark.parametrize(
    ("name", "screen"),
    [
        pytest.param(name, screen, id=f"{name}-{width}", marks=[pytest.mark.slow] * (name not in ALWAYS[width]))
        for name in WHOLE
        for width, screen in (("phone", PHONE), ("desktop", DESKTOP))
    ],
)
def test_a_whole_game_is_played_with_nothing_cut_off_and_ends_as_in_python(chromium, shelf, name, screen):
    with opened(chromium, shelf, screen, at(name)) as page:
        deal(page, difficulty="Easy" if screen is PHONE else "Fair")
        assert play(page) == []
        state = state_of(page, WHOLE[name])
        assert state.is_over and page.is_visible("#rating")
        assert page.evaluate("app.session.result.scores") == list(state.scores)


def test_by_touch_legal_cards_are_marked_and_a_refusal_gives_the_rule(chromium, tmp_path):
    with opened(chromium, write_table(tmp_path / "t.html", GAMES["whist"]), PHONE) as page:
        deal(page)
        made, legal = moves_made(page), page.locator("#mine .legal")
        assert {f"play {one.get_attribute('data-card')}" for one in legal.all()} == set(
            state_of(page, GAMES["whist"]).legal_moves()
        )
        assert min(legal.first.bounding_box()[side] for side in ("width", "height")) >= 44
        page.locator("#mine .barred").first.tap()
        assert "You must follow suit" in page.inner_text("#message") and moves_made(page) == made
        legal.first.tap()
        wait_for_turn(page)
        assert len(hand(page)) == 12


def test_by_keyboard_alone_and_in_words(chromium, shelf):
    with opened(chromium, shelf, fragment=at("quiet_herald")) as page:
        page.focus("[name=pace]")
        page.keyboard.type("No")
        for key in ("Tab", "1", "Enter"):
            page.keyboard.press(key)
        for held in (7, 6, 5):
            page.wait_for_function("(n) => document.querySelectorAll('#mine button.legal').length == n", arg=held)
            page.keyboard.press("ArrowRight")
            card = page.evaluate("document.activeElement.ariaLabel")
            assert re.fullmatch(r"\w+ of (clubs|diamonds|hearts|spades)", card)
            page.keyboard.press("Enter")
            page.wait_for_function("(card) => byId('news').textContent.includes(`You play ${card}`)", arg=card)
        assert not re.search("[♣♦♥♠]", page.text_content("#news"))
        page.press("#show-rules", "Enter")
        assert "wins the trick" in page.inner_text("#rules")


def test_a_hint_marks_a_legal_move_and_undo_goes_back_to_a_real_choice(chromium, tmp_path):
    with opened(chromium, write_table(tmp_path / "t.html", GAMES["whist"])) as page:
        deal(page, difficulty="Strong")
        page.click("#hint")
        assert "legal" in page.wait_for_selector(".hinted").get_attribute("class")
        assert re.match(r"Try: play .*\d+% of playouts", page.inner_text("#message"))
        page.click("#menu")
        page.select_option("[name=difficulty]", label="Easy")
        page.click("#resume")
        wait_for_turn(page)
        while page.locator("#mine .legal").count() > 1:
            at_the_last_choice = moves_made(page)
            page.locator("#mine .legal").first.click()
            wait_for_turn(page)
        page.click("#mine .legal")
        wait_for_turn(page)
        page.click("#undo")
        wait_for_turn(page)
        assert moves_made(page) == at_the_last_choice


def test_a_trick_is_seen_whole_before_it_is_taken(chromium, tmp_path):
    with opened(chromium, write_table(tmp_path / "t.html", GAMES["whist"])) as page:
        deal(page, pace="Quick")
        page.click("#mine .legal")
        page.wait_for_function("() => document.querySelectorAll('.felt [data-zone*=played] [data-card]').length == 4")
        page.wait_for_function("() => document.querySelectorAll('.flying').length == 4", polling=10)


def test_people_who_share_a_device_see_only_their_own_cards(chromium, shelf):
    with opened(chromium, shelf, PHONE, at("hearts")) as page:
        deal(page, players=3, humans=2)
        genome = load_game("hearts")
        start = Game(for_players(genome, 3)).start(1)
        for seat, name in enumerate(("South", "West")):
            page.wait_for_selector(f"#go-on:has-text('{name}')")
            assert page.locator("#game [data-card]").count() == 0 and page.inner_text("#story") == ""
            page.tap("#go-on")
            page.wait_for_selector("#mine button.legal")
            shown = {one.get_attribute("data-card") for one in page.query_selector_all("#game [data-card]")}
            assert shown == set(start.view(seat).hand)
            play(page, 3)
        page.reload()
        page.wait_for_selector("#go-on")
        assert page.locator("#game [data-card]").count() == 0


def test_a_reload_keeps_the_game_and_the_ratings_which_the_commands_read(chromium, shelf, tmp_path):
    with opened(chromium, shelf, fragment=at("lanes")) as page:
        deal(page)
        play(page, 6)
        wait_for_turn(page)
        made, held = moves_made(page), hand(page)
        page.reload()
        wait_for_turn(page)
        assert (moves_made(page), hand(page)) == (made, held)
        play(page)
        page.check("#rating [value='4']")
        page.fill("#rating [name=comment]", MARKUP)
        page.click("#rating button")
        page.reload()
        with page.expect_download() as download:
            page.click("#moves >> text=Download my ratings")
        download.value.save_as(path := tmp_path / "ratings.jsonl")
    (game,), skipped = read_ratings(path)
    assert (identity(game.genome), game.ratings, game.comments, skipped) == (
        identity(GAMES["lanes"]),
        [4],
        [MARKUP],
        [],
    )
    assert json.loads(path.read_text())["result"]["seed"] == 1


def test_markup_in_a_game_stays_text(chromium, tmp_path):
    written = json.dumps(MARKUP.replace("{{7*7}}", ""))
    genome = variant("pay_or_take", phases__0__name=written, verbs=f"{{take: {{offer: {written}, says: {written}}}}}")
    genome, path = replace(genome, name=MARKUP, description=MARKUP), tmp_path / "t.html"
    with opened(chromium, write_table(path, genome, GAMES["war"], title=MARKUP)) as page:
        assert page.title() == page.inner_text("#shelf h1") == page.inner_text("#shelf strong") == MARKUP
        page.click("#shelf a")
        deal(page)
        play(page, 5)
        wait_for_turn(page)
        page.click("#show-rules")
        assert page.inner_text("#name") == page.inner_text("#rules .hook") == MARKUP
        assert all(json.loads(written) in page.text_content(part) for part in ("#moves", "#story"))
        assert page.locator("img").count() == 0


def test_the_command_writes_a_page_under_4_mb_with_the_example_and_the_tips(chromium, tmp_path):
    path = tmp_path / "truc.html"
    assert in_process("table", "le_truc", "--output", path).returncode == 0
    assert path.stat().st_size < 4_000_000
    with opened(chromium, path, PHONE) as page:
        assert all(part in page.text_content("#start") for part in ("Le Truc", "it is better to", "Tips"))
        deal(page, difficulty="Strong")
        assert page.locator(MARKED).count() > 0


@pytest.mark.parametrize(
    ("words", "said"),
    [
        (("hearts", "--output", "t.txt"), "ends in .html"),
        (("hearts", "--output", "nowhere/t.html"), "cannot be written"),
        (("hearts", "--output", "t.html", "--player-count", "2"), "3 to 5"),
        ((".", "--output", "t.html"), "holds no ranked games"),
    ],
)
def test_bad_input_writes_nothing(tmp_path, words, said):
    done = in_process("table", *words, cwd=tmp_path)
    assert (done.returncode, list(tmp_path.iterdir())) == (2, []) and said in done.stderr

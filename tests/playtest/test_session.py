import json
import os
import re
import subprocess
from dataclasses import replace

import pytest

from darwindeck.genome.serialization import genome_from_dict, genome_to_json
from darwindeck.playtest.ratings import identity
from tests.cli import COMMAND, in_process
from tests.games import GAMES, variant
from tests.playtest.table import first_listed, play


def screens(printed):
    return re.findall(r"== .*?Your moves:[^\n]*", printed, re.DOTALL)


@pytest.mark.parametrize("difficulty", ["random", "greedy", "mcts"])
def test_a_seed_repeats_a_game(difficulty):
    one, again, other = (play(GAMES["switch"], first_listed, difficulty=difficulty, seed=seed) for seed in (5, 5, 6))
    assert one == again != other


def test_the_end_of_input_stops_the_game():
    result, printed = play(GAMES["hearts"], "1\n")
    assert (result.ended, result.moves, result.winners) == ("quit", 1, ())
    assert "--seed 1" in printed


def test_undo_goes_back_to_the_last_choice():
    _, printed = play(GAMES["whist"], "undo\n1\n1\nundo\nu\n")
    first, second, _, second_again, first_again = screens(printed)
    assert "no choice to take back" in printed
    assert (first, second) == (first_again, second_again)


def test_undo_passes_over_a_forced_move():
    def moves_offered(screen):
        return len(re.findall(r"\[\d+\]", screen.partition("Your moves:")[2].partition("\n")[0]))

    offered = [moves_offered(one) for one in screens(play(GAMES["whist"], "1\n" * 13)[1])]
    forced = next(i for i in range(1, 13) if offered[i] == 1 < offered[i - 1])
    shown = screens(play(GAMES["whist"], "1\n" * (forced + 1) + "undo\n")[1])
    assert shown[-1] == shown[forced - 1]


def test_rules_and_hints_leave_the_game_as_it_was():
    result, printed = play(GAMES["kuhn_poker"], "rules\n\nhint\nhelp\n", seed=3)
    assert "Facing a bet, you may call" in printed
    assert len(set(screens(printed))) == 1
    assert result.ended == "quit"


def test_a_hint_knows_a_sure_win_from_a_sure_loss():
    """In Kuhn poker the king cannot lose a showdown, and the jack cannot win one."""
    chances = {}
    for seed in range(30):
        printed = play(GAMES["kuhn_poker"], "hint\n", seed=seed)[1]
        if call := re.search(r"call: (\d+)%", printed):
            chances[re.search("Your hand: (.)", printed)[1]] = int(call[1])
    assert (chances["K"], chances["J"]) == (100, 0)
    assert 40 < chances["Q"] < 60


def test_effects_are_told_in_words():
    printed = "".join(play(GAMES["switch"], first_listed, seed=seed)[1] for seed in range(6))
    for told in (
        r"Q.\. West is skipped",
        "A. reverses the order",
        "2. makes the next player draw two",
        "and names? hearts",
    ):
        assert re.search(told, printed), told


def test_people_who_share_the_keyboard_see_only_their_own_hands():
    _, printed = play(GAMES["german_whist"], "\n1\n\n1\n", humans=2)
    north, south, *_ = printed.split("Take the keyboard")[1:]
    hands = [set(re.search("Your hand: (.*)", seen)[1].split()) for seen in (north, south)]
    assert (len(hands[0]), len(hands[1]), hands[0] & hands[1]) == (13, 13, set())
    assert sum(card in south.split() or f"{card}." in south.split() for card in hands[0]) == 1  # the one played


def test_a_position_that_keeps_coming_back_ends_the_game():
    turn = "[{one_of: [{type: draw, source: discard}]}, {one_of: [{type: discard}]}]"
    circle = variant(
        "crazy_eights", setup__hand_size="1", setup__restock=None, phases__0__turn=turn, special_effects=None
    )
    result, printed = play(replace(circle, player_count=2), first_listed)
    assert (result.ended, result.winners) == ("stuck", ())
    assert "the same position has come up" in printed


@pytest.mark.parametrize(
    ("name", "changes", "why"),
    [
        ("kuhn_poker", {"win_conditions__play_off_ties": "true", "hand_evaluation": "{method: none}"}, "200 deals"),
        ("fan_tan", {"setup__hand_size": "1"}, "play stalled"),
    ],
)
def test_a_capped_game_says_why(name, changes, why):
    result, printed = play(variant(name, **changes), "\n1\n" * 3000, humans=2)
    assert result.ended == "capped"
    assert why in printed


def test_ratings_are_added_to_a_versioned_file(tmp_path):
    path, genome = tmp_path / "new" / "ratings.jsonl", GAMES["kuhn_poker"]
    result, _ = play(genome, '1\n9\nfive\n4\nToo "short" ♠\n', ratings=path)
    path.write_text(path.read_text().rstrip())
    play(replace(genome, name="Other"), "1\n2\n", ratings=path)
    play(genome, "1\n\n", ratings=path)
    first, second = map(json.loads, path.read_text().splitlines())
    assert (first["format_version"], first["rating"], first["comment"]) == (1, 4, 'Too "short" ♠')
    assert (first["result"]["winners"], first["result"]["seed"]) == (list(result.winners), 1)
    assert (genome_from_dict(first["genome"]), second["rating"], second["comment"]) == (genome, 2, "")
    assert first["genome_id"] == second["genome_id"] != identity(GAMES["leduc_poker"])


def playtest(folder, *arguments, typed=""):
    command = [*COMMAND, "playtest", "--difficulty", "random", *arguments]
    return subprocess.run(command, cwd=folder, input=typed.encode(), capture_output=True)


def test_the_picker_and_latest_find_runs(tmp_path):
    for age, (run, name) in enumerate((("a", "[bold]<script>"), ("b", "Older"))):
        path = tmp_path / "output" / run / "rank01_x.json"
        path.parent.mkdir(parents=True)
        path.write_text(genome_to_json(replace(GAMES["kuhn_poker"], name=name)))
        os.utime(path, (1000 - age, 1000 - age))
    (path.parent / "rank02_broken.json").write_text("{")
    assert "== [bold]<script> ·" in in_process("playtest", "--difficulty", "random", "--latest", cwd=tmp_path).stdout
    done = playtest(tmp_path, typed="\ufeffnothing\r\nGo Fish\r\n")
    assert (done.returncode, done.stderr) == (0, b"")
    assert re.search(r"1  \[bold\]<script>.*2  Older.*Type a number.*== Go Fish", done.stdout.decode(), re.DOTALL)


def test_the_gallery_is_listed_and_its_games_are_played_by_name(tmp_path):
    listed = json.loads(in_process("seeds", "--gallery", "--json").stdout)["games"]
    title = listed[0]["title"]
    assert len(listed) == 12 and title not in in_process("seeds", "--json").stdout
    assert json.loads(in_process("seeds", title).stdout)["name"] == title
    shown = playtest(tmp_path, typed=f"{title.lower()}\n").stdout.decode()
    assert re.search(f"gallery of bred games:\n 61  {title}.*== {title}", shown, re.DOTALL)


@pytest.mark.parametrize(
    ("arguments", "message"),
    [("--latest", "there is no run"), ("war --humans 3", "has 2 seats"), ("war --difficulty hard", "unknown player")],
)
def test_bad_options_are_refused(tmp_path, arguments, message):
    done = in_process("playtest", "--difficulty", "random", *arguments.split(), cwd=tmp_path)
    assert (done.returncode, done.stdout, message in done.stderr) == (2, "", True)

import asyncio
import json
import re
import socket
import time
import warnings
from contextlib import ExitStack

import httpx2
import pytest

from darwindeck.analysis.aim import Aim
from darwindeck.analysis.styles import STYLES
from darwindeck.designer.child import ChildDesigner
from darwindeck.designer.ledger import Ledger
from darwindeck.designer.models import ModelClient
from darwindeck.designer.proposal import Proposal, realise
from darwindeck.designer.reference import EXAMPLE, language_reference
from darwindeck.evolution.brief import Brief
from darwindeck.evolution.variation.lanes import NoChildError, Order
from darwindeck.genome.serialization import GenomeError, genome_to_dict
from darwindeck.language.declarations import Verb
from darwindeck.language.marks import NO_RULES
from darwindeck.language.primitives import PRIMITIVES
from darwindeck.language.tree import shapes
from darwindeck.simulation import Game
from darwindeck.simulation.batch import play_batch
from tests.designer.server import HANG, KEY, TWISTS, USAGE, calls, refuses, says
from tests.games import GAMES, PARTS

ORDER = Order(Brief(Aim(STYLES["balanced"]), 4, 1), "model", GAMES["oh_hell"], GAMES["hearts"], (), 1)
EDITS = [{"path": f"special_effects[{i}]", "value": twist} for i, twist in enumerate(TWISTS)]
GOOD, ONE_CALL = calls("propose", edits=EDITS), 0.002 + 0.001


class Desk:
    def __init__(self, limit=None, name="openai:local", price=(2, 10), log=(), seconds=60):
        self.log, self.warnings = list(log), []
        self.ledger = Ledger(limit, self.log.append)
        self.ledger.take_up(log, 1)
        self.client = ModelClient.named(name, price, 0.9, 500, seconds)
        self.client.warn = self.warnings.append

    def ask(self, generation=1):
        async def asking():
            async with self.client.model:
                return await ChildDesigner(self.client, self.ledger, None, "quick").propose(
                    ORDER, "oh_hell", generation
                )

        return asyncio.run(asking())


@pytest.mark.parametrize(
    "reply",
    [
        GOOD,
        says(f"Here it is:\n```json\n{json.dumps({'edits': EDITS})}\n```"),
        says(json.dumps(genome_to_dict(GAMES["oh_hell"]) | {"special_effects": TWISTS, "player_count": 2})),
    ],
)
def test_a_proposal_may_be_edits_or_a_genome_by_tool_or_in_text(server, reply):
    server.play(reply)
    desk = Desk()
    genome = desk.ask()
    assert (len(genome.special_effects), genome.player_count, genome.contract) == (2, 4, ORDER.parent.contract)
    assert desk.ledger.spent == pytest.approx(ONE_CALL)
    (request,) = server.requests
    assert (request["temperature"], request["max_tokens"], "max_completion_tokens" in request) == (0.9, 500, False)
    assert "Invent this: quick" in request["messages"][-1]["content"]


def test_faults_go_back_to_the_model_twice_and_no_more(server):
    too_many = calls("propose", edits=[*EDITS, {"path": "setup.hand_size", "value": 20}])
    server.play(too_many, calls("propose", edits=[]), GOOD, *[too_many] * 4)
    desk = Desk()
    assert desk.ask().special_effects
    assert ["needs 81 cards" in str(server.requests[1]), "it is not new" in str(server.requests[2])] == [True, True]
    with pytest.raises(NoChildError, match="no valid game"):
        desk.ask(2)
    assert len(server.requests) == 6
    assert [(line["valid"], line["requests"]) for line in desk.log if "valid" in line] == [(True, 3), (False, 3)]


@pytest.mark.parametrize(
    "trouble, billed",
    [
        (refuses(429), False),
        (refuses(500), False),
        (HANG, True),
        ((200, b"<html>"), True),
        ((200, b""), True),
        ((200, {"choices": []}), True),
    ],
)
def test_a_failed_call_is_tried_again_and_charged_in_full_if_it_may_have_been_billed(server, trouble, billed):
    server.play(trouble, GOOD)
    desk = Desk(seconds=2 if trouble == HANG else 60)
    assert desk.ask().special_effects
    assert len(server.requests) == 2
    assert desk.ledger.spent == pytest.approx(ONE_CALL + billed * desk.log[0]["charge_usd"])


@pytest.mark.parametrize("reply", [says(""), says("I like cards."), calls("run_python", code="exit()")])
def test_a_useless_reply_only_loses_the_lane(server, reply):
    server.script = lambda request: reply
    with pytest.raises(NoChildError):
        Desk().ask()
    assert len(server.requests) == 3


def test_a_model_that_keeps_failing_rests_for_the_generation_and_a_refused_key_for_good(server):
    server.play(*[refuses(429)] * 3, refuses(401, f"Incorrect API key provided: {KEY}"))
    desk = Desk()
    for generation in (1, 1, 2, 3):
        with pytest.raises(NoChildError, match="no answer"):
            desk.ask(generation)
    assert len(server.requests) == 4
    assert [warning.split(": ")[0].split()[-1] for warning in desk.warnings] == ["generation", "run"]
    assert "provided: ***" in str(desk.log) and KEY not in str((desk.log, desk.warnings))


def test_a_request_that_is_turned_away_is_told_once_and_not_tried_again(server):
    server.play(*[refuses(400, "this model does not support tools")] * 2, GOOD)
    desk = Desk()
    for _ in range(2):
        with pytest.raises(NoChildError, match="no answer"):
            desk.ask()
    assert desk.ask().special_effects and len(server.requests) == 3
    (warning,) = desk.warnings
    assert "does not support tools" in warning


def test_a_call_is_not_made_unless_its_largest_cost_fits(server):
    server.play(says(json.dumps({"edits": EDITS}), usage=None))
    first = Desk()
    first.ask()
    most = first.log[0]["charge_usd"]
    assert first.ledger.spent == most > (2 * len(json.dumps(server.requests[0]["messages"])) + 10 * 500) / 1e6
    tight = Desk(limit=0.99 * most)
    with pytest.raises(NoChildError):
        tight.ask()
    assert (len(server.requests), tight.ledger.spent, tight.ledger.exhausted) == (1, 0, True)


def test_a_server_that_asks_for_the_newer_name_of_the_cap_gets_it(server):
    asks = "Unsupported parameter: 'max_tokens' is not supported with this model. Use 'max_completion_tokens' instead."
    server.play(refuses(400, asks), GOOD, GOOD)
    desk = Desk()
    assert desk.ask() and desk.ask(2)
    caps = [(request.get("max_tokens"), request.get("max_completion_tokens")) for request in server.requests]
    assert caps == [(500, None), (None, 500), (None, 500)]
    assert (desk.ledger.spent, desk.warnings) == (pytest.approx(2 * ONE_CALL), [])


def test_a_server_that_ignores_the_cap_is_named_and_more_is_set_aside_for_it(server):
    server.script = lambda _: says(json.dumps({"edits": EDITS}), usage=USAGE | {"completion_tokens": 9500})
    desk = Desk()
    assert desk.ask() and desk.ask(2)
    first, second = (line["charge_usd"] for line in desk.log if line["event"] == "asked")
    assert second - first == pytest.approx(9000 * 10 / 1e6, abs=1e-4)
    assert ["does not keep to model_max_tokens" in warning for warning in desk.warnings] == [True]


def test_the_wait_for_a_reply_is_ours_and_not_the_http_clients(server):
    server.script = lambda _: time.sleep(0.3) or GOOD
    desk = Desk()
    desk.client.model.client.timeout = httpx2.Timeout(0.1)  # stands for its ten minutes
    assert desk.ask() and len(server.requests) == 1


@pytest.mark.parametrize("listening", [True, False], ids=["timeout", "refused"])
def test_a_call_that_never_connects_is_free(server, monkeypatch, listening):
    with ExitStack() as sockets:
        busy, queued = (sockets.enter_context(socket.socket()) for _ in range(2))
        busy.bind(("127.0.0.1", 0))
        if listening:
            busy.listen(0)
            queued.connect(busy.getsockname())  # the backlog is now full, so others get no answer
        monkeypatch.setenv("OPENAI_BASE_URL", f"http://127.0.0.1:{busy.getsockname()[1]}/v1")
        monkeypatch.setattr("darwindeck.designer.models._GRACE_SECONDS", 30)
        desk = Desk(seconds=0.2)
        with pytest.raises(NoChildError, match="no answer"):
            desk.ask()
    assert [line["cost_usd"] for line in desk.log if line["event"] == "failed"] == [0, 0, 0]
    assert ("ModelTimeoutError" in desk.warnings[0], desk.ledger.spent) == (listening, 0)


@pytest.mark.filterwarnings("ignore:Failed to extract usage")
@pytest.mark.parametrize(
    "usage", [{"prompt_tokens_details": {"cached_tokens": 5000}}, {"prompt_tokens": -1000}, {"completion_tokens": 0}]
)
def test_a_reply_whose_usage_makes_no_sense_is_kept_and_charged_in_full(server, usage):
    server.play(says(json.dumps({"edits": EDITS}), usage=USAGE | usage))
    desk = Desk(name="openai:gpt-4o-mini", price=None)
    assert desk.ask().special_effects
    assert (desk.ledger.spent, desk.log[1]["event"]) == (desk.log[0]["charge_usd"], "answered")


def test_a_reply_with_half_an_emoji_is_kept(server):
    server.play(says(f"\ud83d {json.dumps({'edits': EDITS})}"))
    desk = Desk()
    assert desk.ask().special_effects
    assert desk.ledger.spent == pytest.approx(ONE_CALL)


def test_a_reasoning_model_drops_the_temperature_quietly(server):
    server.play(GOOD)
    with warnings.catch_warnings(record=True) as heard:
        warnings.simplefilter("always", UserWarning)
        Desk(name="openai:gpt-5-mini").ask()
    assert "temperature" not in server.requests[0]
    assert not [warning for warning in heard if "temperature" in str(warning.message)]


@pytest.mark.parametrize(
    "tokens, told", [(500, "at 500 tokens; raise model_max_tokens"), (90, "by the server's own limit")]
)
def test_a_reply_that_is_cut_off_says_whose_limit_it_met(server, tokens, told):
    server.script = lambda _: says("", usage=USAGE | {"completion_tokens": tokens}, finish="length")
    desk = Desk()
    with pytest.raises(NoChildError):
        desk.ask()
    assert desk.warnings == [f"openai:local had a reply cut off {told}"]
    assert desk.log[-1]["error"] == "its reply was cut off; DarwinDeck allows it 500 tokens"


def test_a_logged_reply_is_not_paid_for_again_and_a_call_cut_short_stays_charged(server):
    server.play(GOOD)
    first = Desk()
    genome, again = first.ask(), Desk(limit=ONE_CALL, log=first.log)
    assert (again.ask(), again.ledger.spent, len(server.requests)) == (genome, pytest.approx(ONE_CALL), 1)
    assert [line["event"] for line in again.log].count("proposal") == 1
    assert Desk(log=first.log[:1]).ledger.spent == first.log[0]["charge_usd"] > ONE_CALL


def test_a_listed_model_is_priced_from_the_table(server):
    server.play(GOOD)
    desk = Desk(name="openai:gpt-4o-mini", price=None)
    desk.ask()
    assert desk.ledger.spent == pytest.approx((1000 * 0.15 + 100 * 0.6) / 1e6)
    assert Desk(name="openai:local", price=None).client.price is None


@pytest.mark.parametrize(
    "path", ["", "setup.hand_size.x", "turn_structure.phases[7].until", "setup.__class__", "name[0]"]
)
def test_an_edit_to_no_place_is_a_fault_to_repair(path):
    with pytest.raises(GenomeError):
        realise(Proposal(edits=[{"path": path, "value": 1}]), GAMES["whist"])


def test_edits_reach_written_rules_and_leave_no_stale_words():
    edits = {
        "terms.column_score(upper, under)": "value(upper) + value(under)",
        "tables.value.2": -5,
        "turn_structure.phases[1].one_of[0].do[1]": "award(me, 1)",
        "routines.swap_in": 'spot = choose("replace", places(my.grid), same_turn=True)\nmove(my.hand, discard)',
    }
    golf = realise(
        Proposal(edits=[{"path": path, "value": value} for path, value in edits.items()]), GAMES["written_golf"]
    )
    assert golf.terms[1].means == "value(upper) + value(under)"
    assert [entry.number for entry in golf.tables[0].entries if entry.cards == "2"] == [-5]
    assert golf.turn_structure.phases[1].one_of[0].do[1] == "award(me, 1)"
    assert (golf.description, golf.player_range) == (None, ())
    assert {"turn"} <= {verb.name for verb in golf.verbs if verb.says} <= {"turn", "discard"}


def test_the_reference_names_every_rule_and_call_and_its_example_plays():
    lines = {re.split(r"[ (:]", line)[0]: line for line in language_reference().splitlines()}
    for part in set(PARTS) - {Verb}:
        rules = [name for name, shape in shapes(part).items() if not any(mark in shape.notes for mark in NO_RULES)]
        assert all(name.rstrip("_") in lines[part.__name__] for name in rules)
    assert set(PRIMITIVES) <= set(lines)
    assert "wins?: <cards given trick, lead>" in lines["Trick"]
    example = realise(Proposal(genome=dict(EXAMPLE)), GAMES["whist"])
    assert not play_batch(Game(example), "random", 20, 1).capped.any()

from importlib import import_module
from pkgutil import walk_packages

import pytest
from pydantic import TypeAdapter

from darwindeck import mechanisms
from darwindeck.genome import schema as s
from darwindeck.mechanisms import base
from darwindeck.mechanisms.base import Mechanism


def test_every_module_that_holds_a_mechanism_is_listed():
    names = [found.name for found in walk_packages(mechanisms.__path__, "darwindeck.mechanisms.")]
    classes = {value for name in names for value in vars(import_module(name)).values() if isinstance(value, type)}
    defined = {kind for kind in classes if issubclass(kind, Mechanism) and kind.__name__ not in base.__all__}
    assert defined == set(Mechanism.listed)


@pytest.mark.parametrize(
    ("slot", "member"),
    [(s.Phase, s.BidPhase), (s.Resolution, s.Trick), (s.Action, s.Ask), (s.Effect, s.Skip), (s.Combination, s.Runs)],
)
def test_a_slot_holds_its_members_and_no_others(slot, member):
    assert isinstance(member(), slot)
    assert TypeAdapter(slot).validate_python({"type": member.type}) == member()
    with pytest.raises(ValueError, match="does not match any of the expected tags"):
        TypeAdapter(slot).validate_python({"type": "pile" if slot is s.Phase else "bid"})

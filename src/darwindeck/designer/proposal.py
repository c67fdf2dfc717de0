"""What a model may hand in: a genome, or edits to its parent's. Either is data, and is checked as a user's file is."""

import json
from typing import Any

from pydantic import BaseModel, Field, ValidationError

from darwindeck.genome.adjustments import change
from darwindeck.genome.coherence import require_playable
from darwindeck.genome.removal import undescribed
from darwindeck.genome.schema import GameGenome
from darwindeck.genome.serialization import FORMAT_VERSION, genome_from_dict, genome_to_dict
from darwindeck.genome.wording import reworded
from darwindeck.language.fault import GenomeError


class Edit(BaseModel):
    path: str = Field(max_length=200, description="Such as setup.hand_size, or special_effects[0].")
    value: Any = Field(
        None, description="The new value, or null to remove it. The index after a list's last adds to it."
    )


class Proposal(BaseModel):
    """A new game: either edits to the parent, or a whole genome."""

    edits: list[Edit] = Field([], max_length=30)
    genome: dict[str, Any] | None = None


def read_proposal(text: str) -> Proposal:
    """From a model that answers in text and calls no tool. Raises GenomeError."""
    try:
        data, _ = json.JSONDecoder().raw_decode(text, max(0, text.find("{")))
        return Proposal.model_validate({"genome": data} if "setup" in data else data)
    except ValidationError as error:
        raise GenomeError(f"{'.'.join(map(str, e['loc']))}: {e['msg']}" for e in error.errors()) from None
    except (ValueError, TypeError, RecursionError):
        raise GenomeError(['answer with one JSON object: {"edits": [{"path": ..., "value": ...}]}']) from None


def realise(proposal: Proposal, parent: GameGenome) -> GameGenome:
    """A playable game for the parent's table, or GenomeError. The model's name, description and range are not used."""
    data = proposal.genome or genome_to_dict(parent)
    for edit in proposal.edits:
        try:
            change(data, edit.path, edit.value)
        except LookupError:
            raise GenomeError([f"{edit.path!r}: the genome has no such place"]) from None
    own = {"format_version": FORMAT_VERSION, "name": "-", "player_count": parent.player_count}
    genome = undescribed(genome_from_dict(data | own))
    require_playable(genome)
    genome = reworded(genome, parent)
    require_playable(genome)
    return genome

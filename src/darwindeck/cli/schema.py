"""`darwindeck schema`."""

import json


def schema() -> None:
    """Print the rule language as a JSON Schema, for an editor to complete and check genomes with."""
    from darwindeck.genome.json_schema import json_schema

    print(json.dumps(json_schema(), indent=2))

"""The core of the rule language: what any game can be written in. It knows no mechanism."""

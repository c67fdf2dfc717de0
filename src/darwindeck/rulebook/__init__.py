"""A genome in plain English, written by code."""

from darwindeck.rulebook.book import Section, sections
from darwindeck.rulebook.markdown import to_markdown

__all__ = ["Section", "sections", "to_markdown"]

"""Lowers a genome's parts to the kernel's bytecode. The same rules always give the same bytes."""

from darwindeck.genome.compiler.game import Compiled, compile_genome

__all__ = ["Compiled", "compile_genome"]

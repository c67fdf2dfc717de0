"""The public home of the coherence check. The compiler needs it too, so it is written in `genome`."""

from darwindeck.genome.coherence import CoherenceResult, SemanticCoherenceChecker

__all__ = ["CoherenceResult", "SemanticCoherenceChecker"]

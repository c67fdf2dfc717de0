"""Intervals that hold for the few deals that a slow player has time for."""

from dataclasses import replace

from scipy import stats

from darwindeck.analysis.estimate import Z95, Estimate


def widened(estimate: Estimate, samples: int) -> Estimate:
    """Its margin becomes Student's."""
    return replace(estimate, noise=estimate.noise * float(stats.t.ppf(0.975, max(1, samples - 1))) / Z95)

"""Replays 1,000 deals of each classic that has a twin in OpenSpiel, as the tests do for 100."""

import sys

from tests.classics.twins import DEPARTURES, TWINS, replay

DEALS = 1000

if __name__ == "__main__":
    print("| game | deals agreed | OpenSpiel's departures met | cases covered |\n|---|---|---|---|")
    for name in sys.argv[1:] or TWINS:
        met = replay(name, DEALS)  # any other disagreement stops the run, and shows the position
        agreed = met.pop("deals")
        departures = ", ".join(f"{case}: {met[case]}" for case in sorted(met.keys() & DEPARTURES))
        covered = ", ".join(f"{case}: {met[case]}" for case in sorted(met.keys() - DEPARTURES))
        print(f"| {name} | {agreed:,} | {departures or 'none'} | {covered} |", flush=True)

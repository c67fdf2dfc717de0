"""Replays 1,000 deals of hold'em in PokerKit, 200 at each number of players."""

from tests.classics.holdem_twin import SHORT_BLIND, replay_holdem

DEALS = 1000

if __name__ == "__main__":
    met = replay_holdem(DEALS)  # a disagreement stops the run, and shows the deal
    print(f"{met.pop('deals'):,} deals agreed; {met.pop(SHORT_BLIND, 0)} more had a {SHORT_BLIND}, and were left out")
    print(", ".join(f"{case}: {count}" for case, count in sorted(met.items())))

"""What the poker tests share."""

from pokerkit import StandardHighHand


def spelled(cards):
    """As PokerKit writes them."""
    return "".join(card[0] + card[1].lower() for card in cards)


def poker_hand(cards):
    return StandardHighHand(spelled(cards))

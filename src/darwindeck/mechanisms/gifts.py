"""What a mechanism brings to a game. Mechanisms ask for these, and so need not know which other one gives them."""

from enum import StrEnum, auto

AWARDS = frozenset({"award", "award_for"})
"""The effects by which written rules give points."""


class Gift(StrEnum):
    # What happens in a deal
    PLAY = auto()  # players take turns
    CARD_PLAYS = auto()
    OPEN_PLAYS = auto()  # cards are played face up, so that they can score and have effects
    GROUPS = auto()  # several cards may be played at once
    MATCHES = auto()  # a card must fit the one before it
    HIGHER_OR_LOWER = auto()  # a card fits by being higher, or lower
    TRICKS = auto()  # or battles
    SUIT_TRICKS = auto()  # tricks in which suits count
    CAPTURES = auto()
    CLIMBS = auto()
    ROWS = auto()
    SETS = auto()  # books or melds are laid down
    MELDS = auto()
    WON_CARDS = auto()
    KEEPS_PLAYS = auto()  # the cards that a player wins are those that they played
    SUMS_IN_PLAY = auto()  # so the rules of play tell the card values
    BIDS = auto()
    DECLARER = auto()  # an auction says who plays for a contract
    GAME_VALUES = auto()  # the declarer chooses a game, which has a `base_value`
    NULL_GAMES = auto()  # one of which is to win no trick
    BETS = auto()
    SHORT_STACKS = auto()  # a player's chips may run short
    BLUFFS = auto()  # players bet against each other, or may lie
    BUSTS = auto()  # a hand can go over a limit
    CRIB = auto()
    ASKS = auto()
    KNOCKS = auto()
    STOPS_EARLY = auto()  # play may stop while anyone holds cards
    SITS_OUT = auto()  # a deal can go on without some of the players

    # Where cards go
    DRAWS = auto()  # the stock is used after the deal
    DRAWS_OUTSIDE_PLAY = auto()
    REVEALS = auto()  # cards are turned from the stock onto the table
    DISCARDS = auto()  # the discard pile grows
    TAKES_DISCARDS = auto()
    ROBS = auto()  # a player may lose cards in another's turn

    # What is put to use
    PICKS_CARDS = auto()  # players must see their hands
    USES_TABLE = auto()
    USES_TURN_UP = auto()  # the card turned up aside
    USES_CARD_VALUES = auto()
    USES_RANK_ORDER = auto()
    USES_RUNS = auto()
    USES_SUITS = auto()  # it can matter which card of a rank a player keeps
    USES_SUIT_ORDER = auto()  # so suits cannot trade names
    USES_TRUMPS = auto()
    USES_MAKER = auto()
    USES_PLAYS = auto()  # something follows from which card is played
    USES_WON_CARDS = auto()
    USES_WON_FACES = auto()  # it matters which cards are won, and not only how many
    USES_CARDS_LEFT = auto()  # in hand, at the end of the deal

    # Trumps
    TRUMPS = auto()
    MAKER = auto()  # somebody names trumps
    ALONE = auto()  # the maker may play without a partner
    TURNS_UP_ONCE = auto()  # a card is turned up only while there is no seat to name trumps
    CHANGES_TRUMPS = auto()
    LOW_CARDS_WIN = auto()

    # What special cards do
    SPECIAL_CARDS = auto()
    WILD_CARDS = auto()
    NAMED_SUITS = auto()
    LOST_TURNS = auto()
    EXTRA_TURNS = auto()
    REVERSES = auto()
    FLIPS_RANKING = auto()
    PROTECTS = auto()  # a player may be safe from effects that have a target
    FORCED_DRAWS = auto()
    FORCED_DISCARDS = auto()
    MOVES_AT_ANY_TIME = auto()  # a written rule may change a hand, other than in a written phase
    CHANGES_HANDS = auto()  # an effect adds cards to a hand, or takes some from it

    # Who does best
    POINTS = auto()
    BEST_HAND = auto()  # a showdown that scores nothing, and decides the deal
    COUNTED_HANDS = auto()  # a showdown gives the cards in hand a number
    SCORED_HANDS = auto()
    PLACES = auto()  # the deal ends with players going out one by one
    FIRST_OUT = auto()  # the deal ends when somebody goes out
    SHEDDING = auto()  # the deal goes on while two players have cards
    SCORES_AT_END = auto()
    SCORES_PLAYS = auto()
    SCORES_TAKINGS = auto()  # what is won in play gives points
    JUDGES_CARDS = auto()  # cards are shown and settle something, though random play may not bear that out
    RACE = auto()  # the game ends the moment a score is reached
    LOW_SCORE_WINS = auto()
    GOAL_IS_POINTS = auto()
    GOAL_IS_CARDS = auto()
    LIVES = auto()  # they are the score
    KNOCKS_OUT = auto()  # players drop out of the game, until one is left
    RANKS_PLAYERS = auto()  # a pot or a knock-out depends on who did best
    RECALLS_WINNER = auto()  # of the deal before
    RECALLS_LOSER = auto()

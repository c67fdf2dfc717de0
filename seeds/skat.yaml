# Skat by the international order, with no Kontra or Ramsch. The player left of the dealer is forehand.
# A game is six deals, and only the declarer scores: there are no tournament bonuses.
# Family: tricks
format_version: 2
name: Skat
description: Bid for the right to choose the game, and then play it alone against the other two.
player_count: 3
player_range: [3, 3]
setup:
  ranks: [7, 8, 9, Q, K, T, A, J]
  hand_size: 10
  top_trumps: [{rank: J, suit: C}, {rank: J, suit: S}, {rank: J, suit: H}, {rank: J, suit: D}]
  counters:
    announcement: {blank: 0, names: [none, schneider, schwarz, open]}
tables:
  worth: {A: 11, T: 10, K: 4, Q: 3, J: 2}
  suit_base: {diamonds: 9, hearts: 10, spades: 11, clubs: 12}  # for computer players
turn_structure:
  phases:
    - type: ladder
      duels: true
      bids: [18, 20, 22, 23, 24, 27, 30, 33, 35, 36, 40, 44, 45, 46, 48, 50, 54, 55, 59, 60, 63, 66, 70, 72, 77, 80, 81,
             84, 88, 90, 96, 99, 100, 108, 110, 117, 120, 121, 126, 130, 132, 135, 140, 143, 144, 150, 153, 154, 156,
             160, 162, 165, 168, 170, 176, 180, 187, 192, 198, 204, 216, 240, 264]
      made: card_points >= target and (announcement < 2 or my.tricks == 10) and game_value >= contract
      reward: game_value
      penalty: 2 * max(game_value, overbid_value)
    - type: declaration
      kitty: 2
      kitty_name: skat
      suit_values: [12, 9, 10, 11]  # clubs, diamonds, hearts, spades
      grand: 24
      null_values: [23, 46]
      hand_null_values: [35, 59]
    - type: do
      name: Announcing
      do: |
        if from_hand and not null_game:
            for me in declarer:
                match choose(same_turn=True):
                    case "pass":
                        pass
                    case "schneider":
                        announcement = 1
                    case "schwarz":
                        announcement = 2
                    case "open":
                        announcement = 3
                        turn_face_up(my.hand)
    - type: play
      turn:
        - one_of:
            - {type: play, match: [suit]}
      resolution: {type: trick}
verbs:
  schneider: {says: announces schneider, offer: announce schneider}
  schwarz: {says: announces schwarz, offer: announce schwarz}
  open: {says: announces schwarz and plays open, offer: announce open, words: [ouvert]}
terms:
  card_points: worth(declarer.won)
  target: 90 if announcement else 61
  game_value: base_value if null_game else base_value * multiplier
  multiplier: matadors + 1 + hand_level + schneider_level + schwarz_level + announcement
  hand_level: 1 if from_hand else 0
  schneider_level: 1 if announcement or card_points >= 90 or card_points <= 30 else 0
  schwarz_level: 1 if announcement >= 2 or declarer.tricks == 10 or declarer.tricks == 0 else 0
  # An overbid game is lost at the least multiple of its base value that meets the bid.
  overbid_value: base_value * -(-contract // base_value)
  # The rest are for computer players: a rough count of a hand, and the card points that it should bring the declarer.
  power(cards, strong): len(cards & strong) + len(cards & jacks) + len(cards & (aces | tens))
  share(strong): 120 * power(my.hand, strong) // max(power(deck - won - played, strong), 1)
  jack_run: 2 + (len(my.hand & "JC JS") != 1) + (len(my.hand & "JC JS JH") % 3 == 0)
  hope(strong, base): share(strong) * 5 // 4 - 15 * (strong == jacks) - 200 * (base * jack_run < contract)
after_play: |
  if not null_game:
      say("{declarer} has {card_points} of the 120 card points")
      say("the game is worth {base_value} times {multiplier}, with {matadors:matador}")
win_conditions:
  goal: high_score
  deals: 6
quantities: |
  alone = me == declarer
  stand = 1 if alone else -1 if declarer else 0
  best = highest(played & trumps or played & suit(led))
  ahead = 0 if not played else 3 if holders(played, best) == declarer else 1   # the declarer's chance of this trick, in quarters
  if len(played) < 3 and not deck & (trumps if best in trumps else suit(best)) & higher(best) - won - my.hand:
      ahead = 2 * ahead - 2
  outlook = 95 - share(trumps or jacks) * 3 // 4
  if alone and base_value:
      outlook = hope(trumps, base_value)
  elif alone:
      outlook = max(hope(jacks | one, suit_base(jacks & one)) for one in all_suits)
  to_come = worth(played) * max(ahead, 0) // 4 + worth(deck - won - played) * min(outlook, 110) // 120
  margin = card_points + to_come - target
  if alone and my.played & trumps & led and trumps - won - played - my.hand:   # drawing trumps
      margin += 14
  if null_game:
      margin = (10 - height(my.hand) if alone else 0) - 10 * ahead - 60 * declarer.tricks
  risk = contract // 4 + 60 * from_hand + 120 * announcement + len(suits(my.hand - trumps))
  progress(height(my.hand) // 2 + 4 * stand * margin - alone * risk, about="your side's chances in this game")
  watch(stand, about="your side's chances in this game")
  watch(stand * card_points, about="the card points that your side takes")
  watch(stand * ahead, stand * ahead * worth(played), about="your side's chance of this trick")
  watch(stand * outlook, about="your side's chances in this game")
  bidding = alone and not base_value  # a strong hand is a reason to bid, though in play it must be spent
  watch(bidding, bidding * margin, bidding * min(margin, 0), bidding * len(my.hand & jacks), about="a hand like yours")
  watch(not declarer, about="a hand like yours")
  watch(alone * contract, alone * base_value, about="commits you to a [higher|lower] game")
  watch(my.hand & trumps, about="leaves you [more|fewer] trumps")
  watch(my.hand & jacks, about="leaves you [more|fewer] jacks")
  watch(worth(my.hand), about="leaves [more|fewer] points in your hand")
  watch(height(my.hand), about="leaves you [more|fewer] high cards")

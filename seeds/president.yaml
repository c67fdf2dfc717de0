# Family: shedding
format_version: 2
name: President
description: Climb over the last play to shed your hand; the loser pays the winner a card.
player_count: 4
player_range: [3, 6]
setup:
  ranks: [3, 4, 5, 6, 7, 8, 9, T, J, Q, K, A, 2]
  hand_size: all
turn_structure:
  phases:
    - {type: tribute, count: 1}  # from the second deal on
    - type: play
      starts: loser
      opening_card: 3C  # in the first deal its holder starts, with any play
      opens_freely: true
      turn:
        - one_of:
            - {type: play, group: set, match: [higher], if_none: pass}
            - {type: pass}  # you may play later in the same climb
      resolution: {type: climb}  # if the last to play is out, the lead goes to the next player
      until: one_left
places: [2, 1]
win_conditions:
  goal: high_score
  deals: 4  # a tie for highest is a draw

# A climbing game in which queens turn the ranking upside down.
format_version: 1
name: Flipping Climb
player_count: 3
setup: {hand_size: 9}
turn_structure:
  phases:
    - type: play
      turn: [{one_of: [{type: play, group: set, match: [higher], if_none: pass}, {type: pass}]}]
      resolution: {type: climb, pass_is_final: true}
      until: first_out
special_effects:
  - {when: play, cards: {rank: Q}, effect: {type: flip_ranking}}
win_conditions: {goal: empty_hand, target: 3}

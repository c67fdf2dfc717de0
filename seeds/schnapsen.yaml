# The usual Austrian rules, with two conveniences: totals are kept openly, so 66 ends the deal without a claim,
# and game points count up to 7 and not down from it.
# Family: tricks
format_version: 2
name: Schnapsen
description: Race to 66 with tricks and marriages, or close the stock and stake the deal on the cards that you hold.
player_count: 2
setup:
  ranks: [J, Q, K, T, A]
  hand_size: 5
  turn_up: aside
  trump: turn_up
  restock: turn_up  # it is the last card drawn
  counters:
    total: {per: seat, label: Deal total}
    stake: {blank: 0}
    last_trick_winner: {holds: seat, hidden: true}
tables:
  worth: {A: 11, T: 10, K: 4, Q: 3, J: 2}
terms:
  forfeit(player): 3 if player.tricks == 0 else 2 if player.total < 33 else 1
turn_structure:
  phases:
    - type: play
      turn:
        - one_of:
            - {type: play}
            # One with no trick cannot reach 66, so the rule that a marriage waits for a trick needs no saying.
            - type: marriage
              points: 20
              then:
                - my.total += amount
                - "if my.total >= 66: end_deal()"
            - {type: exchange, rank: J}  # even before winning a trick
            - type: close
              then: stake = forfeit(after(me))  # the opponent's later points do not count
      resolution:
        type: trick
        must_if: not can_draw
        must: [suit(lead), trumps, suit(lead) & higher(lead)]
        then:
          - my.total += worth(trick)
          - last_trick_winner = me
          - "if my.total >= 66: end_deal()"
      refill: draw_up
after_play: |
  if closer and closer.total >= 66:
      say("{closer} makes 66 after closing")
      award(closer, stake)
  elif closer:
      say("{closer} falls short of 66 after closing")
      award(after(closer), max(stake, 2))
  else:
      say("{last_trick_winner} wins the deal, by {last_trick_winner.total} to {after(last_trick_winner).total}")
      award(last_trick_winner, forfeit(after(last_trick_winner)))
win_conditions:
  goal: high_score
  target: 7

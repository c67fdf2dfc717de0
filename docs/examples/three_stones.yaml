# A study after Schotten Totten. Each seat has its own row of places, and a lane is decided once both sides of it are full.
format_version: 2
name: Three Stones
description: Build three hands of three cards, each against the one across the table.
player_count: 2
setup:
  ranks: [2, 3, 4, 5, 6, 7, 8, 9, T]
  hand_size: 5
  zones:
    lanes: {per: seat, places: 3}
terms:
  open_lanes: "[lane for lane in places(my.lanes) if len(lane) < 3]"
  strength(cards): hand_rank(cards, [["run flush", 3], ["sets", 3], ["flush", 3], ["run", 3]])
turn_structure:
  phases:
    - type: turns
      rounds: 9
      one_of:
        - verb: play
          pick: card in my.hand
          do: |
            lane = choose("lane", open_lanes, same_turn=True)
            move(card, lane)
            draw(stock)
            facing = after(me).lanes[lane]
            if len(lane) == 3 and len(facing) == 3:
                award(me if strength(lane) > strength(facing) else after(me), 1)
verbs:
  lane: {says: "puts it in lane {}", offer: "lane {}"}
# Without these, greedy sees no difference between lanes.
quantities:
  - watch(sum(len(sets(lane, 2)) for lane in places(my.lanes)), about="the pairs in your lanes")
  - watch(sum(len(lane) - len(suits(lane)) for lane in places(my.lanes)), about="the flushes in your lanes")
win_conditions:
  goal: high_score

id: loose-ends
name: Count the loose ends
tier: colouring
family: Counting crossings
rank: 19
aka: [even number of ends, odd end out, pocket parity, region parity]
why: >-
  Every loose end has to be joined to another, so the ends in an area pair off. If lines and crosses
  fence the area off but for one door, an odd end must leave by it. With an even number, a line
  through the door would have no partner.
spot: >-
  A small pocket of undecided edges, often by the border, that hangs on to the rest by one undecided
  edge.
shapes:
  - when:
      - {fence: $area, most-dots: 16, doors: $door, ends: odd, holding: $ends}
    then: [line $door]
    say: >-
      $area holds $ends, and its only door is $door. Ends join up in pairs and the odd one has to get
      out, so $then.
    brief: $area holds $ends and has one door; ends join up in pairs, so $then
  - when:
      - {fence: $area, most-dots: 16, doors: $door, ends: even, holding: $ends}
    then: [cross $door]
    say: >-
      $area holds $ends, and its only door is $door. Ends join up in pairs and a line that came in
      would have no partner, so $then.
    brief: $area holds $ends and has one door; ends join up in pairs, so $then
  - when:
      - {fence: $area, most-dots: 16, ends: odd, holding: $ends}
    then: [contradiction]
    say: $area holds $ends and has no door. Ends join up in pairs, so one can never be joined.
    brief: but that shuts $ends into $area
example:
  board: |
    +   +   +   +   +   +
      .   .   .   .   .
    +   +   +---+   +   +
      .   .   .   .   .
    +   +   + x +   +   +
    | . x . | .   .   .
    +   +   +   +   +   +
      .   .   .   .   .
    +   +   +   +   +   +
  then: [line Hr1c3]
near-miss:
  board: |
    +   +   +   +   +   +
      .   .   .   .   .
    +   +   +---+   +   +
      .   .   .   .   .
    +   +   +   +   +   +
    | . x . | .   .   .
    +   +   +   +   +   +
      .   .   .   .   .
    +   +   +   +   +   +
  then: [line Hr1c3]
  comment: The odd end has two doors. It leaves by one of them, but the count does not say which.

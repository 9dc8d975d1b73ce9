id: same-pair-at-two
name: Like neighbours of a 2
tier: colouring
family: Clues in colour
rank: 30
aka: [2 with two like neighbours]
why: >-
  A 2 has two neighbours of each colour, whatever its own colour is. So two like neighbours make the
  other two the opposite colour.
spot: A 2 with two neighbours of the same colour.
brief: the 2 at $r2c2 has two neighbours of each colour$outside, so $then
shapes:
  - match: [clue r2c2 2, same r1c2 r3c2]
    then: [opposite r1c2 r2c1, opposite r1c2 r2c3]
    say: The 2 at $r2c2 has two neighbours on each side of the loop$outside. $given, so $then.
  - match: [clue r2c2 2, same r1c2 r2c1]
    then: [opposite r1c2 r3c2, opposite r1c2 r2c3]
    say: The 2 at $r2c2 has two neighbours on each side of the loop$outside. $given, so $then.
example:
  board:
    - |
      +   +   +   +
        .   .   .
      +   +   +   +
        .   2   .
      +   +   +   +
        .   .   .
      +   +   +   +
    - same r1c2 r3c2
  then: [opposite r1c2 r2c1, opposite r1c2 r2c3]
near-miss:
  board:
    - |
      +   +   +   +
        .   .   .
      +   +   +   +
        .   .   .
      +   +   +   +
        .   .   .
      +   +   +   +
    - same r1c2 r3c2
  then: [opposite r1c2 r2c1, opposite r1c2 r2c3]
  comment: A blank cell may have any number of neighbours of one colour.

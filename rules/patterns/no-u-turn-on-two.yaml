id: no-u-turn-on-two
name: No U-turn round a 2
tier: patterns
family: 1s and their neighbours
rank: 30
aka: [1 and 2 between two crosses]
why: >-
  A line between a 1 and a 2 fills the 1. If it cannot go straight on at either end, both ends turn
  along the 2 and give it three lines.
spot: A 1 beside a 2, with a cross in line with their shared side at both ends.
match: |
  +   +   +   +
    .   2   .
  + x +   + x +
    .   1   .
  +   +   +   +
then: |
  +   +   +   +
    .   2   .
  + x + x + x +
    .   1   .
  +   +   +   +
say: >-
  A line between the 2 at $r1c2 and the 1 at $r2c2 could not go straight on past $walls, or turn
  along the 1. Both ends would turn along the 2 and give it three lines, so $then.
brief: the 1 at $r2c2 would force a U-turn round the 2 at $r1c2
example:
  board: |
    +   +   +   +
      .   .   .
    +   +   +   +
      .   2   .
    + x +   + x +
      .   1   .
    +   +   +   +
      .   .   .
    +   +   +   +
  then: [cross Hr3c2]
near-miss:
  board: |
    +   +   +   +
      .   .   .
    +   +   +   +
      .   2   .
    + x +   +   +
      .   1   .
    +   +   +   +
      .   .   .
    +   +   +   +
  then: [cross Hr3c2]
  comment: The line can go straight on to the right, which leaves the 2 with a bend.

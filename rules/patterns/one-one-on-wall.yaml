id: one-one-on-wall
name: Two 1s against a wall
name-at-crosses: Two 1s against a cross
tier: patterns
family: Against a wall
rank: 20
aka: [two 1s on the border]
why: >-
  A line between the 1s would fill both. At the wall it could then turn neither way, and it cannot
  go straight on.
spot: Two 1s side by side along the border, or with a cross in line with their shared side.
match: |
  +   +   +
    . x .
  +   +   +
    1   1
  +   +   +
then: |
  +   +   +
    . x .
  +   +   +
    1 x 1
  +   +   +
say: >-
  A line between the 1s at $r2c1 and $r2c2 would fill both, and then be stranded against $walls. So
  $then.
brief: $clues stand against $walls
example:
  board: |
    +   +   +   +   +
      .   . x .   .
    +   +   +   +   +
      .   1   1   .
    +   +   +   +   +
      .   .   .   .
    +   +   +   +   +
  then: [cross Vr2c3]
near-miss:
  board: |
    +   +   +   +   +
      .   .   .   .
    +   +   +   +   +
      .   1   1   .
    +   +   +   +   +
      .   .   .   .
    +   +   +   +   +
  then: [cross Vr2c3]
  comment: Away from a wall, the loop can run straight between the two 1s.

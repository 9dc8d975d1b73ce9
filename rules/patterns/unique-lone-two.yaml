id: unique-lone-two
name: A lone 2 with a sealed corner
tier: patterns
rank: 65
family: Uniqueness
aka: [Highlander 2, lone 2 in a corner]
why: >-
  The 2 bends either round its sealed corner or round the opposite one, and with no clue beside it
  nothing says which. A puzzle with one solution must rule one bend out. Nothing can reach the sealed
  dot, so it is the opposite dot that the rest of the loop takes up.
spot: A 2 in a corner, or behind two crosses, with no clue on any of its four sides.
match:
  - unique
  - |
    +   +   +   +
      . x _   .
    + x +   +   +
      _   2   _
    +   +   +   +
      .   _   .
    +   +   +   +
then: [line Hr2c2, line Vr2c2, line Hr3c3, line Vr3c3]
say: >-
  Sealed by $walls, the 2 at $r2c2 bends round its $NW or its $SE, and no clue beside it can tell
  which. The puzzle has only one solution, so the rest of the loop must block the bend at the $SE:
  $then.
brief: with one solution, the lone 2 at $r2c2 must not be free to bend either way
example:
  board: |
    +   +   +   +
      2   .   .
    +   +   +   +
      .   .   .
    +   +   +   +
      .   .   .
    +   +   +   +
  then: [line Hr1c1, line Vr1c1, line Hr2c2, line Vr2c2]
near-miss:
  board: |
    +   +   +   +
      2   2   .
    +   +   +   +
      .   .   .
    +   +   +   +
      .   .   .
    +   +   +   +
  then: [line Hr1c1, line Vr1c1]
  comment: The second 2 would notice which way the first one bends, so both ways are still open.

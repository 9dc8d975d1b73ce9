id: three-between-ones
name: A 3 between two 1s
tier: patterns
family: 1s and their neighbours
rank: 40
aka: [1-3-1 in an L]
why: >-
  A 3 touches all four of its dots. Every way through the dot that it shares with both 1s gives each
  of them a line, since any other way gives one of them two.
spot: A 3 with 1s on two neighbouring sides.
match: |
  +   +   +
    3   1
  +   +   +
    1   .
  +   +   +
then: |
  +   + x +
    3   1 x
  +   +   +
  x 1   .
  + x +   +
say: >-
  The 3 at $r1c1 must use its $SE corner. Neither the 1 at $r1c2 nor the 1 at $r2c1 can take both
  lines there, so each gets one, and $then.
brief: the 3 at $r1c1 sits between two 1s
example:
  board: |
    +   +   +   +   +
      .   .   .   .
    +   +   +   +   +
      .   3   1   .
    +   +   +   +   +
      .   1   .   .
    +   +   +   +   +
      .   .   .   .
    +   +   +   +   +
  then: [cross Hr2c3, cross Vr2c4, cross Vr3c2, cross Hr4c2]
near-miss:
  board: |
    +   +   +   +   +
      .   .   .   .
    +   +   +   +   +
      .   3   1   .
    +   +   +   +   +
      .   2   .   .
    +   +   +   +   +
      .   .   .   .
    +   +   +   +   +
  then: [cross Hr2c3, cross Vr2c4]
  comment: The 2 can take both lines at the shared dot, and leave the 1 none there.

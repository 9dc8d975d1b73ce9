id: diagonal-ones
name: Two 1s on a diagonal
tier: patterns
family: 1s and their neighbours
rank: 30
aka: [diagonal 1s]
why: >-
  The first 1 has its line at the shared dot. It cannot take a second side, so the loop crosses that
  dot to a side of the other 1, and uses that one up.
spot: Two 1s that touch at a dot, one of them with both outer sides crossed.
match: |
  + x +   +
  x 1   .
  +   +   +
    .   1
  +   +   +
then: |
  + x +   +
  x 1   .
  +   +   +
    .   1 x
  +   + x +
say: >-
  The line of the 1 at $r1c1 ends at the dot where it touches the 1 at $r2c2, and must go on along a
  side of that one. That uses it up, so $then.
brief: the 1 at $r1c1 uses up its diagonal neighbour at $r2c2
example:
  board: |
    +   +   +   +   +
      .   .   .   .
    +   + x +   +   +
      . x 1   .   .
    +   +   +   +   +
      .   .   1   .
    +   +   +   +   +
      .   .   .   .
    +   +   +   +   +
  then: [cross Hr4c3, cross Vr3c4]
near-miss:
  board: |
    +   +   +   +   +
      .   .   .   .
    +   + x +   +   +
      .   1   .   .
    +   +   +   +   +
      .   .   1   .
    +   +   +   +   +
      .   .   .   .
    +   +   +   +   +
  then: [cross Hr4c3, cross Vr3c4]
  comment: The first 1 may take its left side and keep away from the shared dot.

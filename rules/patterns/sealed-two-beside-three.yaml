id: sealed-two-beside-three
name: A corner 2 beside a 3
name-at-crosses: A sealed 2 beside a 3
tier: patterns
family: Sealed corners
rank: 30
aka: [corner 2 next to a 3]
why: >-
  The 2 bends one way or the other. One bend runs along the 3 and the other arrives at its corner,
  and both leave the 3 with the same two sides.
spot: A 2 with a sealed corner, and a 3 on one of its far sides.
match: |
  +   +   +   +
    . x .   .
  + x +   +   +
    .   2   3
  +   +   +   +
then: |
  +   +   +   +
    . x . x .
  + x +   +---+
    .   2   3 |
  +   +   +   +
say: >-
  The 2 at $r2c2 is sealed at its $NW by $walls, so it is a bend that ends at the $NW corner of the
  3 at $r2c3. Whether it runs along the 3 or only reaches it, $then.
brief: the sealed 2 at $r2c2 feeds the 3 at $r2c3
example:
  board: |
    +   +   +   +   +
      . x .   .   .
    + x +   +   +   +
      .   2   3   .
    +   +   +   +   +
      .   .   .   .
    +   +   +   +   +
  then: [line Hr2c3, line Vr2c4, cross Vr1c3]
near-miss:
  board: |
    +   +   +   +   +
      . x .   .   .
    + x +   +   +   +
      .   2   2   .
    +   +   +   +   +
      .   .   .   .
    +   +   +   +   +
  then: [line Hr2c3, line Vr2c4, cross Vr1c3]
  comment: A second 2 lets the loop leave the first one upwards.

id: diagonal-threes
name: Two 3s on a diagonal
tier: patterns
family: 3s together
rank: 10
aka: [diagonal 3s]
why: >-
  Each 3 needs a line at the dot where they touch, and a dot has room for only two. So each has its
  gap there, and both its outer sides are lines.
spot: Two 3s that touch at one dot.
match: |
  +   +   +
    3   .
  +   +   +
    .   3
  +   +   +
then: |
  +---+   +
  | 3   .
  +   +   +
    .   3 |
  +   +---+
say: >-
  The 3s at $r1c1 and $r2c2 each need a line at the dot where they touch, which leaves room for only
  one each. Their gaps are there, so $then.
brief: $clues meet on a diagonal
example:
  board: |
    +   +   +   +   +
      .   .   .   .
    +   +   +   +   +
      .   3   .   .
    +   +   +   +   +
      .   .   3   .
    +   +   +   +   +
      .   .   .   .
    +   +   +   +   +
  then: [line Hr2c2, line Vr2c2, line Hr4c3, line Vr3c4]
near-miss:
  board: |
    +   +   +   +   +
      .   .   .   .
    +   +   +   +   +
      .   3   .   .
    +   +   +   +   +
      .   .   2   .
    +   +   +   +   +
      .   .   .   .
    +   +   +   +   +
  then: [line Hr2c2, line Vr2c2]
  comment: A 2 can stay away from the shared dot, so the 3 may take both sides there.

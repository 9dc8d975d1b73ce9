id: three-two-cross
name: A 3, a 2 and a cross in a row
tier: patterns
family: 3s together
rank: 30
aka: [3-2-0 in a row]
why: >-
  With its far side crossed, the 2 is like a 3 that lacks one side: it takes two of the three that
  are left. So the pair behaves as two 3s side by side do.
spot: A 3 beside a 2 whose opposite side is a cross, as when a 0 comes next.
match: |
  +   +   +
    .   .
  +   +   +
    3   2 x
  +   +   +
    .   .
  +   +   +
then: |
  +   +   +
    . x .
  +   +   +
  | 3   2 x
  +   +   +
    . x .
  +   +   +
say: >-
  With its $E crossed, the 2 at $r2c2 can spare only one more side, just like the 3 at $r2c1. The
  loop must snake through the pair, or run along both, so $then.
brief: the 3 at $r2c1 has a 2 and a cross in a row
example:
  board: |
    +   +   +   +   +
      .   .   .   .
    +   +   +   +   +
      .   3   2 x .
    +   +   +   +   +
      .   .   .   .
    +   +   +   +   +
  then: [line Vr2c2, cross Vr1c3, cross Vr3c3]
near-miss:
  board: |
    +   +   +   +   +
      .   .   .   .
    +   +   +   +   +
      .   3   2   .
    +   +   +   +   +
      .   .   .   .
    +   +   +   +   +
  then: [line Vr2c2, cross Vr1c3, cross Vr3c3]
  comment: The 2 may take its right side, and then the 3 can leave its gap on the left.

id: adjacent-threes
name: Two 3s side by side
tier: patterns
family: 3s together
rank: 10
aka: [3-3, neighbouring 3s]
why: >-
  The loop either snakes between the two 3s, as an S or a Z, or goes right round the pair. All three
  ways use the two outer sides, and none uses an edge that carries the shared side on.
spot: Two 3s that share a side. A row of three or more is the same thing for each pair.
match: |
  +   +   +
    .   .
  +   +   +
    3   3
  +   +   +
    .   .
  +   +   +
then: |
  +   +   +
    . x .
  +   +   +
  | 3   3 |
  +   +   +
    . x .
  +   +   +
say: >-
  The loop must snake through the 3s at $r2c1 and $r2c2, or go round both. Whichever it does, $then.
brief: $clues stand side by side
example:
  board: |
    +   +   +   +   +
      .   .   .   .
    +   +   +   +   +
      .   3   3   .
    +   +   +   +   +
      .   .   .   .
    +   +   +   +   +
  then: [line Vr2c2, line Vr2c4, cross Vr1c3, cross Vr3c3]
near-miss:
  board: |
    +   +   +   +   +
      .   .   .   .
    +   +   +   +   +
      .   3   2   .
    +   +   +   +   +
      .   .   .   .
    +   +   +   +   +
  then: [line Vr2c2, line Vr2c4, cross Vr1c3, cross Vr3c3]
  comment: Beside a 2 the 3 is free to leave its gap on the far side.

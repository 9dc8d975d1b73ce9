id: three-no-u-turn
name: No U-turn beside a 3
tier: loop
family: Small traps
rank: 8
aka: [U-turn beside a 3]
why: >-
  The three outer sides of this cell stand or fall together. As lines they would lead from one dot
  of the 3 back to the next, and close a loop with it.
spot: A cell next to a 3 with both of its far corners sealed, as in a narrow bay.
match: |
  +   +   +   +
    .   . x .
  +   +   + x +
    3   .   .
  +   +   + x +
    .   . x .
  +   +   +   +
when:
  - {not-the-loop: [r2c1, r2c2], because: $why}
then: |
  +   +   +   +
    .   . x .
  +   + x + x +
    3   . x .
  +   + x + x +
    .   . x .
  +   +   +   +
say: >-
  The sides of $r2c2 away from the 3 at $r2c1 are a corridor, and as lines they would close a loop
  with the 3, whether that has its gap on the shared side or elsewhere. But then $why, so $then.
example:
  board: |
    +   +   +   +   +   +
      .   .   .   . x .
    +   +   +   +   + x +
      .   .   3   .   .
    +   +   +   +   + x +
      .   .   .   . x .
    +   +   +   +   +   +
      .   2   .   .   .
    +   +   +   +   +   +
      .   .   .   .   .
    +   +   +   +   +   +
  then: [cross Hr2c4, cross Vr2c5, cross Hr3c4]
near-miss:
  board: |
    +   +   +   +   +   +
      .   .   .   . x .
    +   +   +   +   +   +
      .   .   3   .   .
    +   +   +   +   + x +
      .   .   .   . x .
    +   +   +   +   +   +
      .   2   .   .   .
    +   +   +   +   +   +
      .   .   .   .   .
    +   +   +   +   +   +
  then: [cross Hr2c4]
  comment: With a way out to the right, a line on the top of that cell need not come back.

id: diagonal-threes-no-wrap
name: No short cut between diagonal 3s
tier: loop
family: Small traps
rank: 8
aka: [short cut between diagonal 3s]
why: >-
  Diagonal 3s are already joined at the dot that they share. A bend round the cell beside both would
  join them a second time, and close a loop.
spot: Two diagonal 3s, and a cell next to both whose outer corner is sealed.
match: |
  +   +   +   +
    .   . x .
  +   +   + x +
    3   .   .
  +   +   +   +
    .   3   .
  +   +   +   +
when:
  - {not-the-loop: [r2c1, r2c2, r3c2], because: $why}
then: |
  +   +   +   +
    .   . x .
  +   + x + x +
    3   . x .
  +   +   +   +
    .   3   .
  +   +   +   +
say: >-
  The 3s at $r2c1 and $r3c2 are joined at the dot that they share. A bend round the sealed corner of
  $r2c2 would join them again and close a loop, but then $why. So $then.
example:
  board: |
    +   +   +   +   +   +
      .   .   .   . x .
    +   +   +   +   + x +
      .   .   3   .   .
    +   +   +   +   +   +
      .   .   .   3   .
    +   +   +   +   +   +
      .   .   .   .   .
    +   +   +   +   +   +
      .   2   .   .   .
    +   +   +   +   +   +
      .   .   .   .   .
    +   +   +   +   +   +
  then: [cross Hr2c4, cross Vr2c5]
near-miss:
  board: |
    +   +   +   +   +   +
      .   .   .   . x .
    +   +   +   +   +   +
      .   .   3   .   .
    +   +   +   +   +   +
      .   .   .   3   .
    +   +   +   +   +   +
      .   .   .   .   .
    +   +   +   +   +   +
      .   2   .   .   .
    +   +   +   +   +   +
      .   .   .   .   .
    +   +   +   +   +   +
  then: [cross Hr2c4]
  comment: The corner is not sealed, so a line on the top of that cell can run on to the right.

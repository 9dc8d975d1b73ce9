id: three-beside-zero
name: A 3 beside a 0
tier: basics
family: Counting round a clue
rank: 10
aka: [adjacent 0 and 3]
why: >-
  The 0 crosses out the side that they share, so the 3 takes its other three. Both ends of that cap
  run into the 0, and have to turn away from it.
spot: Look at the four neighbours of every 0 before anything else.
match: |
  +   +   +
    .   .
  +   +   +
    3   0
  +   +   +
    .   .
  +   +   +
then: |
  +   +   +
    . | .
  +---+ x +
  | 3 x 0 x
  +---+ x +
    . | .
  +   +   +
say: >-
  The 0 at $r2c2 has no lines, so the 3 at $r2c1 takes its other three sides, and both ends must
  turn away from the 0: $then.
brief: the 3 at $r2c1 stands beside a 0
example:
  board: |
    +   +   +   +   +
      .   .   .   .
    +   +   +   +   +
      .   3   0   .
    +   +   +   +   +
      .   .   .   .
    +   +   +   +   +
  then:
    - line Hr2c2
    - line Vr2c2
    - line Hr3c2
    - line Vr1c3
    - line Vr3c3
    - cross Vr2c3
    - cross Hr2c3
    - cross Hr3c3
    - cross Vr2c4
near-miss:
  board: |
    +   +   +   +   +
      .   .   .   .
    +   +   +   +   +
      .   3   1   .
    +   +   +   +   +
      .   .   .   .
    +   +   +   +   +
  then: [line Hr2c2, line Vr2c2, line Hr3c2]
  comment: A 1 may take the shared side, so the gap of the 3 could be anywhere.

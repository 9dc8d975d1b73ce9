id: ones-between-threes
name: Two 1s between two 3s
tier: patterns
family: 1s and their neighbours
rank: 40
aka: [3-1-1-3]
why: >-
  Each 3 needs the loop to pass its end of the shared side. Passing one end without the edge that
  leads straight out would fill both 1s, and leave no way through the other end.
spot: Two 1s side by side, with a 3 touching each end of the side between them.
brief: the 1s at $r2c1 and $r2c2 lie between two 3s
shapes:
  - match: |
      +   +   +
        3   .
      +   +   +
        1   1
      +   +   +
        3   .
      +   +   +
    then: |
      +   +   +
        3 | .
      +   +   +
      x 1   1 x
      +   +   +
        3 | .
      +   +   +
    say: >-
      The 3s at $r1c1 and $r3c1 make the loop pass both ends of the side between the 1s at $r2c1 and
      $r2c2. The 1s can give only one line to each end, so the other leads straight out, and $then.
  - match: |
      +   +   +
        3   .
      +   +   +
        1   1
      +   +   +
        .   3
      +   +   +
    then: |
      +   +   +
        3 | .
      +   +   +
      x 1   1 x
      +   +   +
        . | 3
      +   +   +
    say: >-
      The 3s at $r1c1 and $r3c2 make the loop pass both ends of the side between the 1s at $r2c1 and
      $r2c2. The 1s can give only one line to each end, so the other leads straight out, and $then.
example:
  board: |
    +   +   +   +   +
      .   .   .   .
    +   +   +   +   +
      .   3   .   .
    +   +   +   +   +
      .   1   1   .
    +   +   +   +   +
      .   3   .   .
    +   +   +   +   +
      .   .   .   .
    +   +   +   +   +
  then: [line Vr2c3, line Vr4c3, cross Vr3c2, cross Vr3c4]
near-miss:
  board: |
    +   +   +   +   +
      .   .   .   .
    +   +   +   +   +
      .   3   .   .
    +   +   +   +   +
      .   1   1   .
    +   +   +   +   +
      .   .   .   .
    +   +   +   +   +
      .   .   .   .
    +   +   +   +   +
  then: [line Vr2c3, line Vr4c3]
  comment: With one 3 only, the loop can run along the tops of both 1s.

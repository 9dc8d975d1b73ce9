id: opposite-pair-at-clue
name: Unlike neighbours of a clue
tier: colouring
family: Clues in colour
rank: 17
aka: [opposite neighbours]
why: >-
  Of two neighbours with opposite colours, exactly one differs from the clue, whatever its own
  colour. That pair accounts for exactly one line.
spot: A clue with one neighbour of each colour.
shapes:
  - match: [clue r2c1 1, opposite r1c1 r3c1]
    then: [cross Vr2c1, cross Vr2c2]
    say: >-
      $given, so exactly one of the $N and the $S of the 1 at $r2c1 is a line. That uses up the 1,
      so $its.
    brief: the 1 at $r2c1 has its line on its $N or $S, so $its
  - match: [clue r2c2 1, opposite r1c2 r2c1]
    then: [cross Hr3c2, cross Vr2c3]
    say: >-
      $given, so exactly one of the $N and the $W of the 1 at $r2c2 is a line. That uses up the 1,
      so $its.
    brief: the 1 at $r2c2 has its line on its $N or $W, so $its
  - match: [clue r2c1 3, opposite r1c1 r3c1]
    then: [line Vr2c1, line Vr2c2]
    say: >-
      $given, so exactly one of the $N and the $S of the 3 at $r2c1 is a line. The other is its one
      gap, so $its.
    brief: the 3 at $r2c1 has its gap on its $N or $S, so $its
  - match: [clue r2c2 3, opposite r1c2 r2c1]
    then: [line Hr3c2, line Vr2c3]
    say: >-
      $given, so exactly one of the $N and the $W of the 3 at $r2c2 is a line. The other is its one
      gap, so $its.
    brief: the 3 at $r2c2 has its gap on its $N or $W, so $its
  - match: [clue r2c2 2, opposite r1c2 r3c2]
    then: [opposite r2c1 r2c3]
    say: >-
      $given, so exactly one of the $N and the $S of the 2 at $r2c2 is a line. So is exactly one of
      its other two sides, and $then.
    brief: the 2 at $r2c2 has two neighbours of each colour$outside, so $then
  - match: [clue r2c2 2, opposite r1c2 r2c1]
    then: [opposite r2c3 r3c2]
    say: >-
      $given, so exactly one of the $N and the $W of the 2 at $r2c2 is a line. So is exactly one of
      its other two sides, and $then.
    brief: the 2 at $r2c2 has two neighbours of each colour$outside, so $then
example:
  board:
    - |
      +   +   +   +
        .   .   .
      +   +   +   +
        .   1   .
      +   +   +   +
        .   .   .
      +   +   +   +
    - opposite r1c2 r3c2
  then: [cross Vr2c2, cross Vr2c3]
near-miss:
  board:
    - |
      +   +   +   +
        .   .   .
      +   +   +   +
        .   1   .
      +   +   +   +
        .   .   .
      +   +   +   +
    - same r1c2 r3c2
  then: [cross Vr2c2, cross Vr2c3]
  comment: Like neighbours give the 1 no line, so its line is one of these two sides.

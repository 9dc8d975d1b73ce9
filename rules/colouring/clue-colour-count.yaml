id: clue-colour-count
name: Like neighbours of a 1 or a 3
tier: colouring
family: Clues in colour
rank: 17
aka: [colour counting, region parity]
why: >-
  A clue counts the neighbours that are on the other side from it. Two neighbours of one colour give
  it two lines or none. A 1 cannot afford two, and a 3 cannot spare two.
spot: A 1 or a 3 with two neighbours of the same colour. Beyond the border is outside.
shapes:
  - match: [clue r2c1 3, same r1c1 r3c1]
    then: [line Hr2c1, line Hr3c1]
    say: >-
      $given, so the $N and the $S of the 3 at $r2c1 are both lines or both crosses. A 3 cannot
      spare two, so $its.
    brief: >-
      the $N and $S of the 3 at $r2c1 are both lines or both crosses, and it cannot spare two, so
      $its
  - match: [clue r2c2 3, same r1c2 r2c1]
    then: [line Hr2c2, line Vr2c2]
    say: >-
      $given, so the $N and the $W of the 3 at $r2c2 are both lines or both crosses. A 3 cannot
      spare two, so $its.
    brief: >-
      the $N and $W of the 3 at $r2c2 are both lines or both crosses, and it cannot spare two, so
      $its
  - match: [clue r2c1 1, same r1c1 r3c1]
    then: [cross Hr2c1, cross Hr3c1]
    say: >-
      $given, so the $N and the $S of the 1 at $r2c1 are both lines or both crosses. A 1 cannot
      afford two, so $its.
    brief: >-
      the $N and $S of the 1 at $r2c1 are both lines or both crosses, and it cannot take two, so
      $its
  - match: [clue r2c2 1, same r1c2 r2c1]
    then: [cross Hr2c2, cross Vr2c2]
    say: >-
      $given, so the $N and the $W of the 1 at $r2c2 are both lines or both crosses. A 1 cannot
      afford two, so $its.
    brief: >-
      the $N and $W of the 1 at $r2c2 are both lines or both crosses, and it cannot take two, so
      $its
example:
  board:
    - |
      +   +   +   +
        .   .   .
      +   +   +   +
        .   3   .
      +   +   +   +
        .   .   .
      +   +   +   +
    - same r1c2 r3c2
  then: [line Hr2c2, line Hr3c2]
near-miss:
  board:
    - |
      +   +   +   +
        .   .   .
      +   +   +   +
        .   2   .
      +   +   +   +
        .   .   .
      +   +   +   +
    - same r1c2 r3c2
  then: [line Hr2c2, line Hr3c2]
  comment: A 2 can take both of those sides, or neither.

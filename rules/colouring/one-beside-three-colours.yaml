id: one-beside-three-colours
name: A 1 beside a 3, in colour
tier: colouring
family: Clues in colour
rank: 33
aka: [1-3 colouring]
why: >-
  The side between a 1 and a 3 is either the line of the 1 or the gap of the 3, and whichever it is,
  it fills that clue. So the colours round one of them restrict the other.
spot: A 1 next to a 3, each with a further neighbour of known colour.
shapes:
  - match: [clue r2c2 1, clue r2c3 3, opposite r1c2 r2c4]
    then: [cross Hr2c2]
    say: >-
      $given. If the line of the 1 at $r2c2 were its $N, its $E would be a cross, the 3 at $r2c3
      would take its other three sides, and those two cells would be alike. So $then.
    brief: >-
      a line on the $N of the 1 at $r2c2 would cross its $E, so that the 3 at $r2c3 took its other
      three sides; but that puts an even number of lines between $r1c2 and $r2c4, so $then
  - match: [clue r2c2 1, clue r2c3 3, opposite r1c2 r3c3]
    then: [cross Hr2c2]
    say: >-
      $given. If the line of the 1 at $r2c2 were its $N, its $E would be a cross, the 3 at $r2c3
      would take its other three sides, and those two cells would be alike. So $then.
    brief: >-
      a line on the $N of the 1 at $r2c2 would cross its $E, so that the 3 at $r2c3 took its other
      three sides; but that puts an even number of lines between $r1c2 and $r3c3, so $then
  - match: [clue r2c2 1, clue r2c3 3, opposite r1c3 r2c1]
    then: [cross Vr2c2]
    say: >-
      $given. If the line of the 1 at $r2c2 were its $W, its $E would be a cross, the 3 at $r2c3
      would take its other three sides, and those two cells would be alike. So $then.
    brief: >-
      a line on the $W of the 1 at $r2c2 would cross its $E, so that the 3 at $r2c3 took its other
      three sides; but that puts an even number of lines between $r1c3 and $r2c1, so $then
  - match: [clue r2c2 1, clue r2c3 3, opposite r2c1 r2c4]
    then: [cross Vr2c2]
    say: >-
      $given. If the line of the 1 at $r2c2 were its $W, its $E would be a cross, the 3 at $r2c3
      would take its other three sides, and those two cells would be alike. So $then.
    brief: >-
      a line on the $W of the 1 at $r2c2 would cross its $E, so that the 3 at $r2c3 took its other
      three sides; but that puts an even number of lines between $r2c1 and $r2c4, so $then
  - match: [clue r2c2 1, clue r2c3 3, opposite r1c2 r1c3]
    then: [cross Hr2c2]
    say: >-
      $given. If the line of the 1 at $r2c2 were its $N, its $E would be a cross, the 3 at $r2c3
      would take its other three sides, and those two cells would be alike. So $then.
    brief: >-
      a line on the $N of the 1 at $r2c2 would cross its $E, so that the 3 at $r2c3 took its other
      three sides; but that puts an even number of lines between $r1c2 and $r1c3, so $then
  - match: [clue r2c3 3, clue r2c2 1, same r1c2 r2c4]
    then: [line Vr2c4]
    say: >-
      $given. If the gap of the 3 at $r2c3 were its $E, it would give the 1 at $r2c2 its only line,
      and those two cells would differ. So $then.
    brief: >-
      a gap on the $E of the 3 at $r2c3 would make its $W the only line of the 1 at $r2c2; but that
      puts an odd number of lines between $r1c2 and $r2c4, so $then
  - match: [clue r2c3 3, clue r2c2 1, same r1c2 r3c3]
    then: [line Hr3c3]
    say: >-
      $given. If the gap of the 3 at $r2c3 were its $S, it would give the 1 at $r2c2 its only line,
      and those two cells would differ. So $then.
    brief: >-
      a gap on the $S of the 3 at $r2c3 would make its $W the only line of the 1 at $r2c2; but that
      puts an odd number of lines between $r1c2 and $r3c3, so $then
  - match: [clue r2c3 3, clue r2c2 1, same r1c3 r2c1]
    then: [line Hr2c3]
    say: >-
      $given. If the gap of the 3 at $r2c3 were its $N, it would give the 1 at $r2c2 its only line,
      and those two cells would differ. So $then.
    brief: >-
      a gap on the $N of the 3 at $r2c3 would make its $W the only line of the 1 at $r2c2; but that
      puts an odd number of lines between $r1c3 and $r2c1, so $then
  - match: [clue r2c3 3, clue r2c2 1, same r2c1 r2c4]
    then: [line Vr2c4]
    say: >-
      $given. If the gap of the 3 at $r2c3 were its $E, it would give the 1 at $r2c2 its only line,
      and those two cells would differ. So $then.
    brief: >-
      a gap on the $E of the 3 at $r2c3 would make its $W the only line of the 1 at $r2c2; but that
      puts an odd number of lines between $r2c1 and $r2c4, so $then
example:
  board:
    - |
      +   +   +   +   +
        .   .   .   .
      +   +   +   +   +
        3   1   .   .
      +   +   +   +   +
        .   .   .   .
      +   +   +   +   +
    - opposite r2c3 outside
  then: [cross Vr2c3]
near-miss:
  board:
    - |
      +   +   +   +   +
        .   .   .   .
      +   +   +   +   +
        3   1   .   .
      +   +   +   +   +
        .   .   .   .
      +   +   +   +   +
    - same r2c3 outside
  then: [cross Vr2c3]
  comment: With an outside cell there, the 3 and the 1 can both be inside, and this edge a line.

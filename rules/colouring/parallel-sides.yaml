id: parallel-sides
name: Parallel sides and their corners
tier: colouring
family: Corners in colour
rank: 36
aka: [mirrored corners]
why: >-
  Colours say whether two parallel sides of a cell are alike. If they are, the corners along a third
  side mirror each other. If not, one of those corners has a line and the other a cross.
spot: A cell between two cells of known relation, with corner notes along one side.
shapes:
  - match: [same r1c1 r3c1, corner r2c1 NE 01]
    then: [corner r2c1 SE 01]
    say: >-
      $r1c1 and $r3c1 are on the same side of the loop, so the $N and the $S of $r2c1 are alike. Its
      $NE corner has at most one line, so in the same way $then.
    brief: >-
      the $N and the $S of $r2c1 are alike, and its $NE corner has at most one line, so in the same
      way $then
  - match: [same r1c1 r3c1, corner r2c1 NE 12]
    then: [corner r2c1 SE 12]
    say: >-
      $r1c1 and $r3c1 are on the same side of the loop, so the $N and the $S of $r2c1 are alike. Its
      $NE corner has at least one line, so in the same way $then.
    brief: >-
      the $N and the $S of $r2c1 are alike, and its $NE corner has at least one line, so in the same
      way $then
  - match: [opposite r1c1 r3c1, corner r2c1 NE 01, corner r2c1 SE 01]
    then: [cross Vr2c2]
    say: >-
      $r1c1 and $r3c1 are on opposite sides of the loop, so the $N or the $S of $r2c1 is a line.
      Neither corner on its $E has room for a second, so $then.
    brief: >-
      the $N or the $S of $r2c1 is a line, and neither corner on its $E has room for a second, so
      $then
  - match: [opposite r1c1 r3c1, corner r2c1 NE 12, corner r2c1 SE 12]
    then: [line Vr2c2]
    say: >-
      $r1c1 and $r3c1 are on opposite sides of the loop, so the $N or the $S of $r2c1 is a cross.
      Both corners on its $E need a line, so $then.
    brief: >-
      the $N or the $S of $r2c1 is a cross, and both corners on its $E need a line, so $then
example:
  board:
    - |
      +   +   +   +
        .   .   .
      +   +   +   +
        .   .   .
      +   +   +   +
        .   .   .
      +   +   +   +
    - opposite r1c2 r3c2
    - corner r2c2 NE 01
    - corner r2c2 SE 01
  then: [cross Vr2c3]
near-miss:
  board:
    - |
      +   +   +   +
        .   .   .
      +   +   +   +
        .   .   .
      +   +   +   +
        .   .   .
      +   +   +   +
    - opposite r1c2 r3c2
    - corner r2c2 NE 01
  then: [cross Vr2c3]
  comment: The line may be at the bottom, where the corner has room for two.

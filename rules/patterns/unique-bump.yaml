id: unique-bump
name: A detour that nothing would notice
tier: patterns
rank: 70
family: Uniqueness
aka: [free detour]
why: >-
  With two corners sealed, the loop can only run straight along the open side of the cell, or go the
  long way round its other three. If no clue is in the cell or beside it, either would do as well as
  the other. A puzzle with one solution takes neither.
spot: An empty cell with no clue beside it, in a pocket one cell wide.
match:
  - unique
  - |
    +   +   +   +
      .   _   .
    +   +   +   +
      _   _   _
    + x +   + x +
      . x _ x .
    +   +   +   +
when:
  - {not-the-loop: [r2c2], because: $why}
then: [cross Hr2c2, cross Vr2c2, cross Vr2c3, cross Hr3c2]
say: >-
  The loop could pass $r2c2 along its $N, or go round its other three sides, and no clue can tell
  which. The puzzle has only one solution, so it does neither. Nor does it do both, for then $why. So
  $its.
brief: with one solution, the loop keeps off $r2c2, where no clue would notice a detour
example:
  board: |
    +   +   +   +
      2   .   .
    +   +   +   +
      .   .   .
    +   +   +   +
      .   .   .
    + x +   + x +
  then: [cross Hr3c2, cross Vr3c2, cross Vr3c3, cross Hr4c2]
near-miss:
  board: |
    +   +   +   +
      .   .   .
    +   +   +   +
      .   2   .
    +   +   +   +
      .   .   .
    + x +   + x +
  then: [cross Hr3c2, cross Hr4c2]
  comment: The 2 counts the straight side and not the detour, so it tells them apart.

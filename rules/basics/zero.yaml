id: zero
name: No lines round a 0
tier: basics
family: Counting round a clue
rank: 20
routine: true
aka: [zero rule]
why: A clue counts the lines on its four sides, and this one says that there are none.
spot: Start every puzzle by crossing out the sides of its 0s.
match: |
  +   +
    0
  +   +
then: |
  + x +
  x 0 x
  + x +
say: The 0 at $r1c1 allows no lines, so $its.
brief: $clues rules out $edges
example:
  board: |
    +   +   +   +
      .   .   .
    +   +   +   +
      .   0   .
    +   +   +   +
      .   .   .
    +   +   +   +
  then: [cross Hr2c2, cross Vr2c2, cross Vr2c3, cross Hr3c2]
near-miss:
  board: |
    +   +   +   +
      .   .   .
    +   +   +   +
      .   .   .
    +   +   +   +
      .   .   .
    +   +   +   +
  then: [cross Hr2c2, cross Vr2c2, cross Vr2c3, cross Hr3c2]
  comment: A blank cell is not a 0. It may have any number of lines.

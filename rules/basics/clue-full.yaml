id: clue-full
name: A clue is full
tier: basics
family: Counting round a clue
rank: 20
routine: true
aka: [cell completion]
why: The clue already has as many lines as its number, and one more would be too many.
spot: After drawing a line, count the lines of the clues on both sides of it.
brief: >-
  $clues is ${result: full}
shapes:
  - match: |
      +---+
        1
      +   +
    then: |
      +---+
      x 1 x
      + x +
    say: The 1 at $r1c1 already has its line, so $its.
  - match: |
      +---+
      | 2
      +   +
    then: |
      +---+
      | 2 x
      + x +
    say: The 2 at $r1c1 already has both its lines, so $its.
  - match: |
      +---+
        2
      +---+
    then: |
      +---+
      x 2 x
      +---+
    say: The 2 at $r1c1 already has both its lines, so $its.
  - match: |
      +---+
      | 3 |
      +   +
    then: |
      +---+
      | 3 |
      + x +
    say: The 3 at $r1c1 already has all three lines, so $its.
example:
  board: |
    +   +   +   +
      .   .   .
    +   +---+   +
      . | 2   .
    +   +   +   +
      .   .   .
    +   +   +   +
  then: [cross Vr2c3, cross Hr3c2]
near-miss:
  board: |
    +   +   +   +
      .   .   .
    +   +---+   +
      .   2   .
    +   +   +   +
      .   .   .
    +   +   +   +
  then: [cross Vr2c3, cross Hr3c2]
  comment: The 2 has only one line so far, and any of its other sides could be the second.

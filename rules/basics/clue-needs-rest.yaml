id: clue-needs-rest
name: A clue needs the rest
tier: basics
family: Counting round a clue
rank: 20
routine: true
aka: [cell completion, edge counting]
why: >-
  The sides that are not crossed are just as many as the clue asks for, so every one of them is a
  line.
spot: After marking a cross, count the open sides of the clues on both sides of it.
brief: $clues needs $edges
shapes:
  - match: |
      +   +
        4
      +   +
    then: |
      +---+
      | 4 |
      +---+
    say: The 4 at $r1c1 needs every side, so $its.
  - match: |
      + x +
        3
      +   +
    then: |
      + x +
      | 3 |
      +---+
    say: The 3 at $r1c1 has its $N crossed and needs all the rest, so $its.
  - match: |
      + x +
      x 2
      +   +
    then: |
      + x +
      x 2 |
      +---+
    say: The 2 at $r1c1 has two sides crossed and needs both the others, so $its.
  - match: |
      + x +
        2
      + x +
    then: |
      + x +
      | 2 |
      + x +
    say: The 2 at $r1c1 has two sides crossed and needs both the others, so $its.
  - match: |
      + x +
      x 1 x
      +   +
    then: |
      + x +
      x 1 x
      +---+
    say: The 1 at $r1c1 has only one side left, so $its.
example:
  board: |
    +   +   +   +
      .   .   .
    +   + x +   +
      .   3   .
    +   +   +   +
      .   .   .
    +   +   +   +
  then: [line Vr2c2, line Vr2c3, line Hr3c2]
near-miss:
  board: |
    +   +   +   +
      .   .   .
    +   + x +   +
      .   2   .
    +   +   +   +
      .   .   .
    +   +   +   +
  then: [line Vr2c2, line Vr2c3, line Hr3c2]
  comment: A 2 needs only two of its three open sides, and nothing says which.

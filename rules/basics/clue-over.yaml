id: clue-over
name: A clue would have too many lines
tier: basics
family: Counting round a clue
rank: 0
aka: [overfull clue]
why: A clue is the exact number of its sides that are lines.
spot: Count the lines round each clue that a new line touches.
brief: but that gives $clues too many lines
shapes:
  - match: |
      +---+
        0
      +   +
    then: [contradiction]
    say: The 0 at $r1c1 has a line, but it may have none.
  - match: |
      +---+
      | 1
      +   +
    then: [contradiction]
    say: The 1 at $r1c1 has two lines, which is one too many.
  - match: |
      +---+
        1
      +---+
    then: [contradiction]
    say: The 1 at $r1c1 has two lines, which is one too many.
  - match: |
      +---+
      | 2 |
      +   +
    then: [contradiction]
    say: The 2 at $r1c1 has three lines, which is one too many.
  - match: |
      +---+
      | 3 |
      +---+
    then: [contradiction]
    say: The 3 at $r1c1 has four lines, which is one too many.
example:
  board: |
    +   +   +   +
      .   .   .
    +   +---+   +
      . | 2 | .
    +   +   +   +
      .   .   .
    +   +   +   +
  then: [contradiction]
near-miss:
  board: |
    +   +   +   +
      .   .   .
    +   +---+   +
      . | 2   .
    +   +   +   +
      .   .   .
    +   +   +   +
  then: [contradiction]
  comment: A 2 with two lines is full, which is as it should be.

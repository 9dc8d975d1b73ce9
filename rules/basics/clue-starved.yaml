id: clue-starved
name: A clue would have too few lines
tier: basics
family: Counting round a clue
rank: 0
aka: [starved clue]
why: Every cross takes away a side, and a clue needs as many open sides as its number.
spot: Count the crosses round each clue that a new cross touches.
brief: but that leaves $clues short of lines
shapes:
  - match: |
      + x +
        4
      +   +
    then: [contradiction]
    say: The 4 at $r1c1 has a cross, so it cannot get four lines.
  - match: |
      + x +
      x 3
      +   +
    then: [contradiction]
    say: The 3 at $r1c1 has two crosses, so it cannot get three lines.
  - match: |
      + x +
        3
      + x +
    then: [contradiction]
    say: The 3 at $r1c1 has two crosses, so it cannot get three lines.
  - match: |
      + x +
      x 2 x
      +   +
    then: [contradiction]
    say: The 2 at $r1c1 has three crosses, so it cannot get two lines.
  - match: |
      + x +
      x 1 x
      + x +
    then: [contradiction]
    say: The 1 at $r1c1 has four crosses, so it cannot get its line.
example:
  board: |
    +   +   +   +
      .   .   .
    +   + x +   +
      . x 3   .
    +   +   +   +
      .   .   .
    +   +   +   +
  then: [contradiction]
near-miss:
  board: |
    +   +   +   +
      .   .   .
    +   + x +   +
      .   3   .
    +   +   +   +
      .   .   .
    +   +   +   +
  then: [contradiction]
  comment: A 3 can spare one side, and the other three are still open.

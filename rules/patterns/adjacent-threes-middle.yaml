id: adjacent-threes-middle
name: The line between two 3s
tier: patterns
family: 3s together
rank: 9
aka: [the middle bar]
why: >-
  If the shared side were a cross, each 3 would take its other three sides, and those six lines
  close a loop. That is allowed only if it is the whole solution.
spot: Two 3s that share a side, with any other line or unmet clue on the board.
match: |
  +   +   +
    3   3
  +   +   +
when:
  - {not-the-loop: [r1c1, r1c2], because: $why}
then: |
  +   +   +
    3 | 3
  +   +   +
say: >-
  Without the side that they share, the 3s at $r1c1 and $r1c2 would close a loop round themselves,
  but then $why. So $then.
brief: $clues need the line between them
example:
  board: |
    +   +   +   +   +
      .   .   .   .
    +   +   +   +   +
      .   3   3   .
    +   +   +   +   +
      .   .   .   2
    +   +   +   +   +
  then: [line Vr2c3]
near-miss:
  board: |
    +   +   +   +   +
      .   .   .   .
    +   +   +   +   +
      .   3   3   .
    +   +   +   +   +
      .   .   .   .
    +   +   +   +   +
  then: [line Vr2c3]
  comment: With no other clue to meet, the loop round the pair may be the whole solution.

id: square-of-twos
name: A square of 2s
tier: loop
family: Small traps
rank: 8
aka: [2x2 block of 2s]
why: >-
  If the four inner edges were all crosses, each 2 would take its two outer sides, and those close a
  loop. So the loop passes the middle dot.
spot: Four 2s in a square, with two crosses at the middle dot.
shapes:
  - match: |
      +   +   +
        2 x 2
      + x +   +
        2   2
      +   +   +
    when:
      - {not-the-loop: [r1c1, r1c2, r2c1, r2c2], because: $why}
    then: |
      +   +   +
        2 x 2
      + x +---+
        2 | 2
      +   +   +
    say: >-
      If the loop missed the dot in the middle of the 2s from $r1c1 to $r2c2, their eight outer
      sides would close a loop, but then $why. So it passes that dot, and $then.
  - match: |
      +   +   +
        2 x 2
      +   +   +
        2 x 2
      +   +   +
    when:
      - {not-the-loop: [r1c1, r1c2, r2c1, r2c2], because: $why}
    then: |
      +   +   +
        2 x 2
      +---+---+
        2 x 2
      +   +   +
    say: >-
      If the loop missed the dot in the middle of the 2s from $r1c1 to $r2c2, their eight outer
      sides would close a loop, but then $why. So it passes that dot, and $then.
example:
  board: |
    +   +   +   +   +   +
      .   .   .   .   .
    +   +   +   +   +   +
      .   2 x 2   .   .
    +   + x +   +   +   +
      .   2   2   .   .
    +   +   +   +   +   +
      .   .   .   .   .
    +   +   +   +   +   +
      .   .   .   .   2
    +   +   +   +   +   +
  then: [line Hr3c3, line Vr3c3]
near-miss:
  board: |
    +   +   +   +   +   +
      .   .   .   .   .
    +   +   +   +   +   +
      .   2 x 2   .   .
    +   + x +   +   +   +
      .   2   2   .   .
    +   +   +   +   +   +
      .   .   .   .   .
    +   +   +   +   +   +
      .   .   .   .   .
    +   +   +   +   +   +
  then: [line Hr3c3, line Vr3c3]
  comment: With nothing else to meet, the loop round the square may be the whole solution.

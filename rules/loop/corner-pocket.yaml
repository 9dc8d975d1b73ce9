id: corner-pocket
name: A pocket in the corner
name-at-crosses: A pocket behind crosses
tier: loop
family: Small traps
rank: 8
aka: [diagonal 1-1, 1-3 and 2-2-3 in a grid corner]
why: >-
  The corner cell is hemmed in, so the loop has few ways to visit it. With these clues round it,
  every way but one closes a small loop there.
spot: >-
  A corner cell of the grid with 1 and 1, or 1 and 3, on its inner sides; or 2 and 2 with a 3
  between them.
shapes:
  - match: |
      +   +   +   +
        . x . x .
      + x +   +   +
        .   .   1
      + x +   +   +
        .   1   .
      +   +   +   +
    when:
      - {not-the-loop: [r2c2], because: $why}
    then: |
      +   +   +   +
        . x . x .
      + x +   +   +
        .   . x 1
      + x + x +   +
        .   1   .
      +   +   +   +
    say: >-
      A line between $r2c2 and one of the 1s at $r2c3 and $r3c2 would fill that 1 and be forced on
      round $r2c2, closing a loop. But then $why, so $then.
  - match: |
      +   +   +   +
        . x . x .
      + x +   +   +
        .   .   3
      + x +   +   +
        .   1   .
      +   +   +   +
    when:
      - {not-the-loop: [r2c2, r2c3], because: $why}
    then: |
      +   +   +   +
        . x . x .
      + x +   +   +
        .   . | 3
      + x + x +   +
        .   1   .
      +   +   +   +
    say: >-
      A line on the $S of $r2c2, or a gap between it and the 3 at $r2c3, would send the loop round
      its $W and $N. The 1 at $r3c2 would then leave that path no way but to close. But then $why,
      so $then.
  - match: |
      +   +   +   +   +
        . x . x . x .
      + x +   +   +   +
        .   .   2   .
      + x +   +   +   +
        .   2   3   .
      + x +   +   +   +
        .   .   .   .
      +   +   +   +   +
    when:
      - {not-the-loop: [r2c2, r2c3, r3c3], because: $why}
      - {not-the-loop: [r2c2, r3c2, r3c3]}
    then: |
      +   +   +   +   +
        . x . x . x .
      + x +---+   +---+
        . | .   2   .
      + x +   +   +   +
        .   2   3   .
      + x +   +   +   +
        . | .   .   .
      +   +   +   +   +
    say: >-
      The 2s at $r2c3 and $r3c2 would close a small loop with the 3 at $r3c3 in every layout but
      one, and then $why. In that one the loop goes round the corner of $r2c2 and on along both
      walls, so $then.
example:
  board: |
    +   +   +   +   +
      .   1   .   .
    +   +   +   +   +
      1   .   .   .
    +   +   +   +   +
      .   .   .   .
    +   +   +   +   +
      .   .   .   2
    +   +   +   +   +
  then: [cross Vr1c2, cross Hr2c1]
near-miss:
  board: |
    +   +   +   +   +
      .   1   .   .
    +   +   +   +   +
      2   .   .   .
    +   +   +   +   +
      .   .   .   .
    +   +   +   +   +
      .   .   .   2
    +   +   +   +   +
  then: [cross Vr1c2, cross Hr2c1]
  comment: A 2 can take a second line, so the loop may go round the corner cell and out along the 2.

id: twin-ones
name: Two 1s that go together
tier: patterns
family: Against a wall
rank: 30
aka: [1-1 with a cross between]
why: >-
  With a cross between two 1s and a wall behind it, their two sides along the wall are one corridor.
  A line there fills both, and then the loop cannot use the dot in front of them.
spot: >-
  Two 1s with a cross between them, along the border or a wall, and a line or a 3 at the other end
  of that cross.
brief: the 1s at $r2c1 and $r2c2 go together
shapes:
  - match: |
      +   +   +
        . x .
      +   +   +
        1 x 1
      +   +   +
        . | .
      +   +   +
    then: |
      +   +   +
        . x .
      + x + x +
        1 x 1
      +   +   +
        . | .
      +   +   +
    say: >-
      A line on the $N of either 1, at $r2c1 or $r2c2, could only run on along the other and fill
      both. Then the line on $Vr3c2 could not go on. So $then.
  - match: |
      +   +   +
        . x .
      +   +   +
        1 x 1
      +   +   +
        3   .
      +   +   +
    then: |
      +   +   +
        . x .
      + x + x +
        1 x 1
      +   +   +
        3   .
      +   +   +
    say: >-
      A line on the $N of either 1, at $r2c1 or $r2c2, could only run on along the other and fill
      both. Then the 3 at $r3c1 would lose both sides at its $NE. So $then.
example:
  board: |
    +   +   +   +   +
      .   1 x 1   .
    +   +   +   +   +
      .   3   .   .
    +   +   +   +   +
      .   .   .   .
    +   +   +   +   +
  then: [cross Hr1c2, cross Hr1c3]
near-miss:
  board: |
    +   +   +   +   +
      .   1 x 1   .
    +   +   +   +   +
      .   2   .   .
    +   +   +   +   +
      .   .   .   .
    +   +   +   +   +
  then: [cross Hr1c2, cross Hr1c3]
  comment: A 2 can do without both sides at that dot.

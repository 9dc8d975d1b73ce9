id: dot-full
name: A dot is full
tier: basics
family: Lines at a dot
rank: 20
routine: true
aka: [no branching, vertex degree]
why: The loop never branches or touches itself, so a dot with two lines can take no more.
spot: Wherever two lines meet, cross out the other edges at that dot.
brief: the loop cannot branch along $edges
shapes:
  - match: |
      +   +   +
        . | .
      +---+   +
        .   .
      +   +   +
    then: |
      +   +   +
        . | .
      +---+ x +
        . x .
      +   +   +
    say: The loop turns at $Dr2c2 and cannot branch, so $then.
  - match: |
      +   +   +
        .   .
      +---+---+
        .   .
      +   +   +
    then: |
      +   +   +
        . x .
      +---+---+
        . x .
      +   +   +
    say: The loop runs straight through $Dr2c2 and cannot branch, so $then.
example:
  board: |
    +   +   +
      . | .
    +---+   +
      .   .
    +   +   +
  then: [cross Hr2c2, cross Vr2c2]
near-miss:
  board: |
    +   +   +
      . | .
    +   +   +
      .   .
    +   +   +
  then: [cross Hr2c2, cross Vr2c2]
  comment: With one line at the dot, any of the other three edges could carry it on.

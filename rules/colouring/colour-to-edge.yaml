id: colour-to-edge
name: Colours decide an edge
tier: colouring
family: Colouring cells
rank: 20
aka: [colour boundary, region parity]
why: >-
  The loop is exactly the boundary between inside and outside. So it runs between two neighbours if
  they are on opposite sides, and only then.
spot: >-
  An undecided edge between two cells that are both shaded, or between a shaded cell and the border.
brief: $then
shapes:
  - match: [same r1c1 r2c1]
    then: [cross Hr2c1]
    say: $given, and the loop runs only between inside and outside, so $then.
  - match: [opposite r1c1 r2c1]
    then: [line Hr2c1]
    say: $given, and only the loop can part the inside from the outside, so $then.
example:
  board:
    - |
      +   +   +   +
        .   .   .
      +   +   +   +
        .   .   .
      +   +   +   +
        .   .   .
      +   +   +   +
    - opposite r1c2 outside
    - same r2c2 outside
  then: [line Hr2c2]
near-miss:
  board:
    - |
      +   +   +   +
        .   .   .
      +   +   +   +
        .   .   .
      +   +   +   +
        .   .   .
      +   +   +   +
    - opposite r1c2 outside
  then: [line Hr2c2]
  comment: Only one of the two cells has a colour, so the edge can go either way.

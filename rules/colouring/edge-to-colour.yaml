id: edge-to-colour
name: Inside or outside
tier: colouring
family: Colouring cells
rank: 10
lazy: true
aka: [shading, painting, region parity, inside and outside]
why: >-
  The loop is a fence. Stepping over a line takes you from inside to outside or back, and stepping
  over a cross does not. Beyond the border is outside.
spot: Walk from cell to cell over decided edges only, and count the lines that you step over.
brief: counting lines shows that $then
shapes:
  - when:
      - {route: [$a, $b], over: edges, flips: even, way: $way, crossing: $lines}
    then: [same $a $b]
    say: A walk from $a to $b ($way) steps over $lines, so $then.
  - when:
      - {route: [$a, $b], over: edges, flips: odd, way: $way, crossing: $lines}
    then: [opposite $a $b]
    say: A walk from $a to $b ($way) steps over $lines, so $then.
example:
  board: |
    +   +---+   +
      .   .   .
    +   + x +   +
      .   .   .
    +   + x +   +
      .   .   .
    +   +   +   +
  then: [opposite r2c2 outside, opposite r3c2 outside]
near-miss:
  board: |
    +   +---+   +
      .   .   .
    +   +   +   +
      .   .   .
    +   + x +   +
      .   .   .
    +   +   +   +
  then: [opposite r2c2 outside, opposite r3c2 outside]
  comment: One edge on the way is undecided, so the walk stops there.

id: colour-chain
name: A chain of colours
tier: colouring
family: Colouring cells
rank: 10
lazy: true
aka: [relative colouring, colour pairs, region parity]
why: >-
  There are only two sides. So relations join up: two changes of side cancel out, and one does not.
  This works far from the border, before any cell is known to be inside.
spot: >-
  Give related cells one mark and their opposites another, and extend the marks as far as they go.
brief: $then
shapes:
  - when:
      - {route: [$a, $b], over: notes, flips: even}
    then: [same $a $b]
    say: $given. So $then.
  - when:
      - {route: [$a, $b], over: notes, flips: odd}
    then: [opposite $a $b]
    say: $given. So $then.
example:
  board:
    - |
      +   +   +   +   +
        .   .   .   .
      +   +   +   +   +
        .   .   .   .
      +   +   +   +   +
        .   .   .   .
      +   +   +   +   +
    - opposite r1c2 r2c1
    - opposite r2c1 r3c2
  then: [same r1c2 r3c2]
near-miss:
  board:
    - |
      +   +   +   +   +
        .   .   .   .
      +   +   +   +   +
        .   .   .   .
      +   +   +   +   +
        .   .   .   .
      +   +   +   +   +
    - opposite r1c2 r2c1
    - opposite r2c3 r3c2
  then: [same r1c2 r3c2]
  comment: The two pairs share no cell, so nothing ties one to the other.

id: region-parity
name: Count the crossings
tier: colouring
family: Counting crossings
rank: 19
aka: [row and column parity, even number of ends, Jordan curve rule]
why: >-
  A walk straight across the grid starts outside and ends outside, so it crosses the loop an even
  number of times.
spot: A row with one undecided upright edge, or a column with one undecided level edge.
shapes:
  - when:
      - {last-in-line: $e, lines: even, along: $row, crossing: $lines}
    then: [cross $e]
    say: >-
      A walk along $row starts and ends outside, so it crosses an even number of lines. It crosses
      $lines so far, so $then.
  - when:
      - {last-in-line: $e, lines: odd, along: $row, crossing: $lines}
    then: [line $e]
    say: >-
      A walk along $row starts and ends outside, so it crosses an even number of lines. It crosses
      $lines so far, so $then.
example:
  board: |
    +   +   +   +   +
      .   .   .   .
    +   +   +   +   +
    | . x . x .   . x
    +   +   +   +   +
      .   .   .   .
    +   +   +   +   +
  then: [line Vr2c4]
near-miss:
  board: |
    +   +   +   +   +
      .   .   .   .
    +   +   +   +   +
    | . x .   .   . x
    +   +   +   +   +
      .   .   .   .
    +   +   +   +   +
  then: [line Vr2c4]
  comment: >-
    Two edges in the row are undecided. One of them is a line, but the count does not say which.

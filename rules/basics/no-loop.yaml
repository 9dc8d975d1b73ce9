id: no-loop
name: There would be no loop
tier: basics
family: One loop
rank: 1
aka: [empty board]
why: A solution has a loop, so at least four edges are lines.
spot: Only puzzles whose clues are all 0s come to this.
when:
  - {every-edge: cross}
then: [contradiction]
say: Every edge is a cross, but there must be a loop.
example:
  board: |
    + x + x +
    x 0 x . x
    + x + x +
  then: [contradiction]
near-miss:
  board: |
    + x + x +   +
    x 0 x .   .
    + x + x +   +
  then: [contradiction]
  comment: The last cell still has room for a loop.

id: edge-refutation
name: What if?
tier: what-if
family: What-ifs
rank: 10
aka: [look-ahead, proof by contradiction, trial and error]
why: >-
  An edge is a line or a cross. Suppose one, and follow the other techniques. If something breaks,
  the edge is the other. Reaching no contradiction proves nothing.
spot: >-
  Try the end of a path that has two ways on, or a side of a 3, where a supposition has many
  consequences close by.
say: If $suppose, the rules would lead to a contradiction. So $then.
brief: so in fact $then
shapes:
  - refute: line Hr1c1
  - refute: cross Hr1c1
example:
  board: |
    + x +   +   +   +
    x 1   .   3 | .
    +   +   +   + x +
      .   .   .   1
    +   +   +   +   +
    | 3   .   2   .
    +---+   +   +   +
  then: [line Hr1c2]
near-miss:
  board: |
    +   +   +   +
      .   .   .
    +   +   +   +
      .   2   .
    +   +   +   +
      .   .   .
    +   +   +   +
  then: [line Hr2c2, cross Hr2c2]
  comment: Neither value of this edge leads to any trouble, so nothing is learnt.

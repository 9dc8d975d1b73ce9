id: nested-refutation
name: What if, within a what-if
tier: search
family: What-ifs
rank: 10
aka: [nested trial, backtracking]
why: >-
  When no single supposition leads to a contradiction, further ones are tried inside it, until every
  way on has failed. This finishes any puzzle that has one solution.
spot: A last resort. Choose the edge whose two values settle the most.
say: If $suppose, every way on would end in a contradiction. So $then.
brief: every way on fails, so in fact $then
shapes:
  - refute: line Hr1c1
  - refute: cross Hr1c1
example:
  board: |
    +   +   +   +
      2   .   .
    +   +   +   +
      .   .   .
    +   +   +   +
  then: [line Hr1c2]
  comment: >-
    With only the basic rules to follow, this takes one supposition inside another. The more
    techniques you know, the less deep you have to go.
near-miss:
  board: |
    +   +   +
      3   .
    +   +   +
      .   .
    +   +   +
  then: [line Vr1c2]
  comment: Both values of this edge can be followed to a finished loop, so neither can be refuted.

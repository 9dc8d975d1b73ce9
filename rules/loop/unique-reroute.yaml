id: unique-reroute
name: Two ways that no clue tells apart
tier: loop
rank: 45
family: Uniqueness
aka: [Highlander argument, deadly pattern]
why: >-
  Two ways through a small area are twins if they join the same ends and give every clue the same
  count. A solution that takes one could take the other, so the only solution takes neither. If an
  edge would leave the loop nothing but twins, it must be the other way.
spot: A cell or two with few clues round them, and the loop's ways in and out nearly settled.
match: [unique]
shapes:
  - when:
      - {reroute: $e, being: line, most-cells: 2, at: $cells, ways: $ways}
    then: [cross $e]
    say: >-
      If $e were a line, the clues and marks round $cells would leave the loop just $ways. No clue
      can tell the two apart, and the puzzle has only one solution. So that edge is
      ${result: a cross}.
  - when:
      - {reroute: $e, being: cross, most-cells: 2, at: $cells, ways: $ways}
    then: [line $e]
    say: >-
      If $e were a cross, the clues and marks round $cells would leave the loop just $ways. No clue
      can tell the two apart, and the puzzle has only one solution. So that edge is
      ${result: a line}.
example:
  board: |
    +   +   +   +   +
      .   2   .   .
    +   +   +   +   +
    | 2   .   .   .
    +   +   +   +   +
      .   .   .   .
    +   +   +   +   +
  then: [line Hr1c3]
near-miss:
  board: |
    +   +   +   +   +
      .   2   .   .
    +   +   +   +   +
    | 2   1   .   .
    +   +   +   +   +
      .   .   .   .
    +   +   +   +   +
  then: [line Hr1c3]
  comment: The 1 would count one bend of the 2 and not the other, so they are no twins.

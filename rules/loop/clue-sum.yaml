id: clue-sum
name: Add up the clues
tier: loop
family: Several clues at once
rank: 70
aka: [parity sum, parity of clues, Gaussian elimination]
why: >-
  Add up the lines that some clues still want, and the loose ends at some dots. When the puzzle is
  finished, that sum is 0. A new line changes it by 1 for each of those clues and dots that it
  touches. If every undecided edge touches an even number of them but one, then only that one can
  turn an odd sum into an even one.
spot: A late position in which the undecided edges nearly all lie between clues.
shapes:
  - when:
      - {sum: $e, total: odd, most-clues: 12, of: $terms}
    then: [line $e]
    say: >-
      Add up $terms. The sum is odd, and must come down to 0. A new line changes it by an even
      number anywhere except on $e. So that edge is ${result: a line}.
  - when:
      - {sum: $e, total: even, most-clues: 12, of: $terms}
    then: [cross $e]
    say: >-
      Add up $terms. The sum is even, and must come down to 0. A new line changes it by an even
      number anywhere except on $e, where it would turn it odd for good. So that edge is
      ${result: a cross}.
example:
  board: |
    +   +   +---+   +
      .   .   .   .
    +   + x +---+   +
      2   1   .   .
    +   +   +   +   +
      1   .   .   .
    + x +   +   +   +
      .   .   .   .
    +   +   +   +   +
  then: [cross Hr1c1]
near-miss:
  board: |
    +   +   +---+   +
      .   .   .   .
    +   + x +---+   +
      2   1   .   .
    +   +   +   +   +
      1   .   .   .
    +   +   +   +   +
      .   .   .   .
    +   +   +   +   +
  then: [cross Hr1c1]
  comment: The bottom of the lower 1 is undecided too, so two edges can change the sum by 1.

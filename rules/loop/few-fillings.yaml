id: few-fillings
name: The few ways to fill an area
tier: loop
family: Several clues at once
rank: 80
aka: [local case analysis, face state, area enumeration]
why: >-
  Clues that touch limit each other. Fill one in each way that it allows, go on to the next, and
  drop any way that breaks something in plain sight. One of those that are left is the true one, so
  whatever they all share is true.
spot: Two to four clues that touch, with enough marks and notes round them to leave little choice.
when:
  - fillings: $clues
    most-clues: 4
    most-ways: 4
    lines: $lines
    crosses: $crosses
    ways: $ways
    against: $against
then: [line $lines, cross $crosses]
say: $clues can be filled in $ways. Any other would $against. So $then.
words:
  $ways:
    single-way: only one way, as drawn
    few-ways: only the $count ways that are drawn
example:
  board: |
    +   +   +   +   +
      .   .   .   .
    +   +   +   +   +
      . x 2   2 x .
    +   +   +   +   +
      .   .   .   .
    +   +   +   +   +
  then: [cross Vr1c3, cross Vr3c3]
near-miss:
  board: |
    +   +   +   +   +
      .   .   .   .
    +   +   +   +   +
      . x 2   2   .
    +   +   +   +   +
      .   .   .   .
    +   +   +   +   +
  then: [cross Vr1c3, cross Vr3c3]
  comment: >-
    With its far side open, the second 2 has more fillings, and in some of them a line leaves
    upwards from between the two.

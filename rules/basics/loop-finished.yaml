id: loop-finished
name: The loop is closed
tier: basics
family: One loop
rank: 15
routine: true
aka: [clean-up]
why: There is only one loop, so once it has closed no other edge can be a line.
spot: The two ends of the last path have met. Check every clue.
when:
  - {closed: $ring}
  - {undecided: $e}
then: [cross $e]
say: >-
  The loop is closed, and there is only one, so every edge that is left is ${result: a cross}.
example:
  board: |
    +---+   +
    | . | 1
    +---+   +
      .   .
    +   +   +
  then: [cross Hr1c2, cross Vr1c3, cross Hr2c2, cross Vr2c3]
near-miss:
  board: |
    +---+   +
      . | .
    +---+   +
      .   .
    +   +   +
  then: [cross Hr1c2, cross Vr1c3]
  comment: The path is still open, so it may yet grow in any direction.

id: no-early-close
name: Do not close the loop early
tier: basics
family: One loop
rank: 30
aka: [avoiding a separate loop, premature loop, small loop]
why: >-
  A closed loop cannot be joined to anything else. So the two ends of a path may meet only if that
  takes in every line and meets every clue.
spot: When two ends are one edge apart, trace one back to see whether it leads to the other.
when:
  - {closes: $e, ring: $ring}
  - {not-the-loop: $ring, because: $why}
then: [cross $e]
say: >-
  A line on $e would close $ring, but then $why. So it is ${result: a cross}.
brief: the loop must not close early along $edges
example:
  board: |
    +   +   +   +   +
      .   .   .   2
    +   +---+---+   +
      . | .   . | .
    +   +   +---+   +
      .   .   .   .
    +   +   +   +   +
  then: [cross Hr3c2]
near-miss:
  board: |
    +   +   +   +   +
      .   .   .   .
    +   +---+   +---+
      . | . | . | . |
    +   +   +   +   +
      .   .   .   .
    +   +   +   +   +
  then: [cross Hr3c3]
  comment: These two ends belong to different paths, so joining them closes nothing.

id: closed-early
name: The loop would close too soon
tier: basics
family: One loop
rank: 1
aka: [small loop, separate loop]
why: >-
  Nothing can be joined to a closed loop. If a line lies off it or a clue is left unmet, a second
  loop would be needed.
spot: A closed ring of lines while there is still work elsewhere.
when:
  - {closed: $ring}
  - {not-the-loop: $ring, because: $why}
then: [contradiction]
say: The lines close $ring. That cannot be the whole loop, since $why.
brief: but that closes $ring, and $why
example:
  board: |
    +---+   +   +
    | . | .   .
    +---+   +   +
      .   .   2
    +   +   +   +
  then: [contradiction]
near-miss:
  board: |
    +---+   +   +
    | . | 1   .
    +---+   +   +
      .   .   .
    +   +   +   +
  then: [contradiction]
  comment: This loop holds every line and meets the only clue, so it is a solution.

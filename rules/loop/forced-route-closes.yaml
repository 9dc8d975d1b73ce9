id: forced-route-closes
name: A corridor that closes the loop
tier: loop
family: Closing too soon
rank: 10
aka: [forced loop, extended loop, isolated chain]
why: >-
  A corridor has no side exits, so a line that enters it must run to its far end. If that is the
  other end of the same path, entering it closes the loop.
spot: From the end of a path, follow each way on for as long as it has no choice.
when:
  - {closes: $e, by: corridor, ring: $ring}
  - {not-the-loop: $ring, because: $why}
then: [cross $e]
say: >-
  A line into the corridor along $e could not turn off, and would close $ring. But then $why, so the
  corridor is all ${result: crosses}.
example:
  board: |
    +   +   +   +   +
      .   .   .   .
    +   +---+---+   +
      . | . x .   .
    +   +   +   + x +
      .   . x . x .
    +   +   +   +   +
      .   .   .   2
    +   +   +   +   +
  then: [cross Vr2c4, cross Hr3c3, cross Hr3c2]
near-miss:
  board: |
    +   +   +   +   +
      .   .   .   .
    +   +---+---+   +
      . | .   .   .
    +   +   +   +   +
      .   . x . x .
    +   +   +   +   +
      .   .   .   2
    +   +   +   +   +
  then: [cross Vr2c4]
  comment: This way has a side exit, so a line could take it and still turn away.

id: dot-branches
name: The loop would branch
tier: basics
family: Lines at a dot
rank: 0
aka: [three lines at a dot]
why: The loop passes a dot once or not at all, so a dot has two lines or none.
spot: A T or a plus made of lines.
match: |
  +   +
  | .
  +---+
  | .
  +   +
then: [contradiction]
say: Three lines meet at $Dr2c1, but the loop never branches.
brief: but that makes the loop branch at $Dr2c1
example:
  board: |
    +   +   +
      . | .
    +   +---+
      . | .
    +   +   +
  then: [contradiction]
near-miss:
  board: |
    +   +   +
      .   .
    +   +---+
      . | .
    +   +   +
  then: [contradiction]
  comment: Two lines at a dot are an ordinary bend.

# Arguments from the puzzle having one solution.

# By the verdict on the clues.
not-assumed:
  several: Uniqueness is not assumed, because the puzzle has more than one solution.
  none: Uniqueness is not assumed, because the puzzle has no solution.
  undecided: Uniqueness is not assumed, because the solutions could not be counted.
  one: Uniqueness is not assumed, because the marks do not fit the solution.

unique:
  assumed: This assumes that the puzzle has only one solution, and so does not prove it.
  needs-option: needs --assume-unique
  ways: "No clue can tell these two ways apart:"
  alt: The same place is shown again, filled in two ways that no clue can tell apart.
  or: or

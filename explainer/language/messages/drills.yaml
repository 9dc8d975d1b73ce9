# What a drill asks, and why the search for one ended.

drill:
  use: Use "$technique" to mark a line or a cross.
  suppose: >-
    Find a line or a cross that would lead to this clash: "$technique". Mark the opposite.
  unique: This puzzle has one solution.
  gave-up: >-
    found no position where '$id' has the easiest move, in $puzzles; easier rules may always get
    there first, so leave some out with --without, or try more --attempts
  gave-up-after: >-
    found $found of $count positions for '$id', and then none in $puzzles; try more --attempts

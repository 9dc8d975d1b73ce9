# What the solving page says beyond a hint.

solving:
  uncounted: >-
    The count ran out of its budget, so this puzzle may have one solution, several or none. Hints
    are still sound, but a mistake may go unnoticed.
  unchecked: No mistake was found, but the count ran out of its budget before it could rule one out.
  note: the note that $fact
  wrong-note: No line or cross is wrong, but a shade or a corner note is.
  wrong-one: "This is wrong: $facts."
  wrong-many: "These are wrong: $facts."
  wrong-together: "No solution has all of these: $facts."
  no-hard-part: The tiers up to $tier finish the puzzle from here, so skipping would show the whole solution.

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
  gave-up: No $band puzzle of this size was found. Try again, or choose another size.
  unlearned: The techniques that you have learned go no further here.
  lesson: lesson $number ("$title")
  unlocks: $lessons unlocks this position.
  unlock: Together, $lessons unlock this position.
  untaught: The next move takes a technique that no lesson teaches.

review:
  unfinished: A solve can be reviewed once it is finished.
  summary: "You made $marks: $parts."
  forced-one: 1 was forced when you made it
  forced-many: $number were forced when you made them
  helped: $number came with help
  guessed-one: 1 was a lucky guess
  guessed-many: $number were lucky guesses
  none: The puzzle came with all of these marks, so there is nothing to review.
  all-forced: You made $marks, and each was forced when you made it.
  moves: You also had the open moves shown.
  walkthrough: You also opened the walkthrough.
  forced-shown: $mark was forced, by "$technique".
  forced-supposed: "$mark was forced, by a short what-if. Suppose the opposite, and this follows."
  guessed: $mark was right, but no short reason led to it yet.
  open: This move was open instead, by "$technique".
  stuck: No direct move to a line was open either.
  hint: A hint led to $mark.
  asked: You asked about an edge, and the answer gave $mark.
  skipped: Skipping made a run of marks, the first of them $mark.
  wrong-shown: $mark was wrong, as "$technique" showed.
  wrong-supposed: $mark was wrong, and soon led to a contradiction.
  wrong-unshown: $mark was wrong, though no short reason showed that yet.

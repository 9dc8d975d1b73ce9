# What is said to the setter of a draft.
draft:
  clash: No loop fits $facts together.
  misfit: No loop fits $facts.
  clash-with-marks: No loop fits $clues together with $marks.
  lopsided: with $symmetry symmetry, the clue at $clued needs one at $closed, which the draft keeps blank; put a ? there, or list it as open
  closed: The draft has several solutions, and no cell that may gain a clue.
repair:
  any: Any one of these leaves one solution.
  symmetric: Any one of these leaves one solution, and keeps the symmetry.
  add: Add $clues
  change: Change the $old at $cell to a $new
  with-tier: $edit. The tier is then $tier.

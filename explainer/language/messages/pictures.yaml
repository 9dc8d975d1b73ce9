# Reading a puzzle from a picture. Each follows the file's name, so none is a whole sentence.
scan:
  too_large: the picture is past the limit of $limit megapixels; crop it or scale it down
  damaged: the picture is damaged or cut off
  no_grid: no square grid of dots or rules with clues in its cells was found in the picture
  high_digits: the grid has clues of 4 and more, so it is another genre than Slitherlink
  signs: the grid holds signs that are not digits, so it is another genre than Slitherlink
  black_cells: the clues stand on black cells, so it is another genre than Slitherlink
  other_grid: "skipped a grid: $cause"
  part: skipped a grid that seems to be cut off by the picture's border ($size cells of it show)
  crossed_corners: the corners must go round the grid clockwise from its top left
  uncounted: the cells between those corners could not be counted; give the grid's size
doubt:
  digit: "check $places: hard to read"
  mark: "check $places: it is not clear what is marked there"
  chosen: "check $places: hard to read, and taken as $symbols, which gives the puzzle one solution"
  none: "check $places: as read, the puzzle has no solution"
  several: "check $places: as read, the puzzle has several solutions, so a clue may have been missed"
  undecided: "check $places: the reading could not be confirmed by solving it"
  cut_off: the grid reaches the picture's border, and may go on past it

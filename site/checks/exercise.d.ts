// What the scripts of an exercise use of playable/places.js, with which they share one scope.

/** Half cells across and down from the top left dot. */
type HalfCells = [number, number];

interface ExerciseGrid {
  has(place: HalfCells): boolean;
  cells(): string[];
  words(place: HalfCells): string;
}

declare function placeOf(name: string): HalfCells;
declare function nameOf(place: HalfCells): string;
declare function dotOf(corner: string): HalfCells;
declare function around(place: HalfCells): HalfCells[];
declare function isCell(place: HalfCells): boolean;

// What the scripts in reading/ use of the player's own, with which they share one scope.

/** A sentence, as its passage and its frame there. */
type Spot = [number, number];
/** Top, left, bottom and right, in cells. */
type Area = [number, number, number, number];
/** A fact in words and, unless it is part of the puzzle, the spot that gave it. */
type Cited = [string, number?, number?];

interface Drawn {
  areas: (Area | null)[][];
}

interface Passage extends Drawn {
  stops: number[];
  cites?: number[][];
  supposed?: [x: number, y: number, from: number, to: number][];
}

interface PlayerData {
  rows: number;
  cols: number;
  puzzleLink: string;
  marks: number[][];
  passages: Passage[];
  views: (Drawn & { marks: number })[];
  facts: Cited[];
}

/** An element that stands for the player's sentences from `first` to `last`. */
interface Sentence {
  element: Element;
  first: Spot;
  last: Spot;
}

/** The paragraph of the account that holds the spot or, if it is `chosen`, the sentence. */
interface Place {
  spot: Spot;
  chosen: boolean;
  number?: number;
  isPlayed?: boolean;
}

/** What the account shows in place of a move. With no position, the picture is a frame of the move. */
interface Told {
  picture: [Position | null, number];
  title: string;
  words: string;
  count?: string;
  sentence?: Sentence;
  until: number;
  isWhole: boolean;
}

/** An entry of the browser's history. */
interface Visit {
  puzzle: string;
  index: number;
  frame: number;
  asking: boolean;
  chosen: boolean;
  leaps: number;
  place?: Place;
}

interface View {
  scale: number;
}

interface Board {
  viewport: { shows(area: Area, view: View): boolean; on(area: Area, scale: number): View };
  data: PlayerData;
}

interface Player {
  root: HTMLElement;
  data: PlayerData;
  sections: HTMLElement[];
  names: string[];
  last: number;
  index: number;
  frame: number;
  asking: boolean;
  told?: Told;
  deciders: Map<number, Spot>;
  board: Board & { areas: Area[]; goal: View; glide(view: View): void };
  trail: Trail;
  reasons: Reasons;
  account: Account | null;
  part(name: string): HTMLElement;
  on<Type extends keyof WindowEventMap>(
    target: EventTarget,
    type: Type,
    listener: (event: WindowEventMap[Type] & { target: HTMLElement }) => unknown,
  ): void;
  go(index: number, frame?: number, how?: { quietly?: boolean; asking?: boolean; chosen?: boolean; told?: Told }): void;
  comeIntoSight(): void;
}

declare class Position {
  constructor(data: PlayerData, index: number);
  passage: Passage;
}

type Copier = (area: Area) => SVGSVGElement;

declare const CELL: number;
declare const HALF: number;
declare function placeKey(x: number, y: number): number;
declare function setAttributes(element: Element, values: Record<string, string | number | boolean>): void;
declare function reveal(element: Element, box: Element, margin: number): void;
declare function boardCopier(board: Board): Copier;
declare function stillOf(board: Board, copyOf: Copier, index: number, frame: number, cropped: boolean): SVGSVGElement;

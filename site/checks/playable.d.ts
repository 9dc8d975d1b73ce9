// What typed scripts use of the playable board, and of `window.Slitherlink`.

/** A slot of the sheet, with its value before and after. Null is blank. */
type SlotChange = [slot: string, before: string | null, after: string | null];

/** Clues, a string a row, with the facts that are marked, oldest first, and a page's own fields. */
interface BoardPosition {
  clues: string[];
  facts?: string[];
  given?: string[];
  fields?: Record<string, string>;
  area?: Area | null;
}

/** The `detail` of an `sl-change` event. */
interface BoardChange {
  added: string[];
  removed: string[];
  by: "user" | "script" | "undo" | "redo";
}

interface BoardSheet {
  grid: { rows: number; cols: number };
  past: SlotChange[][];
  future: SlotChange[][];
  get(slot: string): string | null;
  fields(): Record<string, string>;
  /** The changes that can be undone, oldest first, as far as they are to marks and notes. */
  course(): { added: string[]; removed: string[] }[];
}

interface PlayableBoard {
  root: HTMLElement;
  sheet: BoardSheet;
  /** In half cells, across and down. */
  cursor: [number, number];
  load(position: BoardPosition): void;
  reset(): void;
  clues(): string[];
  facts(): string[];
  added(): string[];
  isBlank(): boolean;
  looksFinished(): boolean;
  fragment(): string;
  puzzLink(): string;
  apply(facts: string[], also?: { erase?: string[]; clues?: string[]; fields?: Record<string, string> }): void;
  undo(times?: number): void;
  redo(): void;
  showHistory(): void;
  highlight(highlight: object | null | undefined): void;
  takeTool(name: string): void;
  moveCursor(place: [number, number]): void;
  focus(): void;
  refreshStill(): void;
}

/** A script that adds a call declares it in an interface of this name. */
interface SlitherlinkCalls {
  playable(element: Element): PlayableBoard;
  pressHistory(board: PlayableBoard, event: KeyboardEvent): boolean;
  /** A damaged fragment raises a SyntaxError. */
  readFragment(fragment: string): BoardPosition;
  readOwnLink(link: string): BoardPosition | null;
  fragmentOf(position: BoardPosition): string;
  show(container: Element, html: string): Player;
}

declare var Slitherlink: SlitherlinkCalls;

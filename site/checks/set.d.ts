// What the scripts in set/ are given by the build, and use of the older ones.

/** Swap rows with columns or not, and then keep (1) or reverse (-1) each axis. */
interface GridTurn {
  swap: boolean;
  down: number;
  right: number;
}

interface BenchSettings extends SolveSettings {
  symmetries: Record<string, GridTurn[]>;
  tiers: string[];
  usualTier: string;
}

interface PlayableBoard {
  view: { pointAt(event: MouseEvent): [number, number] | null };
}

interface Loader {
  pictures: PictureReader;
  read(input: object, opening?: Opening): Promise<void>;
}

declare function pngOf(svg: Blob): Promise<Blob | null>;

interface SlitherlinkCalls {
  setPage: object;
}

// The data that `formats/src/play` writes into a page. A cell or an entry is named by its index.

/** Text with styles. Only the tags that `shared/rich-text.js` lists are ever made. */
export type RichText = RichPart[];

export type RichPart =
  | string
  | { image: string; description: string }
  | { tag: string; children: RichText; link?: string; light?: string; dark?: string };

/** What every page has. */
export interface PageData {
  /** The name under which this puzzle's progress is stored. */
  id: string;
  phrases: Record<string, string>;
  title: RichText;
  author: string;
  copyright: string;
  notes: RichText[];
  /** Whether the page may check, reveal and hint. */
  canReveal: boolean;
  /** The answers, as JSON in Base64. */
  answers: string;
}

export interface Cell {
  kind: "white" | "block" | "void";
  label?: string;
  /** The letters that are printed in the cell, which the player cannot change. */
  given?: string;
  isCircled?: boolean;
  isShaded?: boolean;
  /** A bar at the end of the cell, in reading order. */
  hasBarAfter?: boolean;
  hasBarBelow?: boolean;
  background?: string;
  colour?: string;
  /** Small texts, by the ipuz name of their corner, such as `TR`. */
  marks?: Record<string, string>;
}

export interface Entry {
  label: string;
  /** The name that is read out, such as "1 Across". */
  name: string;
  direction: "across" | "down" | "other";
  cells: number[];
  clue: RichText;
  /** All the entries of a linked clue, in order. */
  parts?: number[];
}

export interface Word {
  text: string;
  letters: string[];
}

export interface CrosswordData extends PageData {
  width: number;
  isRightToLeft: boolean;
  /** Whether a cell holds a whole grapheme cluster, and not only a letter with its marks. */
  hasClusters: boolean;
  cells: Cell[];
  entries: Entry[];
  clueLists: { heading: string; entries: number[] }[];
  /** Only a fill-in has these. */
  wordLists: { heading: string; words: Word[] }[];
  /** The answers that a worksheet shows, in alphabetical order. */
  wordBank: string[];
  /** The cells that spell a worksheet's secret word. */
  secretCells: number[];
  /** The rows of the on-screen keyboard. There are none if the script has too many letters. */
  keyboard: string[][];
}

/** For each cell, the answers that it accepts. */
export type Solution = string[][];

export interface CrosswordAnswers {
  /** Every letter that the answers use. */
  alphabet: string[];
  /** Every solution, or none if they are unknown or too many. */
  solutions: Solution[];
  /** A fill-in's entries in an order in which each follows from those before it. */
  hints: { entry: number; word: Word; reason: string }[];
}

export interface Point {
  x: number;
  y: number;
}

/** Places are in percent of the picture's side. */
export interface BoxData extends PageData {
  corners: Point[];
  letters: (Point & { letter: string; side: number })[];
  minWordLength: number;
  /** The number of words in a shortest chain. */
  fewest: number;
}

export interface BoxAnswers {
  /** Every playable word, with the most familiar first. */
  words: string[];
  /** The chain that hints lead to, for as long as the player follows it. */
  chain: string[];
}

/** What the player has written in one cell. */
export interface Square {
  text: string;
  isPencil: boolean;
  mark: "none" | "wrong" | "revealed";
}

/** One moment in the solving of a crossword. A state is never changed, so undo only keeps old ones. */
export interface State {
  squares: Square[];
  cell: number;
  /** The entry that the cursor is in. A cell may be in none. */
  entry: number | undefined;
  /** The cell that the last key wrote in. An accent that is typed next joins its letter. */
  lastTyped?: number;
}

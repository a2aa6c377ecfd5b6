// How another screen hands a crossword to the editor.

import type { PuzzleFile } from "engine";

let waiting: PuzzleFile | undefined;

/** Goes to the Construct screen, which opens the crossword as a new draft. */
export function openInEditor(puzzle: PuzzleFile): void {
  waiting = puzzle;
  location.hash = "construct";
}

export function takeWaitingPuzzle(): PuzzleFile | undefined {
  const puzzle = waiting;
  waiting = undefined;
  return puzzle;
}

// Joins the page to the editor, which lives in a worker of its own.
//
// It sends commands and the searches' updates to the editor, one step at a time. It then carries out
// what the step asks for: storing the draft, and starting or cancelling searches. If the editor's
// worker crashes, a new one opens the draft as it was after the last step.

import type { Command, EditorView, NamedBytes, Note, Outcome, Reading, Step } from "engine";
import { EngineWorker } from "../../engine/engine-worker";
import { Autosave, copiedMessage } from "../../storage/autosave";
import { fileOf, type Item } from "../../storage/items";
import type { WordSettings } from "../../storage/preferences";
import { Lists } from "./lists";
import { Searches } from "./searches";

/** These commands need nothing but the draft and the cursor, so they can be repeated after a crash. */
const TYPING: Command["kind"][] = ["type", "paste", "rebus", "writeRow"];

const RESTARTED =
  "The editor failed, and was started again. Your draft is safe, but “Undo” cannot go back past this point.";
const BUILTIN_IN_USE =
  "One of your lists cannot be read, so only the built-in list is in use. Untick or delete it under “Lists”.";
const OLD_LISTS_IN_USE =
  "One of your lists cannot be read, so the lists in use have not changed. Untick or delete it under “Lists”.";

/** The name of a draft that was given none. Any other name becomes a new grid's title. */
export const UNTITLED = "Untitled";

export class Session {
  view?: EditorView;
  /** What reading the draft and the lists had to say, or why that failed. */
  messages?: Outcome<unknown>;
  /** The notes on reading an imported file. They stand until the first command. */
  importNotes: Note[] = [];
  /** What has gone wrong with each part. A part that works has an empty text. */
  readonly warnings = { storage: "", editor: "", lists: "", search: "" };
  /** The draft as it stands. It is empty for a new grid until the first step. */
  file: NamedBytes;
  reading: Reading;
  readonly lists = new Lists();
  /** Is called whenever any of the above has changed. */
  onChange = () => {};

  #autosave: Autosave;
  #size: string;
  #worker = new EngineWorker();
  #searches = new Searches({
    onUpdates: () => this.#queueStep(),
    onFailure: (reason) => {
      this.warnings.search = `A search has stopped with no result: ${reason}. Any change to the grid starts it again.`;
      this.onChange();
    },
  });
  #commands: Command[] = [];
  #wantsClueHelp = false;
  /** Every use of the worker waits its turn here, so that the steps cannot overtake each other. */
  #queue: Promise<unknown>;
  #isStepQueued = false;
  #isClosed = false;

  /** `size` is used only if the item's file is empty. */
  constructor(item: Item, size = "") {
    this.file = item.file;
    this.reading = item.reading ?? {};
    this.#size = size;
    this.#autosave = new Autosave(item, (saved, wasCopied) => {
      if (wasCopied) {
        this.warnings.storage = copiedMessage(saved);
        this.onChange();
      }
    });
    this.#queue = this.#open();
  }

  get item(): Item {
    return this.#autosave.item;
  }

  /** The draft as a file with the draft's own name. */
  namedFile(): NamedBytes {
    return fileOf({ ...this.item, file: this.file });
  }

  send(...commands: Command[]): void {
    this.importNotes = [];
    this.#commands.push(...commands);
    this.#queueStep();
  }

  showClueHelp(isWanted: boolean): void {
    this.#wantsClueHelp = isWanted;
    this.#queueStep();
  }

  changeLists(changes: Partial<WordSettings>): void {
    this.lists.changeSettings(changes);
    this.onChange();
    this.refreshLists();
  }

  /** Gives the editor the stored lists, if they are not the ones that it has. */
  refreshLists(): void {
    this.#enqueue(async () => {
      const request = await this.lists.readIfChanged(this.reading, this.view?.style === "british");
      if (!request) {
        return;
      }
      this.messages = await this.#worker.call("changeLists", request);
      this.warnings.lists = this.messages.failure ? OLD_LISTS_IN_USE : "";
      if (!this.messages.failure) {
        this.lists.words = request.words;
      }
      await this.#step([]);
    });
  }

  /** Ends the session, once the commands that have been sent are carried out. */
  close(): Promise<unknown> {
    this.#enqueue(async () => {
      this.#isClosed = true;
      this.#searches.cancelAll();
      this.#worker.end();
    });
    return this.#queue;
  }

  #enqueue(work: () => Promise<void>): void {
    this.#queue = this.#queue.then(() => (this.#isClosed ? undefined : work()));
  }

  #queueStep(): void {
    if (!this.#isStepQueued) {
      this.#isStepQueued = true;
      this.#enqueue(() => {
        this.#isStepQueued = false;
        return this.#step(this.#commands.splice(0));
      });
    }
  }

  async #open(): Promise<void> {
    await this.lists.load();
    const lists = (await this.lists.readIfChanged(this.reading, this.view?.style === "british"))!;
    const draft = {
      file: this.file.bytes.length > 0 ? this.file : null,
      size: this.#size,
      title: this.item.name === UNTITLED ? "" : this.item.name,
    };
    this.lists.words = lists.words;
    this.messages = await this.#worker.call("openEditor", { ...draft, ...lists });

    // A faulty list must not lock the user out of their draft.
    let { failure } = this.messages;
    if (failure) {
      this.#replaceWorker();
      const words = (this.lists.words = { ...lists.words, lists: [] });
      ({ failure } = await this.#worker.call("openEditor", { ...draft, words, clues: [] }));
      this.warnings.lists = BUILTIN_IN_USE;
    }
    if (failure) {
      this.#isClosed = true;
      this.#worker.end();
      this.onChange();
      return;
    }

    // From here on the draft is ipuz, in which no character stands for a block.
    this.reading = { ...this.reading, blocks: "" };
    this.importNotes = this.item.revision === 0 ? this.messages.notes : [];
    // Merely opening a draft is no change, which would get in the way of another tab.
    await this.#step([], { saves: this.item.revision === 0, restarts: false });
  }

  #replaceWorker(): void {
    this.#worker.end();
    this.#worker = new EngineWorker();
    this.#searches.cancelAll();
  }

  /** Opens the draft in a new worker, puts the cursor back, and repeats any typing that was lost. */
  async #restart(lost: Command[]): Promise<void> {
    const { cursor, slot } = this.view!;
    this.warnings.editor = RESTARTED;
    this.#replaceWorker();
    await this.#open();

    const once = { saves: true, restarts: false };
    if (this.view!.cursor !== cursor) {
      await this.#step([{ kind: "moveTo", cell: cursor }], once);
    }
    if (this.view!.slot?.name !== slot?.name) {
      await this.#step([{ kind: "press", button: "turn" }], once);
    }
    if (lost.every(({ kind }) => TYPING.includes(kind))) {
      await this.#step(lost, once);
    }
  }

  async #step(commands: Command[], { saves = true, restarts = true } = {}): Promise<void> {
    const updates = this.#searches.takeUpdates();
    const request = { commands, updates, wantsClueHelp: this.#wantsClueHelp };
    const outcome = await this.#worker.call("stepEditor", request);
    if (outcome.value) {
      this.#carryOut(outcome.value, saves);
    } else if (this.#worker.hasEnded && restarts) {
      await this.#restart(commands);
    } else {
      this.messages = outcome;
    }
    this.onChange();
  }

  #carryOut(step: Step, saves: boolean): void {
    const hasStyleChanged = step.view.style !== this.view?.style;
    this.view = step.view;

    if (step.draft) {
      this.file = step.draft;
      if (saves) {
        void this.#autosave.save({ file: step.draft, reading: this.reading });
      }
    }
    if (step.scores.length > 0) {
      this.lists.changeScores(step.scores);
    }

    for (const order of step.started) {
      this.warnings.search = "";
      this.#searches.start(order, this.lists.words);
    }
    step.cancelled.forEach((id) => this.#searches.cancel(id));
    if (hasStyleChanged) {
      this.refreshLists();
    }
  }
}

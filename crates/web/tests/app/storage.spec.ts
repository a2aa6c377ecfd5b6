// Work is never lost: not to a reload, another tab, a full disk or a crashed worker.

import { readFileSync } from "node:fs";
import { App, commandLine, expect, test } from "./app";

/** Waits until the stored draft holds `letter`. */
async function expectStored(app: App, letter: string): Promise<void> {
  const storedText = () =>
    app.page.evaluate(
      () =>
        new Promise<string>((resolve) => {
          const opening = indexedDB.open("crossbox");
          opening.onsuccess = () => {
            const reading = opening.result.transaction("items").objectStore("items").getAll();
            reading.onsuccess = () =>
              resolve(
                reading.result.map(({ file }) => new TextDecoder().decode(file.bytes)).join(),
              );
          };
        }),
    );
  await expect.poll(storedText).toContain(letter);
}

test("a draft survives a reload, and can be renamed, downloaded and deleted", async ({ app }) => {
  await app.open("construct");
  await app.startDraft("4");
  await app.typeInGrid("quiz");
  await expectStored(app, '"Z"');
  await app.page.reload();
  await app.expectGrid(/^QUIZ\//);

  await app.press("All drafts");
  await app.answer("Rename Untitled", "Monday");
  const file = await app.download("Download Monday");
  expect(commandLine("convert --format grid", file).toString()).toContain("QUIZ");
  await app.answer("Delete Monday");
  await expect(app.screen).toContainText("will be listed here");
});

test("a worksheet survives a reload", async ({ app }) => {
  await app.open("make");
  await app.field("Word 1").fill("otter");
  await app.field("Clue 1").fill("A swimmer");
  await expectStored(app, "A swimmer");
  await app.page.reload();
  await expect(app.field("Word 1")).toHaveValue("otter");
  await expect(app.field("Clue 1")).toHaveValue("A swimmer");
});

test("two tabs that change one draft keep both changes", async ({ app, context }) => {
  await app.open("construct");
  await app.startDraft("4");
  const other = new App(await context.newPage());
  await other.open("construct");
  await other.press("Untitled");
  await other.verdict.waitFor();

  await app.typeInGrid("quiz");
  await expectStored(app, '"Z"');
  await other.typeInGrid("jinx");
  await expect(other.screen.getByRole("alert")).toContainText("Another tab has changed this too");

  await other.press("All drafts", "Untitled");
  await other.expectGrid(/^QUIZ\//);
  await other.press("All drafts", "Untitled (copy)");
  await other.expectGrid(/^JINX\//);
});

const STORAGE_FAULTS = {
  "is full": () => {
    IDBObjectStore.prototype.put = () => {
      throw new DOMException("no room", "QuotaExceededError");
    };
  },
  "is not available": () => {
    IDBFactory.prototype.open = () => {
      throw new DOMException("blocked", "SecurityError");
    };
  },
};

for (const [problem, cause] of Object.entries(STORAGE_FAULTS)) {
  test(`if storage ${problem}, the app says so and offers a download`, async ({ app }) => {
    await app.page.addInitScript(cause);
    await app.open("construct");
    await app.startDraft("4");
    await app.typeInGrid("quiz");
    await app.expectGrid(/^QUIZ\//);

    const warning = app.page.getByRole("alert");
    await expect(warning).toContainText(`storage ${problem}`);
    const [download] = await Promise.all([
      app.page.waitForEvent("download"),
      warning.getByRole("button").click(),
    ]);
    const file = readFileSync(await download.path());
    expect(commandLine("convert --format grid", file).toString()).toContain("QUIZ");
  });
}

test("crashed workers are replaced, with nothing lost", async ({ app }) => {
  await app.open("construct");
  await app.startDraft("4");
  await app.typeInGrid("mi");
  await app.expectGrid(/^MI\.\./);

  // Each worker will throw as it sends its next reply.
  for (const worker of app.page.workers()) {
    const crash = () => {
      globalThis.postMessage = () => {
        throw new Error("a crash");
      };
    };
    await worker.evaluate(crash).catch(() => "It has ended already.");
  }
  await app.typeInGrid("n");
  await expect(app.screen.getByRole("alert")).toContainText("was started again");
  await app.expectGrid(/^MIN/);
  await app.press("Fill");
  await app.expectGrid(/^MIN[A-Z/]+$/);
});

test("a grid with a block character of its own can be opened again", async ({ app }) => {
  await app.open("construct");
  await app.unfold("Language and letters");
  await app.field("Block character").fill("X");
  await app.choose("Start from a file…", "grid.txt", "XZAP\n....\n....\n...X\n");
  await expectStored(app, '"Z"');
  await app.page.reload();
  await app.expectGrid(/^#ZAP\//);
});

test("a draft that version 1 of the storage holds is opened", async ({ app }) => {
  const ipuz = commandLine("convert --format ipuz", "BAT\nORE\nWED\n").toString();
  // The home screen does not touch the storage.
  await app.open("");
  await app.page.evaluate(
    (text) =>
      new Promise((resolve) => {
        const opening = indexedDB.open("crossbox", 1);
        opening.onupgradeneeded = () => {
          const file = { name: "draft.ipuz", bytes: new TextEncoder().encode(text) };
          const items = opening.result.createObjectStore("items", { keyPath: "id" });
          items.createIndex("kind", "kind");
          items.put({ id: "1", kind: "draft", name: "Old", file, revision: 3, savedAt: 0 });
          opening.result.createObjectStore("scores", { keyPath: "word" });
          opening.result.createObjectStore("settings", { keyPath: "name" });
        };
        opening.onsuccess = () => resolve(opening.result.close());
      }),
    ipuz,
  );
  await app.open("construct");
  await app.press("Old");
  await app.expectGrid(/^BAT\/ORE\/WED$/);
});

// The screen on which a worksheet or a book is made.

import { readFileSync } from "node:fs";
import { puzzleFile } from "../player/player";
import { App, commandLine, expect, scratchFile, test } from "./app";

const LIST = `word,clue
delta,Where a river meets the sea
otter,"A playful swimmer, with whiskers"
source,Where a river begins
meander,A wide bend
estuary,A mouth with tides
`;

test("a worksheet, its key and a class set are those of the command line", async ({ app }) => {
  await app.open("make");
  await app.choose("Add a list from a file…", "class.csv", LIST);
  await expect(app.field("Clue 2")).toHaveValue("A playful swimmer, with whiskers");
  await app.field("Title").fill("Rivers");
  await app.field("Word bank").check();
  await expect(app.screen.getByAltText("A preview of the page")).toBeVisible();

  const list = scratchFile("class.csv", LIST);
  const make = `generate xword --words ${list} --title Rivers --word-bank --seed 0 --paper letter`;
  const same = (file: Buffer, options: string) => file.equals(commandLine(`${make} ${options}`));
  expect(same(await app.download("Download PDF"), "--format pdf")).toBe(true);
  expect(same(await app.download("File to play"), "--format html")).toBe(true);

  const key = scratchFile("key.pdf", "");
  commandLine(`${make} --format pdf --key ${key}`);

  expect((await app.download("Answer key")).equals(readFileSync(key))).toBe(true);

  await app.field("Class size").fill("3");
  const set = await app.download("Download class set");
  expect(same(set, "--format pdf --puzzles 3 --no-answers")).toBe(true);
});

test("a pasted list becomes a table, whose columns can be corrected", async ({ app }) => {
  await app.open("make");
  await app.field("Word 1").evaluate((field) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", "perro\tdog\ngato\tcat\ntoro\tbull\n");
    field.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
  });
  await expect(app.field("Word 2")).toHaveValue(/^gato$/i);
  await app.field("Columns").selectOption("clue,word");
  await expect(app.field("Word 2")).toHaveValue(/^cat$/i);
  await expect(app.field("Clue 2")).toHaveValue("gato");
});

test("a word that cannot go in a grid is named by its row", async ({ app }) => {
  await app.open("make");
  await app.field("Word 1").fill("otter");
  await app.field("Word 2").fill("fish & chips");
  await expect(app.screen.locator(".failure")).toContainText("word 2, “fish & chips”, has “&”");
});

test("a worksheet can be played at once, and its text stays text", async ({ app }) => {
  const markup = "</script><img src=x onerror=alert(1)>";
  await app.open("make");
  await app.press("Try an example");
  await app.field("Title").fill(markup);
  await app.press("Play now");
  await expect(app.page.frameLocator("iframe").getByRole("heading").first()).toContainText(markup);
});

test("a book of number fill-ins is that of the command line", async ({ app }) => {
  await app.open("make");
  await app.press("Number fill-in");
  await app.field("Puzzles").fill("2");
  const command = "generate xword --digits --puzzles 2 --seed 0 --paper letter --format pdf";
  expect((await app.download("Download book")).equals(commandLine(command))).toBe(true);
});

test("a book is bound from the user's own files", async ({ app }) => {
  await app.open("make");
  await app.press("Book of my files");
  await app.choose("Add files…", "junction.xd", puzzleFile("junction.xd"));
  await app.choose("Add files…", "rivers.csv", LIST);
  await expect(app.screen.getByAltText("A preview of the first puzzle")).toBeVisible();
  const files = [
    scratchFile("junction.xd", puzzleFile("junction.xd")),
    scratchFile("rivers.csv", LIST),
  ];
  const command = `book ${files.join(" ")} --seed 0 --paper letter --format pdf`;
  expect((await app.download("Download book")).equals(commandLine(command))).toBe(true);
});

test("a removed row can be put back, and a new tab offers the last worksheet", async ({ app }) => {
  await app.open("make");
  await app.press("Try an example", "Remove row 1");
  await expect(app.field("Word 1")).toHaveValue("otter");
  await app.press("Put back delta");
  await app.field("Title").fill("Rivers");
  await expect(app.screen.getByAltText("A preview of the page")).toBeVisible();

  const other = new App(await app.page.context().newPage());
  await other.open("make");
  await other.press("Go on with “Rivers”");
  await expect(other.field("Word 1")).toHaveValue("delta");
});

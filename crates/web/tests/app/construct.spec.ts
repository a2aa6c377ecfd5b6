// The Construct screen.

import { puzzleFile } from "../player/player";
import { commandLine, expect, test } from "./app";

/** These words make two grids of 3 × 3, each of which is the other's mirror image. */
const SQUARE_WORDS = "BAT;50\nORE;50\nWED;50\nBOW;50\nARE;50\nTED;50\n";

test("a theme becomes a filled, clued and exported crossword", async ({ app }) => {
  await app.open("construct");
  await app.startDraft("11");
  await app.field("Theme entries").fill("chatterbox\nkarate chop");
  await app.press("Design the grid");
  await app.expectGrid(/CHATTERBOX/);
  await expect(app.verdict).toContainText("It can be filled");

  await app.press("Fill");
  await expect(app.verdict).toContainText("The grid is full");
  const filled = await app.grid();
  expect(filled).toMatch(/KARATECHOP/);

  await app.press("Clues");
  await app.screen
    .getByLabel(/CHATTERBOX/)
    .first()
    .fill("One who never stops");
  await expect(app.screen.locator(".clue-help")).toContainText("Definitions");
  await app.press("Report");
  await expect(app.screen.locator(".facts")).toContainText("11×11");

  await app.press("Export");
  const file = await app.download("Download");
  const asText = commandLine("convert --format xd", file).toString();
  expect(asText).toContain(filled.replaceAll("/", "\n"));
  expect(asText).toContain("One who never stops ~ CHATTERBOX");

  await app.press("Test solve");
  await expect(app.page.frameLocator("iframe").getByRole("gridcell")).toHaveCount(121);
});

test("candidates are found, and a theme is chosen from them", async ({ app }) => {
  await app.open("construct");
  await app.startDraft("15");
  await app.unfold("Find candidates");
  await app.field("Search for candidates").fill("~ear 9-11");
  await app.press("Find");
  await expect(app.field("Candidates")).toHaveValue(/E[ -]AR|EA[ -]R/);
  await app.field("How many").fill("2");
  await app.press("Design the grid");
  await app.expectGrid(/EAR.*\/.*EAR/);
});

test("the verdict and the words follow the constructor's own list", async ({ app }) => {
  await app.open("construct");
  await app.startDraft("3");
  await app.press("Lists");
  await app.choose("Add a word list…", "mine.dict", SQUARE_WORDS);
  await app.press("Words");
  const proved = app.screen.locator("[role=option].proved .text");
  await expect(proved).toHaveText(["BAT", "BOW"]);

  await app.typeInGrid("o");
  await expect(app.verdict).toContainText("It cannot be filled");
  await app.press("Undo");
  await expect(app.verdict).toContainText("It can be filled");

  await app.screen.getByRole("option", { name: "BOW" }).click();
  await app.press("Place", "Fill");
  await app.expectGrid(/^BOW\/ARE\/TED$/);
});

test("a replacement is previewed, accepted and undone", async ({ app }) => {
  await app.open("construct");
  await app.startDraft("4");
  await app.press("Fill");
  await expect(app.verdict).toContainText("The grid is full");
  const before = await app.grid();

  await app.press("Replace", "Accept");
  await expect(app.screen).toContainText("Changed ");
  expect((await app.grid()).slice(0, 4)).not.toBe(before.slice(0, 4));
  await app.press("Undo");
  await app.expectGrid(new RegExp(`^${before}$`));
});

test("a word is searched for, placed and banned", async ({ app }) => {
  await app.open("construct");
  await app.startDraft("5");
  await app.field("Search the word lists").fill("=arbez");
  await app.press("Search", "Accept");
  await app.expectGrid(/^(ZEBRA|BRAZE)\//);
  await app.cell(1, 1).click();
  await app.press("Ban", "Lists");
  expect((await app.download("Download them (1)")).toString()).toMatch(/^[A-Z]{5};-\d+\n$/);
});

test("the mouse makes blocks, with their partners", async ({ app }) => {
  await app.open("construct");
  await app.startDraft("4");
  await app.cell(1, 4).click({ button: "right" });
  await app.expectGrid(/^...#\/....\/....\/#...$/);
});

test("an imported crossword is exported whole", async ({ app }) => {
  const junction = puzzleFile("junction.xd");
  await app.open("construct");
  await app.choose("Start from a file…", "junction.xd", junction);
  await app.press("Export");
  const expected = commandLine("convert --format puz", junction);
  expect((await app.download("Download")).equals(expected)).toBe(true);
});

test("a draft's name is its title, and its theme outlasts a reload", async ({ app }) => {
  await app.open("construct");
  await app.field("Name").fill("Drinks");
  await app.press("Start with an empty grid");
  await app.field("Theme entries").fill("orange juice");
  await app.press("Report");
  await expect(app.screen).toContainText("15×15");

  await app.page.reload();
  await expect(app.field("Theme entries")).toHaveValue("orange juice");
  await app.press("Clues");
  await expect(app.screen.getByRole("textbox", { name: "Title" })).toHaveValue("Drinks");
});

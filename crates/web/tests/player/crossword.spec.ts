import { crossbox, expect, PHONE, puzzleFile, test } from "./player.js";

const JUNCTION = puzzleFile("junction.xd");
const FEATURES = puzzleFile("features.ipuz");
const RING =
  "Title: Ring\n\n\nCOW\nA#I\nTEN\n\n\nA1. Moo ~ COW\nA3. X ~ TEN\n\nD1. Pet ~ CAT\nD2. Top ~ WIN\n";

/** A crossword of one entry. */
function oneWord(word: string): string {
  return `Title: One\n\n\n${word}\n\n\nA1. The clue ~ ${word}\n`;
}

test("it is played to its end with keys alone", async ({ player }) => {
  await player.open("convert", JUNCTION);
  const across = [...JUNCTION.matchAll(/^A\d+\..* ~ (\w+)$/gm)].map((match) => match[1]);
  for (const answer of across) {
    await expect(player.status).not.toContainText("Solved");
    await player.type(answer.toLowerCase());
    await player.press("Tab");
  }
  await expect(player.status).toContainText("Solved");

  await player.type("x");
  expect(await player.grid()).toBe(crossbox("solve xword", JUNCTION).trim().replaceAll("\n", "/"));
});

test("the keys move as in a newspaper's app", async ({ player, page }) => {
  await player.open("convert", RING);
  const clue = page.locator(".current-clue");
  await player.cell(1, 1).click();
  await expect(clue).toHaveText("1 AcrossMoo");
  await player.cell(1, 1).click();
  await expect(clue).toHaveText("1 DownPet");
  await player.press("Space");
  await expect(clue).toHaveText("1 AcrossMoo");

  // The first press of an arrow only turns, and an arrow jumps over a block.
  await player.press("ArrowDown", "ArrowDown", "ArrowRight", "i");
  expect(await player.grid()).toBe(".../.#I/...");
  await player.press("Backspace");
  expect(await player.grid()).toBe(".../.#./...");

  await player.press("Shift+Tab", "c", "a", "t", "Backspace", "Backspace", "Home", "Delete");
  expect(await player.grid()).toBe(".../.#./...");
  await player.press("Control+z", "Control+z");
  expect(await player.grid()).toBe("C../A#./...");
  await player.press("Control+y");
  expect(await player.grid()).toBe("C../.#./...");

  await player.press("Escape");
  await expect(player.button("Undo")).toBeFocused();
});

test("only its own answers solve it, and mistakes can be checked", async ({ player }) => {
  await player.open("convert", RING);
  await player.type("cat");
  await player.choose("Check", "Check word");
  await expect(player.status).toHaveText("2 letters are wrong.");
  await expect(player.cell(1, 2)).toHaveAccessibleName(/^A, wrong/);

  await player.press("Tab", "w", "i", "n", "Tab", "o", "Tab", "e");
  expect(await player.grid()).toBe("CAT/O#E/WIN");
  await expect(player.status).toContainText("not right yet");

  await player.choose("Reveal", "Reveal letter");
  await player.choose("Reveal", "Reveal grid");
  expect(await player.grid()).toBe("COW/A#I/TEN");
  await expect(player.status).toHaveText(/^Solved.* 6 letters were revealed\.$/);

  await player.choose("More", "Start again");
  expect(await player.grid()).toBe(".../.#./...");
});

test("pencil marks are told apart, and the timer can be hidden", async ({ player, page }) => {
  await page.clock.install();
  await player.open("convert", RING);
  await player.button("Pencil").click();
  await player.type("c");
  await expect(player.cell(1, 1)).toHaveAccessibleName(/^C, in pencil/);

  await page.clock.runFor(61_000);
  await page.getByRole("button", { name: /^1:0\d, Hide the timer$/ }).click();
  await expect(player.button("Show the timer")).toHaveText("");
});

test("it shows all that a file can hold", async ({ player, page }) => {
  await player.open("convert", FEATURES);
  await expect(page.getByRole("gridcell")).toHaveCount(16);
  await expect(page.locator("h1 i")).toHaveText("feature");
  await expect(page.locator(".notes b")).toHaveText("two");
  await expect(page.locator(".current-clue")).toHaveText("1 AcrossMammal of 102 tales (3)");
  await expect(page.locator(".current-clue sup")).toHaveText("2");
  await expect(player.cell(1, 1)).toHaveAccessibleName(
    /circled.*1 Across: Mammal.*row 1, column 1$/,
  );
  await expect(player.cell(1, 3)).toHaveAccessibleName(/shaded/);
  await expect(player.cell(3, 2)).toHaveCSS("background-color", "rgb(27, 58, 138)");
  await expect(player.cell(3, 3).locator(".bar-below")).toBeVisible();

  // B is the first cell's other answer. Typing passes over a given, and through a linked clue.
  await player.type("bat");
  await player.cell(2, 1).click();
  await player.type("a");
  await player.cell(2, 3).click();
  await player.type("x");
  await page.getByRole("button", { name: "3,4 Sail away" }).click();
  await player.type("bo");
  await player.press("Insert", "a", "t", "Enter", "g", "o");
  expect(await player.grid()).toBe("BAT#/A#H#/BOAT#/##GO");
  await expect(player.status).toContainText("Solved");
});

test("with no solution it can still be filled in", async ({ player }) => {
  await player.open("convert", "Title: Blank\n\n\n???\n\n\nA1. Pet\n");
  await expect(player.button("Check")).toHaveCount(0);
  await player.type("cat");
  expect(await player.grid()).toBe("CAT");
  await expect(player.status).toContainText("no answers to check");
});

test("--no-reveal only says when all is right", async ({ player }) => {
  await player.open("convert --no-reveal", oneWord("CAT"));
  await expect(player.button("Check")).toHaveCount(0);
  await expect(player.button("Reveal")).toHaveCount(0);
  await player.type("cat");
  await expect(player.status).toContainText("Solved");
});

for (const [options, word, typed] of [
  ["", "AÑO", "año"],
  ["", "CAFE", "café"],
  ["", "ÉTÉ", "e\u0301te\u0301"],
  [" --language el", "ΦΩΣ", "φώς"],
  [" --language tr", "İKI", "ikı"],
  [" --language nl", "ĲS", "ijs"],
  [" --language de", "FUSS", "fuß"],
  ["", "שלומ", "שלום"],
]) {
  test(`typing ${typed} gives ${word}`, async ({ player }) => {
    await player.open(`convert${options}`, oneWord(word));
    await player.type(typed);
    expect(await player.grid()).toBe(word);
    await expect(player.page.locator("body")).toHaveClass(/is-solved/);
  });
}

test("an input method's text is shown as it is composed", async ({ player, page }) => {
  await player.open("convert", oneWord("ねこや"));
  const session = await page.context().newCDPSession(page);
  for (const text of ["n", "ね", "ねk", "ねこ"]) {
    await session.send("Input.imeSetComposition", { text, selectionStart: 0, selectionEnd: 0 });
  }
  expect(await player.grid()).toBe("ねこ.");
  await session.send("Input.insertText", { text: "ねこ" });
  expect(await player.grid()).toBe("ねこ.");
  await player.press("Control+z");
  expect(await player.grid()).toBe("...");
});

test("a right-to-left grid starts on the right", async ({ player }) => {
  await player.open("convert", oneWord("אבג"));
  const first = await player.cell(1, 1).boundingBox();
  const last = await player.cell(1, 3).boundingBox();
  expect(first!.x).toBeGreaterThan(last!.x);
  await player.press("ArrowLeft");
  await expect(player.cell(1, 2)).toHaveAttribute("aria-selected", "true");
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("it is played to its end by touch", async ({ player, page }) => {
    await player.open("convert", RING);
    const tapKeys = async (letters: string) => {
      for (const letter of letters) {
        await player.button(letter).tap();
      }
    };
    await player.cell(1, 1).tap();
    await tapKeys("COX");
    await player.button("Delete").tap();
    await tapKeys("W");
    await player.button("Next entry").tap();
    await tapKeys("TEN");
    await player.cell(2, 1).tap();
    await tapKeys("A");
    await player.button("Clues").tap();
    await page.getByRole("button", { name: "2 Top" }).tap();
    await tapKeys("I");
    await expect(player.status).toContainText("Solved");
  });

  test("a Sunday grid, its clue and the keyboard are all in sight", async ({ player, page }) => {
    await player.open(
      "convert",
      `Title: Big\n\n\n${`${"A".repeat(21)}\n`.repeat(21)}\n\nA1. Scream\n`,
    );
    const parts = [
      page.getByRole("grid"),
      page.locator(".current-clue"),
      page.locator(".keyboard"),
    ];
    for (const part of parts) {
      await expect(part).toBeInViewport({ ratio: 1 });
    }
  });
});

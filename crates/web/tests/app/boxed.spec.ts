// The Letter Boxed screen.

import { commandLine, expect, fixture, test } from "./app";

const SIDES = "rin-dsb-utk-mca";

test("a box gives nothing away until it is asked, and then by degrees", async ({ app }) => {
  await app.open("boxed");
  await app.field("Top side, letter 1").click();
  await app.page.keyboard.type(SIDES.replaceAll("-", ""));
  await expect(app.screen).toContainText("It can be solved in 2 words.");
  const words = app.screen.getByRole("list", { name: "Words" }).locator(".unseen");
  await expect(words).toHaveCount(0);

  const answer = commandLine(`solve boxed --sides ${SIDES}`).toString().trim().split("\n");
  await app.press("Give me a hint", "Another hint");
  await expect(words).toHaveText(answer.map((word) => `${word.length} letters: ${word[0]}`));
  await app.press("Show the answer");
  await expect(words).toHaveText(answer);

  await app.press("All solutions");
  const all = commandLine(`solve boxed --sides ${SIDES} --all`).toString().trim().split("\n");
  await expect(app.screen.locator(".chains li")).toHaveCount(all.length);

  await app.field("Words played").fill("brand");
  await expect(words).toHaveText(["BRAND"]);
  await app.press("Show the answer");
  await expect(words).toHaveText(["BRAND", "DRUMSTICK"]);
});

test("the game's saved page gives its own box and words", async ({ app }) => {
  await app.open("boxed");
  await app.choose("Use the game’s saved page…", "today.html", fixture("boxed/game-page.in"));
  await app.press("Show the answer");
  const answer = fixture("boxed/game-page.out").trim().split("\n");
  await expect(app.screen.locator(".tiles .unseen")).toHaveText(answer);
});

test("a letter that is typed twice is named", async ({ app }) => {
  await app.open("boxed");
  await app.field("Top side, letter 1").fill("rindsbutkmcr");
  await expect(app.screen.locator(".failure")).toContainText(/Error:.*R/);
});

test("a gift is the page that the command line makes", async ({ app }) => {
  await app.open("boxed");
  await app.press("Make a box");
  await app.field("Your words").fill("birthday yolks");
  const command = "generate boxed --chain birthday,yolks --seed 0 --paper letter --format pdf";
  expect((await app.download("Download PDF")).equals(commandLine(command))).toBe(true);
});

test("a gift outlasts a look at the hints, and a reload", async ({ app }) => {
  await app.open("boxed");
  await app.press("Make a box");
  await app.field("Your words").fill("marigold");
  await app.field("Title").fill("For Mum");
  await app.press("Get hints", "Make a box");
  await expect(app.field("Your words")).toHaveValue("marigold");
  await expect(app.screen.getByAltText("The page with the box")).toBeVisible();

  await app.page.reload();
  await expect(app.field("Your words")).toHaveValue("marigold");
  await expect(app.field("Title")).toHaveValue("For Mum");
});

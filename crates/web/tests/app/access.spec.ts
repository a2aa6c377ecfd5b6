// The app works on a phone, by keyboard and with a screen reader.

import AxeBuilder from "@axe-core/playwright";
import { PHONE, puzzleFile } from "../player/player";
import { expect, test, type App } from "./app";

async function expectUsable(app: App): Promise<void> {
  const { violations } = await new AxeBuilder({ page: app.page }).analyze();
  expect(violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`)).toEqual([]);
  const overflow = await app.page.evaluate(
    () => document.documentElement.scrollWidth - document.documentElement.clientWidth,
  );
  expect(overflow).toBe(0);
}

test.describe("on a phone", () => {
  test.use(PHONE);

  test("every screen fits, and breaks no rule of accessibility", async ({ app }) => {
    await app.open("");
    await expectUsable(app);

    await app.open("boxed");
    await app.field("Top side, letter 1").fill("rindsbutkmca");
    await app.press("Show the answer");
    await app.screen.getByRole("img").waitFor();
    await expectUsable(app);

    await app.open("make");
    await app.press("Try an example");
    await app.screen.getByAltText("A preview of the page").waitFor();
    await expectUsable(app);

    await app.open("open");
    await app.choose("Choose a file…", "junction.xd", puzzleFile("junction.xd"));
    await app.press("Check");
    await app.screen.getByRole("region", { name: "Result" }).waitFor();
    await expectUsable(app);

    await app.press("Edit");
    for (const panel of ["Design", "Words", "Clues", "Report", "Lists", "Export"]) {
      await app.press(panel);
      await expectUsable(app);
    }
  });

  test("a touch moves the cursor, and the tools work there", async ({ app }) => {
    await app.open("construct");
    await app.startDraft("4");
    await app.cell(1, 4).tap();
    await app.button("Block").tap();
    await app.expectGrid(/^...#\/....\/....\/#...$/);
  });
});

test("the keyboard can fill the grid, and then leave it", async ({ app }) => {
  await app.open("construct");
  await app.field("Size").fill("4");
  await app.page.keyboard.press("Enter");
  await app.typeInGrid("mind");
  await app.page.keyboard.press("Control+Enter");
  await app.expectGrid(/^MIND[A-Z/]+$/);
  await app.page.keyboard.press("Escape");
  await app.page.keyboard.press("Tab");
  await expect(app.button("Block")).toBeFocused();
});

test("the notices are shown", async ({ app }) => {
  await app.open("notices");
  for (const name of ["SCOWL", "WordNet", "DejaVu", "wasm-bindgen", "Jason Miller"]) {
    await expect(app.screen).toContainText(name);
  }
});

// What every page promises, whatever its puzzle.

import { writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import AxeBuilder from "@axe-core/playwright";
import { crossbox, expect, PHONE, puzzleFile, test } from "./player.js";

const JUNCTION = puzzleFile("junction.xd");
const PAGES = [
  ["convert", puzzleFile("features.ipuz")],
  ["convert", JUNCTION],
  ["generate xword --digits --size 9", ""],
  ["generate boxed", ""],
];

for (const [name, device] of Object.entries({ desktop: {}, phone: PHONE })) {
  for (const colorScheme of ["light", "dark"] as const) {
    test.describe(`${colorScheme} on a ${name}`, () => {
      test.use({ ...device, colorScheme });

      test("axe finds no fault, and nothing overflows", async ({ player, page }) => {
        test.slow();
        for (const [command, input] of PAGES) {
          await player.open(command, input);
          const { violations } = await new AxeBuilder({ page }).analyze();
          expect(violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`)).toEqual([]);
          const overflow = await page.evaluate(() => [
            document.documentElement.scrollWidth - innerWidth,
            document.documentElement.scrollHeight - innerHeight,
          ]);
          expect(overflow).toEqual([0, 0]);
        }
      });
    });
  }
}

test("progress is kept for each puzzle, and shared between tabs", async ({ player, page }) => {
  const junction = player.write("convert", JUNCTION);
  await page.goto(junction);
  await player.type("na");
  await player.open("convert --title Other", JUNCTION);
  expect(await player.grid()).toMatch(/^\.\.\.\.#/);

  await page.goto(junction);
  await player.type("m");
  expect(await player.grid()).toMatch(/^NAM\.#/);

  const otherTab = await page.context().newPage();
  await otherTab.goto(junction);
  await otherTab.keyboard.type("e");
  await expect(player.cell(1, 4)).toHaveText("E");
});

test("damaged progress is ignored", async ({ player, page }) => {
  await player.open("convert", JUNCTION);
  await player.type("n");
  await page.addInitScript(() => {
    for (const key of Object.keys(localStorage)) {
      localStorage.setItem(key, '{"version":1,"squares":[null],"cell":999}');
    }
  });
  await page.reload();
  await player.type("x");
  expect(await player.grid()).toMatch(/^X\.\.\.#/);
});

test("it says so if storage fills up during a game", async ({ player, page }) => {
  await player.open("convert", JUNCTION);
  const warning = page.getByText("your progress will not be kept");
  await expect(warning).toBeHidden();

  await page.evaluate(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException("", "QuotaExceededError");
    };
  });
  await player.type("n");
  await expect(warning).toBeVisible();
});

test("it plays in a frame with no storage, and says so", async ({ player, page }, info) => {
  const source = crossbox("convert --format html", JUNCTION);
  const escaped = source.replaceAll("&", "&amp;").replaceAll('"', "&quot;");
  const outer = info.outputPath("outer.html");
  writeFileSync(
    outer,
    `<iframe sandbox="allow-scripts" width="800" height="600" srcdoc="${escaped}">`,
  );
  await page.goto(pathToFileURL(outer).href);

  const frame = page.frameLocator("iframe");
  await expect(frame.getByText("your progress will not be kept")).toBeVisible();
  await frame.getByRole("gridcell").first().click();
  await player.type("n");
  await expect(frame.getByRole("gridcell").first()).toHaveText("N");
});

test("text stays text", async ({ player, page }) => {
  const hostile = `</title></script><!--<script>document.title="taken"</script><b id="x">`;
  const puzzle = JSON.parse(puzzleFile("features.ipuz"));
  puzzle.notes = `<a href="javascript:alert(1)">link</a><img src="https://example.invalid/a.png" alt="far">`;
  puzzle.clues.Down[1][1] = hostile.replaceAll("<", "&lt;");
  puzzle.title = hostile.replaceAll("<", "&lt;");
  await player.open("convert", JSON.stringify(puzzle));

  await expect(page).toHaveTitle(hostile);
  await expect(page.locator("h1")).toHaveText(hostile);
  await expect(page.getByRole("button", { name: `2 ${hostile}` })).toBeVisible();
  await expect(page.locator(".notes")).toHaveText("linkfar");
  await expect(page.locator("a, img, #x")).toHaveCount(0);
});

test("the security policy stops any other script", async ({ page }, info) => {
  const source = crossbox("convert --format html", JUNCTION);
  const path = info.outputPath("changed.html");
  writeFileSync(path, source.replace("</body>", `<script>document.title="taken"</script></body>`));
  await page.goto(pathToFileURL(path).href);
  await expect(page).toHaveTitle("Junction");
});

test("a printed page has the grid and every clue, and no controls", async ({ player, page }) => {
  await player.open("convert", JUNCTION);
  await page.emulateMedia({ media: "print" });
  await expect(page.getByRole("grid")).toBeVisible();
  await expect(page.getByText("Letter after pi")).toBeVisible();
  await expect(player.button("Undo")).toHaveCount(0);
});

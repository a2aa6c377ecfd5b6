// The screen on which any puzzle is opened.

import { puzzleFile } from "../player/player";
import { commandLine, expect, fixture, test } from "./app";

const PASTE = "Drop a file here, or paste a puzzle";

for (const sample of ["boxed/sample", "xword/sample-1"]) {
  test(`the contest input ${sample} is solved to the byte`, async ({ app }) => {
    await app.open("open");
    await app.field(PASTE).fill(fixture(`${sample}.in`));
    await app.press("Solve");
    expect((await app.download("Download the solution")).toString()).toBe(fixture(`${sample}.out`));
  });
}

test("a pasted puzzle is read in the same way after a reload", async ({ app }) => {
  await app.open("open");
  await app.field(PASTE).fill("...\n@@.\n@@.\n\nCAT\nTEN\n");
  await app.unfold("How to read it");
  await app.field("Block character").fill("@");

  await app.page.reload();
  await app.press("Solve");
  await expect(app.screen.getByRole("region", { name: "Result" })).toContainText("CAT");
});

test("an answer is judged", async ({ app }) => {
  await app.open("open");
  await app.field(PASTE).fill(fixture("xword/sample-1.in"));
  await app.unfold("Check an answer of your own");
  const result = app.screen.getByRole("region", { name: "Result" });

  await app.field("Your answer").fill(fixture("xword/sample-1.out"));
  await app.press("Check my answer");
  await expect(result).toContainText("right:");
  await app.field("Your answer").fill(fixture("xword/sample-1.out").replace("EVEN", "OVEN"));
  await expect(result).toHaveCount(0);
  await app.press("Check my answer");
  await expect(result).toContainText("wrong:");
});

test("a crossword is converted and printed as on the command line, and played", async ({ app }) => {
  const junction = puzzleFile("junction.xd");
  await app.open("open");
  await app.choose("Choose a file…", "junction.xd", junction);

  for (const format of ["puz", "ipuz", "jpz", "xd", "html"]) {
    await app.field("Convert to").selectOption(format);
    const expected = commandLine(`convert --format ${format}`, junction);
    expect((await app.download("Download")).equals(expected), format).toBe(true);
  }
  const page = commandLine("convert --paper letter --format pdf", junction);
  expect((await app.download("Download PDF")).equals(page)).toBe(true);

  await app.press("Play");
  await expect(app.page.frameLocator("iframe").getByRole("gridcell")).toHaveCount(81);
  await expect(app.page.frameLocator("iframe").locator(":focus")).toHaveCount(1);
  await app.page.keyboard.type("n");
  await expect(app.page.frameLocator("iframe").getByRole("gridcell").first()).toHaveText("N");
  await app.press("← Back to crossbox", "Edit");
  await app.expectGrid(/^NAME#ABLE\//);
});

test("a damaged file gets a message, which names no flag", async ({ app }) => {
  await app.open("open");
  const file = commandLine("convert --format puz", puzzleFile("junction.xd"));
  await app.choose("Choose a file…", "cut.puz", file.subarray(0, 70));
  await expect(app.screen.locator(".failure")).toContainText("cut.puz");
  await expect(app.screen.locator(".failure")).not.toContainText(/--[a-z]/);
});

test("Stop ends a search, with no claim, and the next job works", async ({ app }) => {
  await app.open("open");
  const unsettled = fixture("bench/fillins/lattice-50-k26-s1.txt");
  await app.choose("Choose a file…", "hard.in", unsettled);
  await app.button("Solve").waitFor();
  const workerEnded = Promise.race(
    app.page.workers().map((worker) => worker.waitForEvent("close")),
  );
  await app.press("Solve", "Stop");
  await workerEnded;
  await expect(app.screen).toContainText("No result: you stopped it");

  await app.field(PASTE).fill(fixture("xword/sample-1.in"));
  await expect(app.screen).toContainText("with 5 entries");
  await app.press("Solve");
  await expect(app.screen).toContainText("1,A,ACNE");
});

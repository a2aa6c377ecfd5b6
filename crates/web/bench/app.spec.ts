// Times the app in Chromium. `cargo xtask bench app` runs this, and names its inputs in the environment.

import { readFileSync } from "node:fs";
import { expect, test, type Browser, type Page } from "@playwright/test";
import { App, APP_URL, fixture } from "../tests/app/app";

const RUNS = 5;
const THEME_LIMIT_MILLISECONDS = 10_000;
const GRIDS_TYPED = 3;
/** In one cell out of this many, an unlikely letter is typed first, and undone. */
const MISTAKE_EVERY = 4;
const CELLS_TYPED = 60;

const themes = readFileSync(process.env.CROSSBOX_THEMES!, "utf8").trim().split("\n");

function printTimes(name: string, times: number[]): void {
  const sorted = times.toSorted((a, b) => a - b);
  const at = (share: number) => sorted[Math.ceil(share * sorted.length) - 1].toFixed(0);
  console.log(`| ${name} | ${sorted.length} | ${at(0.5)} | ${at(0.95)} | ${at(1)} |`);
}

async function timeOpening(browser: Browser): Promise<void> {
  const shown = [];
  const ready = [];
  for (let run = 0; run < RUNS; run++) {
    const page = await browser.newPage();
    await page.goto(APP_URL, { waitUntil: "commit" });
    const readyAt = await page.waitForFunction(
      () => document.body?.dataset.engine && performance.now(),
    );
    ready.push(Number(await readyAt.jsonValue()));
    shown.push(
      await page.evaluate(
        () => performance.getEntriesByName("first-contentful-paint")[0].startTime,
      ),
    );
    await page.close();
  }
  printTimes("the first screen is shown", shown);
  printTimes("the engine is ready", ready);
}

async function timeStop(app: App): Promise<void> {
  await app.open("open");
  await app.choose("Choose a file…", "hard.in", fixture("bench/fillins/lattice-50-k26-s1.txt"));
  const shown = [];
  const times = [];
  for (let run = 0; run < RUNS; run++) {
    await app.press("Solve");
    await app.page.waitForTimeout(500);
    const ended = Promise.race(app.page.workers().map((worker) => worker.waitForEvent("close")));
    const start = performance.now();
    await app.button("Stop").dispatchEvent("click");
    await app.page.waitForFunction(() => document.body.innerText.includes("you stopped it"));
    shown.push(performance.now() - start);
    await ended;
    times.push(performance.now() - start);
  }
  printTimes("after Stop, the page is free for another job", shown);
  printTimes("after Stop, the browser has ended the worker", times);
}

/** Returns the milliseconds that it took, or nothing if there was no pattern in time. */
async function design(app: App, line: string): Promise<number | undefined> {
  const theme = line.split(" ")[0].split(",");
  await app.field("Theme entries").fill(theme.join("\n"));
  const start = performance.now();
  await app.button("Design the grid").dispatchEvent("click");
  const hasTheme = (entry: string) => document.querySelector(".grid")!.textContent.includes(entry);
  try {
    await app.page.waitForFunction(hasTheme, theme[0], { timeout: THEME_LIMIT_MILLISECONDS });
  } catch {
    await app.field("Type in the grid").press("Escape");
    return undefined;
  }
  const time = performance.now() - start;
  await expect(app.verdict).toContainText("It can be filled");
  return time;
}

/** Presses a key, and returns the milliseconds until the grid has changed and until a verdict. */
async function timeKey(page: Page, key: string): Promise<[number, number]> {
  const watch = await page.evaluateHandle(() => ({
    times: new Promise<[number, number]>((resolve) => {
      let start = 0;
      let drawn = 0;
      addEventListener("keydown", (event) => (start = event.timeStamp), { once: true });
      // The letter is drawn before the editor has answered. Only its answer changes a class.
      let hasAnswered = false;
      const observer = new MutationObserver((mutations) => {
        drawn ||= start && performance.now() - start;
        hasAnswered ||=
          drawn > 0 && mutations.some(({ attributeName }) => attributeName === "class");
        if (hasAnswered && !document.querySelector(".verdict.checking")) {
          observer.disconnect();
          resolve([drawn, performance.now() - start]);
        }
      });
      const changes = { subtree: true, childList: true, characterData: true, attributes: true };
      observer.observe(document.querySelector(".grid")!, changes);
      observer.observe(document.querySelector(".verdict")!, changes);
    }),
  }));
  await page.keyboard.press(key);
  return watch.evaluate(({ times }) => times);
}

/** Fills the grid, takes the fill out, and then types the first of its letters. */
async function typeAFill(app: App): Promise<[number, number][]> {
  await app.press("Fill");
  await expect(app.verdict).toContainText("The grid is full");
  const filled = (await app.grid()).replaceAll("/", "");
  await app.press("Clear fill", "Words");
  await expect(app.verdict).toContainText("It can be filled");
  const open = (await app.grid()).replaceAll("/", "");

  const times = [];
  for (let cell = 0; cell < CELLS_TYPED; cell++) {
    if (open[cell] !== ".") {
      continue;
    }
    const keys = cell % MISTAKE_EVERY === 0 ? ["Q", filled[cell]] : [filled[cell]];
    for (const key of new Set(keys)) {
      const target = app.cell(Math.floor(cell / 15) + 1, (cell % 15) + 1);
      if (!(await target.evaluate((element) => element.matches(".cursor")))) {
        await target.click();
        await expect(target).toHaveClass(/cursor/);
      }
      await app.field("Type in the grid").focus();
      times.push(await timeKey(app.page, key));
    }
  }
  await app.press("Design");
  return times;
}

/** The MiB that the page and its workers have in use, without Chromium's code. This needs Linux. */
async function memoryInUse(browser: Browser): Promise<number> {
  const session = await browser.newBrowserCDPSession();
  const { processInfo } = await session.send("SystemInfo.getProcessInfo");
  const sizes = processInfo
    .filter(({ type }) => type === "renderer")
    .map(({ id }) => /RssAnon:\s*(\d+)/.exec(readFileSync(`/proc/${id}/status`, "utf8"))![1]);
  return Math.max(...sizes.map(Number)) / 1024;
}

test("the app's speed", async ({ browser }) => {
  console.log("\n| until | times | median, ms | 95th percentile, ms | longest, ms |");
  console.log("|---|---|---|---|---|");
  await timeOpening(browser);

  const app = new App(await browser.newPage());
  await timeStop(app);
  await app.open("construct");
  await app.startDraft("15");
  if (process.env.CROSSBOX_LIST) {
    await app.press("Lists");
    await app.choose("Add a word list…", "list.dict", readFileSync(process.env.CROSSBOX_LIST));
    await app.field("list.dict").waitFor();
  }

  const designs = [];
  const keys = [];
  let memory = 0;
  for (const [index, theme] of themes.entries()) {
    await app.press("All drafts");
    await app.startDraft("15");
    const time = await design(app, theme);
    if (time !== undefined) {
      designs.push(time);
      keys.push(...(index < GRIDS_TYPED ? await typeAFill(app) : []));
    }
    memory = Math.max(memory, await memoryInUse(browser));
  }
  printTimes(
    "a key is drawn",
    keys.map(([drawn]) => drawn),
  );
  printTimes(
    "the verdict is shown",
    keys.map(([, verdict]) => verdict),
  );
  printTimes("a theme has its pattern", designs);
  console.log(`\n${designs.length} of ${themes.length} themes got a pattern.`);
  console.log(`The page and its workers had at most ${memory.toFixed(0)} MiB in use.`);
});

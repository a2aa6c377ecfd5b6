// What the player's tests share: making a page with crossbox, and reading it as a person does.

import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { fileURLToPath, pathToFileURL } from "node:url";
import { test as base, expect, type Locator, type Page } from "@playwright/test";

export { expect };

export const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };

/** The text of a file in `tests/puzzles`. */
export function puzzleFile(name: string): string {
  return readFileSync(fileURLToPath(new URL(`../puzzles/${name}`, import.meta.url)), "utf8");
}

/** Runs crossbox, and returns what it prints. Arguments are separated by spaces. */
export function crossbox(command: string, input = ""): string {
  const binary = process.env.CROSSBOX_BINARY;
  if (binary === undefined) {
    throw new Error("run these tests with `cargo xtask web --test`");
  }
  return execFileSync(binary, command.split(" "), { input, encoding: "utf8", stdio: "pipe" });
}

export class Player {
  readonly page: Page;
  readonly status: Locator;
  #makePath: () => string;

  constructor(page: Page, makePath: () => string) {
    this.page = page;
    this.status = page.getByRole("status");
    this.#makePath = makePath;
  }

  /** Writes a page with a command of crossbox, and returns its address. */
  write(command: string, input = ""): string {
    const path = this.#makePath();
    writeFileSync(path, crossbox(`${command} --format html`, input));
    return pathToFileURL(path).href;
  }

  async open(command: string, input = ""): Promise<void> {
    await this.page.goto(this.write(command, input));
  }

  /** Rows and columns count from 1. */
  cell(row: number, column: number): Locator {
    const cells = this.page.getByRole("row").nth(row - 1);
    return cells.getByRole("gridcell").nth(column - 1);
  }

  /** The grid as rows with `/` between them. A dot is an empty cell, and `#` is any other kind. */
  async grid(): Promise<string> {
    const rows = await this.page
      .getByRole("row")
      .evaluateAll((elements) =>
        elements.map((row) =>
          [...row.children].map((cell) => (cell.matches(".white") ? cell.textContent || "." : "#")),
        ),
      );
    return rows.map((cells) => cells.join("")).join("/");
  }

  button(name: string): Locator {
    return this.page.getByRole("button", { name, exact: true }).filter({ visible: true }).first();
  }

  async choose(menu: string, choice: string): Promise<void> {
    await this.button(menu).click();
    await this.button(choice).click();
  }

  async press(...keys: string[]): Promise<void> {
    for (const key of keys) {
      await this.page.keyboard.press(key);
    }
  }

  async type(text: string): Promise<void> {
    await this.page.keyboard.type(text);
  }
}

/** Every test also fails if its page throws, breaks its security policy, or makes a request. */
export const test = base.extend<{ player: Player }>({
  player: async ({ page }, use, info) => {
    const faults: string[] = [];
    page.on("pageerror", (error) => faults.push(error.message));
    page.on("console", (message) => message.type() === "error" && faults.push(message.text()));
    page.on("request", (request) => {
      if (!request.isNavigationRequest() && !request.url().startsWith("data:")) {
        faults.push(request.url());
      }
    });

    let pageCount = 0;
    await use(new Player(page, () => info.outputPath(`${(pageCount += 1)}.html`)));
    expect(faults).toEqual([]);
  },
});

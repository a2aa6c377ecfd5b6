// What the app's tests share: opening it, and working its controls as a person does.

import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { test as base, expect, type Locator, type Page } from "@playwright/test";

export { expect };

export const APP_URL = new URL("../../../../target/web/crossbox.html", import.meta.url).href;

/** The text of a file under `fixtures`. */
export function fixture(name: string): string {
  const url = new URL(`../../../../fixtures/${name}`, import.meta.url);
  return readFileSync(fileURLToPath(url), "utf8");
}

/** Runs crossbox, and returns the bytes that it writes. Arguments are separated by spaces. */
export function commandLine(command: string, input: string | Buffer = ""): Buffer {
  const binary = process.env.CROSSBOX_BINARY;
  if (binary === undefined) {
    throw new Error("run these tests with `cargo xtask web --test`");
  }
  return execFileSync(binary, command.split(" "), { input, stdio: "pipe" });
}

/** Writes a file for the command line to read, and returns its path. */
export function scratchFile(name: string, contents: string | Buffer): string {
  const path = base.info().outputPath(name);
  writeFileSync(path, contents);
  return path;
}

export class App {
  readonly page: Page;
  /** The screen that is shown. */
  readonly screen: Locator;
  /** The line that says whether the editor's grid can be filled. */
  readonly verdict: Locator;

  constructor(page: Page) {
    this.page = page;
    this.screen = page.locator(".screen:not([hidden])");
    this.verdict = page.locator(".verdict");
  }

  async open(screen: string): Promise<void> {
    await this.page.goto(`${APP_URL}#${screen}`);
    await this.page.waitForSelector("body[data-engine=ready]");
  }

  button(name: string): Locator {
    return this.screen.getByRole("button", { name, exact: true }).first();
  }

  field(label: string): Locator {
    return this.screen.getByLabel(label, { exact: true }).filter({ visible: true }).first();
  }

  async press(...buttons: string[]): Promise<void> {
    for (const name of buttons) {
      await this.button(name).click();
    }
  }

  /** Opens some options that are folded away. */
  async unfold(label: string): Promise<void> {
    await this.screen.locator("summary", { hasText: label }).click();
  }

  async choose(button: string, name: string, contents: string | Buffer): Promise<void> {
    const [chooser] = await Promise.all([
      this.page.waitForEvent("filechooser"),
      this.press(button),
    ]);
    await chooser.setFiles({ name, mimeType: "", buffer: Buffer.from(contents) });
  }

  async download(button: string): Promise<Buffer> {
    const [download] = await Promise.all([this.page.waitForEvent("download"), this.press(button)]);
    return readFileSync(await download.path());
  }

  /** Presses a button that asks a question, and answers it. */
  async answer(button: string, text?: string): Promise<void> {
    this.page.once("dialog", (dialog) => dialog.accept(text));
    await this.press(button);
  }

  async startDraft(size: string): Promise<void> {
    await this.field("Size").fill(size);
    await this.press("Start with an empty grid");
    await this.verdict.waitFor();
  }

  /** Rows and columns count from 1. */
  cell(row: number, column: number): Locator {
    const rows = this.screen.locator(".grid > *");
    return rows
      .nth(row - 1)
      .getByRole("cell")
      .nth(column - 1);
  }

  /** Types into the editor's grid, from its first cell on. */
  async typeInGrid(text: string): Promise<void> {
    await this.field("Type in the grid").pressSequentially(text);
  }

  /** The editor's grid as rows with `/` between them. A dot is an empty cell, and `#` a block. */
  async grid(): Promise<string> {
    const rows = await this.screen.locator(".grid > *").evaluateAll((elements) =>
      elements.map((row) =>
        [...row.children].map((cell) => {
          const letters = cell.matches(".possible") ? "" : cell.textContent;
          return cell.matches(".block") ? "#" : letters || ".";
        }),
      ),
    );
    return rows.map((cells) => cells.join("")).join("/");
  }

  async expectGrid(pattern: RegExp): Promise<void> {
    await expect.poll(() => this.grid()).toMatch(pattern);
  }
}

/** Every test also fails if its page throws, breaks its security policy, or makes a request. */
export const test = base.extend<{ app: App }>({
  app: async ({ page }, use) => {
    const faults: string[] = [];
    page.on("pageerror", (error) => faults.push(error.message));
    page.on("console", (message) => message.type() === "error" && faults.push(message.text()));
    page.on("request", (request) => {
      if (!request.isNavigationRequest() && !/^(data|blob):/.test(request.url())) {
        faults.push(request.url());
      }
    });
    await use(new App(page));
    expect(faults).toEqual([]);
  },
});

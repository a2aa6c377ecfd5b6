import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { defineConfig } from "@playwright/test";

/** The Chromium that `CHROMIUM` names, or else one on the path, or else Playwright's own. */
function findChromium(): string | undefined {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const names = ["chromium", "chromium-browser", "google-chrome"];
  const paths = folders.flatMap((folder) => names.map((name) => join(folder, name)));
  return process.env.CHROMIUM ?? paths.find((path) => existsSync(path));
}

export default defineConfig({
  testDir: "tests",
  outputDir: "../../target/web/test-results",
  fullyParallel: true,
  workers: 2,
  // These only end a test that hangs. A search may be slow on a busy machine.
  timeout: 180_000,
  expect: { timeout: 60_000 },
  reporter: "dot",
  use: { launchOptions: { executablePath: findChromium() } },
});

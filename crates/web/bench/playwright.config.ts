import { defineConfig } from "@playwright/test";
import tests from "../playwright.config";

export default defineConfig({
  testDir: ".",
  outputDir: "../../../target/web/bench-results",
  workers: 1,
  timeout: 0,
  expect: { timeout: 60_000 },
  reporter: "dot",
  use: { ...tests.use, actionTimeout: 20_000 },
});

import { defineConfig } from "@playwright/test";
import tests from "../playwright.config";

// Measurements and other browsers, which `./dev test` leaves out.
export default defineConfig(tests, {
  testDir: ".",
  workers: 1,
  timeout: 400_000,
  outputDir: "../test-results",
});

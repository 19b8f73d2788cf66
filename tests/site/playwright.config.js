import { defineConfig } from "@playwright/test";
import program from "../../playwright.config.js";

// Against the last `scripts/build-site`.
export default defineConfig(program, {
  outputDir: "../../test-results",
  use: { onSite: true },
  projects: [
    { name: "own", testDir: "." },
    { name: "shared", testDir: "../browser", grepInvert: /@program/ },
  ],
});

import { defineConfig } from "@playwright/test";
import { launchOptions } from "./e2e/support/chromium";

export default defineConfig({
  fullyParallel: true,
  forbidOnly: process.env.CI === "true",
  workers: 2,
  timeout: 60_000,
  expect: { timeout: 10_000 },
  reporter: "dot",
  projects: [
    { name: "unit", testDir: "ui", testMatch: "*.test.ts" },
    { name: "build", testDir: "e2e/support", testMatch: "build.setup.ts", timeout: 600_000 },
    {
      name: "browser",
      testDir: "e2e",
      testMatch: "*.spec.ts",
      dependencies: ["build"],
      use: {
        launchOptions,
        viewport: { width: 1600, height: 940 },
        actionTimeout: 10_000,
        screenshot: "only-on-failure",
      },
    },
    {
      name: "bench",
      testDir: "e2e",
      testMatch: process.env.npm_lifecycle_event === "bench" ? "bench.ts" : [],
      dependencies: ["build"],
      timeout: 300_000,
      use: { launchOptions, viewport: { width: 1600, height: 940 } },
    },
    {
      name: "screenshot",
      testDir: "e2e",
      testMatch: process.env.GRAFT_SCREENSHOT ? "screenshot.ts" : [],
      dependencies: ["build"],
      use: { launchOptions, viewport: { width: 1600, height: 900 }, deviceScaleFactor: 1.5 },
    },
  ],
});

import { execFileSync } from "node:child_process";
import { test } from "@playwright/test";
import { binary, projectRoot } from "./server";

test("build the bundles and the server", () => {
  const options = { cwd: projectRoot, stdio: "inherit" } as const;
  execFileSync(process.execPath, ["scripts/build.mjs"], options);
  execFileSync("go", ["build", "-o", binary, "./cmd/graft"], options);
});

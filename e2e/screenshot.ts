// Makes the README's picture. It is run by scripts/screenshot, and is not one of the tests.
import { join } from "node:path";
import { projectRoot } from "./support/server";
import { expect, test } from "./support/test";

test("photograph the first example while it runs", async ({ page, server }) => {
  await page.goto(server.url);
  await page.getByRole("button", { name: /^Run / }).first().click();
  await expect(page.getByText(/^Running · step [4-9]\d/)).toBeVisible();
  await page.locator('.card[data-tone="running"]').last().click();
  await page.mouse.move(0, 0);
  await page.screenshot({ path: join(projectRoot, "docs/screenshot.png") });
});

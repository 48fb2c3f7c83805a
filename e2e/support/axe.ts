import { AxeBuilder } from "@axe-core/playwright";
import { expect, type Page } from "@playwright/test";

/**
 * Fails if axe finds anything serious on the page as it is now, in the light theme or the dark one. A selector in
 * `within` narrows the check to one panel or dialog, which is much quicker.
 */
export async function expectAccessible(page: Page, within?: string): Promise<void> {
  for (const colorScheme of ["dark", "light"] as const) {
    // Without motion, no colour is measured halfway through a transition.
    await page.emulateMedia({ colorScheme, reducedMotion: "reduce" });
    // The legacy mode differs only for frames, and spares opening a second page for each check.
    const axe = new AxeBuilder({ page }).setLegacyMode().options({ resultTypes: ["violations"] });
    const { violations } = await (within ? axe.include(within) : axe).analyze();
    const serious = violations
      .filter(({ impact }) => impact === "serious" || impact === "critical")
      .flatMap(({ id, nodes }) => nodes.map((node) => `${id} at ${node.target}: ${node.failureSummary}`));
    expect(serious, `in the ${colorScheme} theme`).toEqual([]);
  }
  await page.emulateMedia({ colorScheme: null, reducedMotion: null });
}

import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { Picture } from "../ui/editor/run/picture";
import { projectRoot } from "./support/server";
import { expect, test } from "./support/test";

const FILE = join(
  projectRoot,
  "../shared/corpus/ros-navigation__navigation2/nav2_bt_navigator/behavior_trees",
  "navigate_to_pose_w_replanning_and_recovery.xml",
);

test("Nav2's default tree is run, edited live, rolled back and survives a crash", async ({
  editor,
  page,
  server,
  secondTab,
}) => {
  test.skip(!existsSync(FILE) && process.env.CI !== "true", "the corpus of real files is not beside this checkout");
  test.slow();
  const original = readFileSync(FILE);
  const followPath = page.locator('.card[data-type="FollowPath"]');
  const picture = new Picture();
  let onFrame = () => {};
  page.on("websocket", (socket) =>
    socket.on("framereceived", ({ payload }) => {
      const message = JSON.parse(String(payload));
      if (message.type !== "frame") return;
      picture.receive(message);
      onFrame();
    }),
  );

  await test.step("import and run", async () => {
    await page.goto(server.url);
    await page.locator("#files").setInputFiles(FILE);
    await editor.button("Start").click();
    await editor.expectTone(followPath, "success");
    await editor.expectTone("RecoveryActions", "idle");
  });

  await test.step("make FollowPath and GoalUpdated fail, and see the recovery actions run", async () => {
    for (const card of [followPath, editor.card("GoalUpdated")]) {
      await card.click();
      await editor.button("Fail").click();
      await expect(card).toContainText("fails");
    }
    await editor.button("Start").click();
    for (const action of ["ClearingActions", "Spin", "Wait"]) await editor.expectTone(action, "success");
    await editor.button("Stop").click();
  });

  await test.step("save a version", () => editor.saveVersion("As imported"));
  const other = await secondTab();

  await test.step("add a node while FollowPath runs, and see that it is not restarted", async () => {
    await followPath.click();
    await editor.button("Keep running").click();
    const id = await followPath.getAttribute("data-id");
    const [starts, revisions] = [new Set<number>(), new Set<number>()];
    onFrame = () => {
      const progress = picture.progress.get(id ?? "");
      if (!progress) return;
      starts.add(progress.since);
      revisions.add(picture.revision);
    };
    await editor.button("Start").click();
    await expect(page.getByRole("tabpanel", { name: "Inspector" })).toContainText(/running for [1-9]\.\d s/);
    await editor.field("Search nodes").fill("AlwaysSuccess");
    await editor.drag(editor.button("AlwaysSuccess"), "before", editor.card("PlannerSelector"));
    await expect(editor.toast).toContainText("kept running");
    await editor.expectTone("AlwaysSuccess", "success");
    await editor.expectTone(followPath, "running");
    // Frames give the run's clock at the start of each running node, so a restart would add a later one.
    expect(starts.size).toBe(1);
    expect(revisions).toEqual(new Set([1, 2]));
  });

  await test.step("see the edit in a second tab", () => other.expectTone("AlwaysSuccess", "success"));

  await test.step("delete a branch", async () => {
    await editor.card("ClearingActions").click();
    await page.keyboard.press("Delete");
    await expect(other.card("ClearingActions")).toBeHidden();
    expect(await editor.storedNode("ClearLocalCostmap-Subtree")).toBeUndefined();
  });

  await test.step("roll back, and export the original file byte for byte", async () => {
    await editor.rollBackTo("As imported");
    await expect(other.card("ClearingActions")).toBeVisible();
    expect(await editor.export("XML")).toEqual(original);
  });

  await test.step("kill and restart the server, and find every revision", async () => {
    const everyRevision = () => Promise.all([1, 2, 3, 4].map((number) => editor.api("GET", `?revision=${number}`)));
    const before = await everyRevision();
    await server.kill();
    await expect(page.getByText("Offline")).toBeVisible();
    await server.start();
    await expect(page.getByText("Saved · revision 4")).toBeVisible();
    await editor.button("History").click();
    await page.getByRole("tab", { name: "Edits" }).click();
    await expect(editor.field("History").getByRole("listitem")).toHaveText([
      /revision 4/,
      /revision 3/,
      /revision 2/,
      /revision 1.*As imported/,
    ]);
    expect(await everyRevision()).toEqual(before);
  });
});

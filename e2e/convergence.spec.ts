import { buildSync } from "esbuild";
import type { GraphReply, Revision } from "../ui/editor/wire.gen";
import type { Outcome } from "./support/crowd";
import { seeded } from "./support/random";
import { expect, test } from "./support/test";

const EDITS = 1000;
const TREE = `<root BTCPP_format="4"><BehaviorTree ID="T"><Sequence><A/><B/><C/></Sequence></BehaviorTree></root>`;

test("three clients on a bad line end with the server's graph, and no edit vanishes", async ({
  page,
  server,
  line,
}) => {
  const path = `/api/graphs/${JSON.parse(await server.request("POST", "/api/graphs", TREE)).id}`;
  const entryPoints = [`${import.meta.dirname}/support/crowd.ts`];
  const { outputFiles } = buildSync({ entryPoints, bundle: true, globalName: "crowd", write: false });
  await page.goto(line.url);
  await page.evaluate(`(() => { ${outputFiles[0]?.text}; globalThis.crowd = crowd })()`);

  const below = seeded(11);
  let cuts = 0;
  line.delay = () => below(25);
  const cutting = setInterval(() => {
    cuts += line.cut(() => below(8) === 0);
  }, 100);
  await page
    .evaluate(`crowd.edit("${line.url.replace("http", "ws")}${path}/live", ${EDITS})`)
    .finally(() => clearInterval(cutting));

  const outcome = () => page.evaluate<Outcome>("crowd.outcome()");
  await expect.poll(async () => (await outcome()).unanswered).toBe(0);
  const { graph } = JSON.parse(await server.request("GET", path)) as GraphReply;
  await expect
    .poll(async () => (await outcome()).graphs.map((text) => JSON.parse(text)))
    .toEqual([graph, graph, graph]);

  const { made, reported } = await outcome();
  const history = JSON.parse(await server.request("GET", `${path}/revisions?limit=${EDITS}`)) as Revision[];
  const stored = history.flatMap(({ author }) => author ?? []);
  expect(made).toHaveLength(EDITS);
  expect([...stored, ...reported].sort()).toEqual(made.sort());
  expect(Math.min(stored.length / 200, reported.length / 20, cuts / 3), "each kind of event is common").toBeGreaterThan(
    1,
  );
});

import { test as base, expect } from "@playwright/test";
import { Editor } from "./editor";
import { Line } from "./line";
import { Server } from "./server";

interface Fixtures {
  server: Server;
  editor: Editor;
  line: Line;
  /** Opens the editor's graph in another tab. */
  secondTab(): Promise<Editor>;
  /** The console errors that a test brings about on purpose. Any other fails it. */
  expectedErrors: RegExp[];
}

/** What the browser itself logs while the server is down, as it is at the end of every test. */
const CONNECTION_ERRORS = /net::ERR_(CONNECTION|EMPTY_RESPONSE)|WebSocket connection to .* failed/;

/** Each test has a server and a database of its own. */
export const test = base.extend<Fixtures>({
  expectedErrors: [
    async ({ context }, use) => {
      const errors: string[] = [];
      const expected: RegExp[] = [];
      context.on("console", (message) => message.type() === "error" && errors.push(message.text()));
      context.on("weberror", (error) => errors.push(String(error.error().stack)));
      await use(expected);
      expect(errors.filter((text) => !expected.some((pattern) => pattern.test(text)))).toEqual([]);
    },
    { auto: true },
  ],
  server: async ({ expectedErrors }, use, info) => {
    expectedErrors.push(CONNECTION_ERRORS);
    const server = new Server(info.outputPath("graft.db"));
    await server.start();
    await use(server);
    await server.kill();
  },
  line: async ({ server }, use) => {
    const line = new Line(server);
    await line.open();
    await use(line);
    line.close();
  },
  editor: ({ page, server }, use) => use(new Editor(page, server)),
  secondTab: ({ context, page, server }, use) =>
    use(async () => {
      const other = new Editor(await context.newPage(), server);
      await other.page.goto(page.url());
      await other.saved();
      return other;
    }),
});

export { expect };

import { once } from "node:events";
import { type AddressInfo, connect, createServer, type Socket } from "node:net";
import type { Server } from "./server";

/** A bad network between a browser and a test's own server. The browser opens `url` in place of the server's. */
export class Line {
  url = "";
  /** Says how many milliseconds each piece of data is held up. Its order is kept. */
  delay = () => 0;
  /** While this is set, the server's answers are lost. */
  isOneWay = false;
  private readonly calls = new Set<{ ends: Socket[]; isDead: boolean }>();
  private readonly listener = createServer((near) => this.relay(near));

  constructor(private readonly server: Server) {}

  async open(): Promise<void> {
    await once(this.listener.listen(0, "127.0.0.1"), "listening");
    this.url = `http://127.0.0.1:${(this.listener.address() as AddressInfo).port}`;
  }

  close(): void {
    this.listener.close();
    this.cut(() => true);
  }

  /** Breaks the chosen connections, losing what is on its way. Returns how many. */
  cut(isChosen: () => boolean): number {
    const chosen = [...this.calls].filter(isChosen);
    for (const { ends } of chosen) for (const end of ends) end.destroy();
    return chosen.length;
  }

  /** Makes the present connections carry nothing more, without either end being told. */
  silence(): void {
    for (const call of this.calls) call.isDead = true;
  }

  private relay(near: Socket): void {
    const far = connect(Number(new URL(this.server.url).port), "127.0.0.1");
    const call = { ends: [near, far], isDead: false };
    this.calls.add(call);
    const carry = (from: Socket, to: Socket) => {
      let queue = Promise.resolve();
      const later = (act: () => void) => {
        const due = new Promise((resolve) => setTimeout(resolve, this.delay()));
        queue = queue.then(() => due).then(act);
      };
      from.setNoDelay();
      from.on("data", (data) => call.isDead || (from === far && this.isOneWay) || later(() => to.write(data)));
      from.on("error", () => {}); // Its closing follows.
      from.on("close", () => {
        if (!call.isDead) later(() => to.end());
        if (to.destroyed) this.calls.delete(call);
      });
    };
    carry(near, far);
    carry(far, near);
  }
}

import { parseJson, toJson } from "../model/value";
import type { Ack, Analysis, Edit, Files, Frame, Hello, Message, Notice, Reject, Runs } from "../wire.gen";

export type Incoming = Hello | Ack | Reject | Edit | Analysis | Runs | Notice | Files | Frame;

export interface SocketOwner {
  url(): string;
  receive(message: Incoming): void;
  /** Called whenever a connection drops or fails. Answers whether to try again. */
  lost(): Promise<boolean>;
}

const FIRST_RETRY_MS = 250;
const LONGEST_RETRY_MS = 3000;

/** A WebSocket that reconnects. What is sent while it is down is dropped: the owner sends it again after a hello. */
export class Socket {
  private current: WebSocket | undefined;
  private retryMs = FIRST_RETRY_MS;

  constructor(private readonly owner: SocketOwner) {}

  open(): void {
    const socket = new WebSocket(this.owner.url());
    this.current = socket;
    socket.onmessage = ({ data }) => {
      try {
        this.owner.receive(parseJson<Incoming>(data));
        this.retryMs = FIRST_RETRY_MS;
      } catch (error) {
        // What is held here may now differ from the server's; a new connection starts from a whole graph.
        socket.close();
        throw error;
      }
    };
    socket.onclose = async () => {
      if (!(await this.owner.lost())) return;
      setTimeout(() => this.open(), this.retryMs);
      this.retryMs = Math.min(this.retryMs * 2, LONGEST_RETRY_MS);
    };
  }

  send(message: Message): void {
    if (this.current?.readyState === WebSocket.OPEN) this.current.send(toJson(message));
  }
}

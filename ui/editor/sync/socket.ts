import { parseJson, toJson } from "../model/value";
import type { Ack, Analysis, Edit, Files, Frame, Hello, Message, Notice, Peers, Pong, Reject, Runs } from "../wire.gen";

export type Incoming = Hello | Ack | Reject | Edit | Analysis | Runs | Notice | Files | Frame | Peers;

export interface SocketOwner {
  url(): string;
  receive(message: Incoming): void;
  /** Called whenever a connection drops, fails or falls silent. Answers whether to try again. */
  lost(): Promise<boolean>;
}

const FIRST_RETRY_MS = 250;
const LONGEST_RETRY_MS = 3000;
/** Silence is counted in beats, not by the clock, so that a computer's sleep does not pass for it. */
const BEAT_MS = 4000;
const LEAST_PATIENCE = 3;
const MOST_PATIENCE = 48;

/** A WebSocket that reconnects. What is sent while it is down is dropped: the owner sends it again after a hello. */
export class Socket {
  private current: WebSocket | undefined;
  private retryMs = FIRST_RETRY_MS;
  /** How many silent beats end a connection. It grows, as a huge graph on a slow line is silence too. */
  private patience = LEAST_PATIENCE;

  constructor(private readonly owner: SocketOwner) {}

  open(): void {
    const socket = new WebSocket(this.owner.url());
    this.current = socket;
    let silence = 0;
    const heart = setInterval(() => {
      if (++silence <= this.patience) {
        if (silence === 2) this.send({ type: "ping" });
        return;
      }
      if (socket.readyState === WebSocket.OPEN) this.patience = Math.min(this.patience * 2, MOST_PATIENCE);
      end();
    }, BEAT_MS);
    // It does not wait for the close event, which on a dead line takes minutes.
    const end = async () => {
      clearInterval(heart);
      socket.onmessage = socket.onclose = null;
      socket.close();
      if (!(await this.owner.lost())) return;
      setTimeout(() => this.open(), this.retryMs);
      this.retryMs = Math.min(this.retryMs * 2, LONGEST_RETRY_MS);
    };
    socket.onclose = end;
    socket.onmessage = ({ data }) => {
      silence = 0;
      try {
        const message = parseJson<Incoming | Pong>(data);
        if (message.type === "pong") this.patience = LEAST_PATIENCE;
        else this.owner.receive(message);
        this.retryMs = FIRST_RETRY_MS;
      } catch (error) {
        // What is held here may now differ from the server's; a new connection starts from a whole graph.
        end();
        throw error;
      }
    };
  }

  send(message: Message): void {
    if (this.current?.readyState === WebSocket.OPEN) this.current.send(toJson(message));
  }
}

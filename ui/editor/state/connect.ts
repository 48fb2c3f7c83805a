// Joins the socket to the state that it feeds.
import { effect } from "@preact/signals";
import { runs } from "../run/control";
import { watchFrame } from "../run/watch";
import { ApiError, request } from "../sync/api";
import { type Incoming, Socket } from "../sync/socket";
import type { Notice } from "../wire.gen";
import { analysis, client, connection, graphName, graphUrl, greet, hear, unsaved, versionsSaved } from "./document";
import { runName } from "./view";

export function connect(): void {
  let watched = "";
  const socket: Socket = new Socket({
    url() {
      watched = runName.peek();
      return `${location.origin.replace(/^http/, "ws")}${graphUrl}/live?${new URLSearchParams({ client, run: watched })}`;
    },
    receive: (message) => receive(message, socket),
    lost,
  });
  socket.open();
  effect(() => {
    if (connection.value !== "online" || runName.value === watched) return;
    watched = runName.value;
    socket.send({ type: "watch", run: watched });
  });
  addEventListener("beforeunload", (event) => {
    if (unsaved.value > 0 && connection.value !== "gone") event.preventDefault();
  });
}

function receive(message: Incoming, socket: Socket): void {
  switch (message.type) {
    case "hello":
      runs.value = message.runs;
      greet(message, (outgoing) => socket.send(outgoing));
      break;
    case "analysis":
      analysis.value = message;
      break;
    case "runs":
      runs.value = message.runs;
      break;
    case "frame":
      watchFrame(message);
      break;
    case "notice":
      notice(message);
      break;
    default:
      hear(message);
  }
}

function notice({ what, name }: Notice): void {
  if (what === "renamed") graphName.value = name ?? "";
  else if (what === "versioned") versionsSaved.value++;
  else connection.value = "gone";
}

// A browser hides why a socket failed, so a plain request finds out whether the graph is still there.
async function lost(): Promise<boolean> {
  if (connection.value === "gone") return false;
  connection.value = "offline";
  const gone = await request("GET", `${graphUrl}/revisions?limit=1`).then(
    () => false,
    (error) => error instanceof ApiError && error.status === 404,
  );
  if (gone) connection.value = "gone";
  return !gone;
}

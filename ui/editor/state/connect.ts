// Joins the socket to the state that it feeds.
import { effect } from "@preact/signals";
import { files, hearFromDisk } from "../files/state";
import { runs } from "../run/control";
import { watchFrame } from "../run/watch";
import { ApiError, request } from "../sync/api";
import { type Incoming, Socket } from "../sync/socket";
import { everyone, sharePresence } from "../together/presence";
import type { Notice, RunInfo } from "../wire.gen";
import {
  adopt,
  analysis,
  client,
  connection,
  goOffline,
  graphName,
  graphUrl,
  greet,
  hear,
  outbox,
  versionsSaved,
} from "./document";
import { tell } from "./toasts";
import { MAIN_RUN, runName } from "./view";

const PROBE_MS = 3000;

export function connect(): void {
  let watched = "";
  const socket: Socket = new Socket({
    url() {
      watched = runName.peek();
      const query = new URLSearchParams({ client, run: watched });
      return `${location.origin.replace(/^http/, "ws")}${graphUrl}/live?${query}`;
    },
    receive: (message) => receive(message, socket),
    lost,
  });
  socket.open();
  outbox.inherit(adopt);
  sharePresence((message) => socket.send(message));
  effect(() => {
    if (connection.value !== "online" || runName.value === watched) return;
    watched = runName.value;
    socket.send({ type: "watch", run: watched });
  });
  addEventListener("beforeunload", (event) => {
    if (!outbox.holdsAll && connection.value !== "gone") event.preventDefault();
  });
}

function receive(message: Incoming, socket: Socket): void {
  switch (message.type) {
    case "hello":
      listRuns(message.runs);
      files.value = message.files;
      greet(message, (outgoing) => socket.send(outgoing));
      break;
    case "analysis":
      analysis.value = message;
      break;
    case "runs":
      listRuns(message.runs);
      break;
    case "peers":
      everyone.value = message.peers;
      break;
    case "frame":
      watchFrame(message);
      break;
    case "notice":
      notice(message);
      break;
    case "files":
      files.value = message;
      break;
    default:
      hear(message);
      if (message.type === "edit") hearFromDisk(message);
  }
}

function listRuns(list: RunInfo[]): void {
  runs.value = list;
  if (list.some(({ name }) => name === runName.value)) return;
  tell({ text: `There is no run “${runName.value}” any more, so this is “${MAIN_RUN}”.` });
  runName.value = MAIN_RUN;
}

function notice({ what, name }: Notice): void {
  if (what === "renamed") graphName.value = name ?? "";
  else if (what === "versioned") versionsSaved.value++;
  else connection.value = "gone";
}

// A browser hides why a socket failed, so a plain request finds out whether the graph is still there.
async function lost(): Promise<boolean> {
  if (connection.value === "gone") return false;
  goOffline();
  const gone = await request("GET", `${graphUrl}/revisions?limit=1`, undefined, AbortSignal.timeout(PROBE_MS)).then(
    () => false,
    (error) => error instanceof ApiError && error.status === 404,
  );
  if (gone) connection.value = "gone";
  return !gone;
}

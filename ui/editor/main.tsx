// The editor in the browser. Imports point down this list:
//
//   a folder for each feature   components with their CSS. commands holds every action and its keys; canvas holds
//                               layout, geometry, aiming and painting as plain modules, and the cards over them
//   widgets                     the components that features share
//   state, run                  signals: the graph, the view of it, and the watched run
//   sync                        the copy of the server's graph, undo, the socket and HTTP
//   model                       graphs, diffs, edits and values, with no knowledge of a browser
import "../styles/base.css";
import "./widgets/widgets.css";
import { effect } from "@preact/signals";
import { render } from "preact";
import { App } from "./App";
import { definingCommands } from "./commands/defining";
import { documentCommands } from "./commands/document";
import { editingCommands } from "./commands/editing";
import { navigationCommands } from "./commands/navigation";
import { handleKey, register } from "./commands/registry";
import { runningCommands } from "./commands/running";
import { reportLiveEdits } from "./run/reassure";
import { findUnappliedEdits } from "./run/unapplied";
import { connect } from "./state/connect";
import { graphName, shell } from "./state/document";
import { followUrl } from "./state/url";
import { followFocus } from "./widgets/focus";

register([...editingCommands, ...runningCommands, ...navigationCommands, ...documentCommands]);
register(definingCommands);
addEventListener("keydown", handleKey);
followFocus();
followUrl();
connect();
reportLiveEdits();
findUnappliedEdits();
effect(() => {
  document.title = `${graphName.value} · Graft`;
});
render(<App />, shell);

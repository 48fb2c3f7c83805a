import { Blackboard } from "./blackboard/Blackboard";
import { Canvas } from "./canvas/Canvas";
import { DragGhost } from "./canvas/DragPreview";
import { CommandList } from "./commands/CommandList";
import { UnsupportedDialog } from "./files/Dialect";
import { FileDialog } from "./files/FileDialog";
import { Header } from "./header/Header";
import { NewRunDialog } from "./header/RunControls";
import { History } from "./history/History";
import { SaveVersion } from "./history/SaveVersion";
import { Inspector } from "./inspector/Inspector";
import { Palette } from "./palette/Palette";
import { Trees } from "./palette/Trees";
import { ProblemCount, Problems } from "./problems/Problems";
import { Inputs } from "./run-panel/Inputs";
import { Log } from "./run-panel/Log";
import { RunningList } from "./run-panel/RunningList";
import { dialog, leftTab, rightTab, runTab } from "./state/view";
import { Tabs } from "./widgets/Tabs";
import { Toasts } from "./widgets/Toasts";
import "./app.css";

const dialogs = {
  history: History,
  version: SaveVersion,
  run: NewRunDialog,
  commands: CommandList,
  file: FileDialog,
  unsupported: UnsupportedDialog,
};

function Overlays() {
  const Open = dialog.value && dialogs[dialog.value];
  return Open ? <Open /> : <Toasts />;
}

export function App() {
  return (
    <div class="app">
      <Header />
      <aside class="left" aria-label="Building blocks">
        <Tabs label="Nodes and trees" current={leftTab} panels={{ Nodes: Palette, Trees }} />
      </aside>
      <Canvas />
      <aside class="right" aria-label="Details">
        <Tabs
          label="Node"
          current={rightTab}
          panels={{ Inspector, Problems }}
          badges={{ Problems: <ProblemCount /> }}
        />
        <Tabs label="Run details" current={runTab} panels={{ Blackboard, Inputs, Running: RunningList, Log }} />
      </aside>
      <Overlays />
      <DragGhost />
    </div>
  );
}

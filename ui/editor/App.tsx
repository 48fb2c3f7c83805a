import { Blackboard } from "./blackboard/Blackboard";
import { Plot } from "./blackboard/Plot";
import { Canvas } from "./canvas/Canvas";
import { DragGhost } from "./canvas/DragPreview";
import { Definitions } from "./definitions/Definitions";
import { Sheet } from "./definitions/Sheet";
import { EditingLayer } from "./editing/EditingLayer";
import { DropZone } from "./files/Import";
import { Header } from "./header/Header";
import { History } from "./history/History";
import { Inspector } from "./inspector/Inspector";
import { Outline } from "./outline/Outline";
import { Palette } from "./palette/Palette";
import { Trees } from "./palette/Trees";
import { ProblemCount, Problems } from "./problems/Problems";
import { Inputs } from "./run-panel/Inputs";
import { Log } from "./run-panel/Log";
import { PanelHeight } from "./run-panel/PanelHeight";
import { RunningList } from "./run-panel/RunningList";
import { SourcePane } from "./source/SourcePane";
import { leftTab, rightTab, runTab } from "./state/view";
import { Overlays } from "./widgets/Dialog";
import { Tabs } from "./widgets/Tabs";
import "./app.css";

export function App() {
  return (
    <div class="app">
      <Header />
      <aside class="left" aria-label="Building blocks">
        <Tabs
          label="Nodes and trees"
          current={leftTab}
          panels={{ Nodes: Palette, Outline, Trees, Define: Definitions }}
        />
      </aside>
      <Canvas>
        <Sheet />
        <Plot />
      </Canvas>
      <SourcePane />
      <aside class="right" aria-label="Details">
        <Tabs
          label="Node"
          current={rightTab}
          panels={{ Inspector, Problems }}
          badges={{ Problems: <ProblemCount /> }}
        />
        <Tabs label="Run details" current={runTab} panels={{ Blackboard, Inputs, Running: RunningList, Log }}>
          <PanelHeight />
        </Tabs>
      </aside>
      <History />
      <DropZone />
      <EditingLayer />
      <Overlays />
      <DragGhost />
    </div>
  );
}

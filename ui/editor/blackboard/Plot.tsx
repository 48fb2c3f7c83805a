import { effect, useComputed } from "@preact/signals";
import { X } from "lucide";
import { useEffect, useRef } from "preact/hooks";
import type uPlot from "uplot";
import { brief } from "../model/value";
import { pathLabel } from "../run/readings";
import { graph } from "../state/document";
import { IconButton } from "../widgets/IconButton";
import { onDemand } from "../widgets/onDemand";
import { type Address, idOf, plotted, record, samples, seriesAt, times, togglePlot, valueAt } from "./series";
import "./plot.css";

const library = onDemand(() => import("./uplot.library"));
const COLOURS = 6;
const colourOf = (index: number) => `--series-${index % COLOURS}`;

function nameOf([scope, ...parts]: Address): string {
  return (scope && `${pathLabel(graph.peek(), scope)} › `) + parts.join(".");
}

function dataOf(addresses: Address[]): uPlot.AlignedData {
  const aligned = (values: (number | null)[]) =>
    Array(times.length - values.length)
      .fill(null)
      .concat(values);
  return [[...times], ...addresses.map((address) => aligned(seriesAt(address)))];
}

function Chart({ UPlot, addresses }: { UPlot: typeof uPlot; addresses: Address[] }) {
  const host = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const element = host.current as HTMLElement;
    const size = () => ({ width: element.clientWidth, height: element.clientHeight });
    const token = (name: string) => () => getComputedStyle(element).getPropertyValue(name);
    const axis = { stroke: token("--muted"), grid: { stroke: token("--border"), width: 1 }, ticks: { show: false } };
    const font = `11px ${token("--font")()}`;
    const options: uPlot.Options = {
      ...size(),
      legend: { show: false },
      cursor: { show: false },
      scales: { x: { time: false } },
      axes: [
        { ...axis, font, size: 24, values: (_, ticks) => ticks.map((tick) => `${tick} s`) },
        { ...axis, font, size: 48 },
      ],
      series: [
        {},
        ...addresses.map((_, index) => ({ stroke: token(colourOf(index)), width: 1.6, points: { show: false } })),
      ],
    };
    const chart = new UPlot(options, dataOf(addresses), element);
    const stop = effect(() => {
      samples.value;
      chart.setData(dataOf(addresses));
    });
    const resizes = new ResizeObserver(() => chart.setSize(size()));
    resizes.observe(element);
    const scheme = matchMedia("(prefers-color-scheme: dark)");
    scheme.onchange = () => chart.redraw();
    return () => {
      stop();
      resizes.disconnect();
      scheme.onchange = null;
      chart.destroy();
    };
  }, [addresses]);
  return <div ref={host} class="plot-chart" role="img" aria-label={`${addresses.map(nameOf).join(", ")} over time`} />;
}

function Legend({ address, index }: { address: Address; index: number }) {
  const now = useComputed(() => brief(valueAt(address) ?? "not set"));
  return (
    <button type="button" class="row mono" title="Take it out of the plot" onClick={() => togglePlot(address)}>
      <span class="plot-swatch" style={{ background: `var(${colourOf(index)})` }} />
      {nameOf(address)} <span class="muted">{now}</span>
    </button>
  );
}

/** The chosen numbers over the run's time. It is always mounted, and keeps the samples coming. */
export function Plot() {
  useEffect(record, []);
  const addresses = plotted.value;
  if (addresses.length === 0) return null;
  const loaded = library();
  const close = () => {
    plotted.value = [];
  };
  return (
    <section class="plot" aria-label="Plot">
      <header>
        <div>
          {addresses.map((address, index) => (
            <Legend key={idOf(address)} address={address} index={index} />
          ))}
        </div>
        <IconButton of={X} label="Close the plot" onClick={close} />
      </header>
      {typeof loaded === "string" ? (
        <p class="hint">
          {loaded === "failed" ? "The plot could not be loaded. Reload once the server is back." : "Loading…"}
        </p>
      ) : (
        <Chart UPlot={loaded.UPlot} addresses={addresses} />
      )}
    </section>
  );
}

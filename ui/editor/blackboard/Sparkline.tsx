import { computed, type ReadonlySignal, useComputed } from "@preact/signals";
import { runState } from "../run/watch";
import { type Address, idOf, plotted, samples, seriesAt, togglePlot } from "./series";

const [WIDTH, HEIGHT] = [64, 16];
const RECENT_SAMPLES = 200;
const SAMPLES_PER_REDRAW = 4;

const redraws = computed(() =>
  runState.value === "running" ? Math.floor(samples.value / SAMPLES_PER_REDRAW) : samples.value,
);

function pointsOf(series: (number | null)[]): string {
  const values = series.slice(-RECENT_SAMPLES).filter((value) => value !== null);
  const [low, high] = [Math.min(...values), Math.max(...values)];
  if (!(low < high)) return "";
  const point = (value: number, index: number) =>
    `${((index / (values.length - 1)) * WIDTH).toFixed(1)},${(((high - value) / (high - low)) * HEIGHT).toFixed(1)}`;
  return values.map(point).join(" ");
}

interface Props {
  address: Address;
  name: string;
  inSight: ReadonlySignal<boolean>;
}

/** How a number has gone lately. A click puts it in the plot, or takes it out. */
export function Sparkline({ address, name, inSight }: Props) {
  const points = useComputed(() => {
    const series = seriesAt(address);
    if (!inSight.value) return "";
    redraws.value;
    return pointsOf(series);
  }).value;
  return (
    <button
      type="button"
      class="sparkline"
      title={`Plot ${name}`}
      aria-label={`Plot ${name}`}
      aria-pressed={plotted.value.some((other) => idOf(other) === idOf(address))}
      onClick={() => togglePlot(address)}
    >
      <svg width={WIDTH} height={HEIGHT} aria-hidden="true">
        <polyline data-flat={!points} points={points || `0,${HEIGHT / 2} ${WIDTH},${HEIGHT / 2}`} />
      </svg>
    </button>
  );
}

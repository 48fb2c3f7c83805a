import { useComputed } from "@preact/signals";
import { type Address, idOf, plotted, samples, seriesAt, togglePlot } from "./series";

const [WIDTH, HEIGHT] = [64, 16];
const RECENT_SAMPLES = 200;

function pointsOf(series: (number | null)[]): string {
  const values = series.slice(-RECENT_SAMPLES).filter((value) => value !== null);
  const [low, high] = [Math.min(...values), Math.max(...values)];
  if (!(low < high)) return "";
  const point = (value: number, index: number) =>
    `${((index / (values.length - 1)) * WIDTH).toFixed(1)},${(((high - value) / (high - low)) * HEIGHT).toFixed(1)}`;
  return values.map(point).join(" ");
}

/** How a number has gone lately. A click puts it in the plot, or takes it out. */
export function Sparkline({ address, name }: { address: Address; name: string }) {
  const points = useComputed(() => {
    samples.value;
    return pointsOf(seriesAt(address));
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

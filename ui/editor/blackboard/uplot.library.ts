// uPlot is a file of its own in the browser, loaded for the first plot.
export { default as UPlot } from "uplot";

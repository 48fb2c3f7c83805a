import type { Revision } from "../wire.gen";

export interface Day {
  title: string;
  revisions: Revision[];
}

const thisYear = new Intl.DateTimeFormat(undefined, { weekday: "long", day: "numeric", month: "long" });
const otherYear = new Intl.DateTimeFormat(undefined, { dateStyle: "long" });
const clock = new Intl.DateTimeFormat(undefined, { timeStyle: "short" });

export function timeOfDay(time: string): string {
  return clock.format(new Date(time));
}

export function dayOf(time: string): string {
  const [date, day] = [new Date(time), new Date()];
  if (date.toDateString() === day.toDateString()) return "Today";
  const format = date.getFullYear() === day.getFullYear() ? thisYear : otherYear;
  day.setDate(day.getDate() - 1);
  return date.toDateString() === day.toDateString() ? "Yesterday" : format.format(date);
}

/** Groups revisions by the local day on which they were made, keeping their order. */
export function byDay(revisions: Revision[]): Day[] {
  const days: Day[] = [];
  for (const revision of revisions) {
    const title = dayOf(revision.time);
    if (days.at(-1)?.title !== title) days.push({ title, revisions: [] });
    days.at(-1)?.revisions.push(revision);
  }
  return days;
}

/** Who made a revision: a person, the files on disk, or a program that gave no name. */
export function makerOf({ author, client, revision }: Revision): string {
  if (author || revision === 1) return author ?? "";
  return client?.startsWith("disk") ? "On disk" : "No name";
}

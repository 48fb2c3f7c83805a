import { useSignal } from "@preact/signals";
import { Download } from "lucide";
import { useEffect } from "preact/hooks";
import { storeAndWrite } from "../files/state";
import { client, graphUrl, revision, settled, undo, versionsSaved } from "../state/document";
import { attempt } from "../state/toasts";
import { request } from "../sync/api";
import { closeDialog, Dialog } from "../widgets/Dialog";
import { ExportLink } from "../widgets/ExportLink";
import { Icon } from "../widgets/Icon";
import type { Revision, Rollback, Version } from "../wire.gen";
import "./history.css";

const PAGE = 50;
const timeFormat = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });

async function rollBack(to: number): Promise<void> {
  await settled();
  const body: Rollback = { revision: to, client };
  await storeAndWrite("/rollback", body, {
    text: `Rolled back to revision ${to}`,
    action: { label: "Undo", run: undo },
  });
  closeDialog();
}

function Row({ number, title, details }: { number: number; title: string; details: (string | false | undefined)[] }) {
  return (
    <li class="row history-row">
      <div>
        {title}
        <div class="muted">{[`Revision ${number}`, ...details].filter(Boolean).join(" · ")}</div>
      </div>
      <ExportLink
        class="button quiet square"
        query={`format=xml&revision=${number}`}
        title={`Export revision ${number} as XML`}
      >
        <Icon of={Download} size={14} />
      </ExportLink>
      {number === revision.value ? (
        <span class="pill">Current</span>
      ) : (
        <button type="button" class="button" onClick={() => attempt("roll back", rollBack(number))}>
          Roll back
        </button>
      )}
    </li>
  );
}

function when(time: string | undefined): string | undefined {
  return time && timeFormat.format(new Date(time));
}

function revisionsBefore(before: number): Promise<Revision[]> {
  return request("GET", `${graphUrl}/revisions?before=${before}&limit=${PAGE}`);
}

export function History() {
  const versions = useSignal<Version[] | undefined>(undefined);
  const revisions = useSignal<Revision[]>([]);
  useEffect(() => {
    let isNewest = true;
    const load = async () => {
      const both = await Promise.all([
        request<Version[]>("GET", `${graphUrl}/versions`),
        revisionsBefore(revision.value + 1),
      ]);
      if (isNewest) [versions.value, revisions.value] = both;
    };
    attempt("load the history", load()).then((worked) => worked || closeDialog());
    return () => {
      isNewest = false;
    };
  }, [revision.value, versionsSaved.value]);

  const oldest = revisions.value.at(-1)?.revision ?? 0;
  const loadOlder = async () => {
    const shown = revisions.value;
    revisions.value = [...shown, ...(await revisionsBefore(oldest))];
  };
  return (
    <Dialog title="History">
      <p class="hint">{versions.value ? "Rolling back adds a revision, so nothing is ever lost." : "Loading…"}</p>
      <h3 class="heading">Versions</h3>
      {versions.value?.length === 0 && <p class="hint">None yet. Press Save version to name the current revision.</p>}
      <ul class="list" aria-label="Versions">
        {versions.value?.map(({ name, note, revision: number = 0, time }) => (
          <Row key={`${number}/${name}`} number={number} title={name} details={[when(time), note]} />
        ))}
      </ul>
      <h3 class="heading">Every edit</h3>
      <ul class="list" aria-label="Revisions">
        {revisions.value.map(({ revision: number, summary, time, client: author }) => (
          <Row key={number} number={number} title={summary} details={[when(time), author === client && "you"]} />
        ))}
      </ul>
      {oldest > 1 && (
        <button type="button" class="item link" onClick={() => attempt("load the history", loadOlder())}>
          Show older edits
        </button>
      )}
    </Dialog>
  );
}

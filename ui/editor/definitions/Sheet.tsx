import { X } from "lucide";
import { useLayoutEffect, useRef } from "preact/hooks";
import { IconButton } from "../widgets/IconButton";
import { TreePorts, Variables } from "./Keys";
import { closeSheet, editing, type Subject } from "./state";
import { TypeSheet } from "./TypeSheet";
import "./definitions.css";

function contentOf(subject: Subject) {
  if (subject === "variables") return { title: "Variables", form: <Variables /> };
  if ("tree" in subject)
    return { title: `Ports of ${subject.tree}`, form: <TreePorts key={subject.tree} name={subject.tree} /> };
  return { title: `Type ${subject.type}`, form: <TypeSheet key={subject.type} name={subject.type} /> };
}

function OpenSheet({ subject }: { subject: Subject }) {
  const element = useRef<HTMLDialogElement>(null);
  const opener = useRef<HTMLElement | null>(null);
  const close = () => {
    closeSheet();
    opener.current?.focus();
  };
  useLayoutEffect(() => {
    const sheet = element.current;
    opener.current = document.activeElement as HTMLElement | null;
    // A field that has saved its text leaves the focus with the body.
    const closeOnEscape = (event: KeyboardEvent) => {
      const isHere = event.target === document.body || sheet?.contains(event.target as Node);
      if (event.key !== "Escape" || event.defaultPrevented || !isHere) return;
      event.preventDefault();
      close();
    };
    document.addEventListener("keydown", closeOnEscape);
    (sheet?.querySelector<HTMLElement>(".hint + .define-table > .adder") ?? sheet)?.focus();
    return () => document.removeEventListener("keydown", closeOnEscape);
  }, [subject]);
  const { title, form } = contentOf(subject);
  return (
    <dialog ref={element} class="sheet" aria-label={title} open tabIndex={-1}>
      <header class="row">
        <h2 class="clipped">{title}</h2>
        <IconButton of={X} label="Close the definition" onClick={close} />
      </header>
      {form}
    </dialog>
  );
}

/** Edits a definition over the canvas. It is not modal, so the run and its blackboard stay in reach. */
export function Sheet() {
  return editing.value ? <OpenSheet subject={editing.value} /> : null;
}

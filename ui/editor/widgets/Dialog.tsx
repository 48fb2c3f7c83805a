import { signal } from "@preact/signals";
import { X } from "lucide";
import type { ComponentChildren, ComponentType } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Icon } from "./Icon";
import { Toasts } from "./Toasts";

const dialog = signal<ComponentType | undefined>(undefined);

/** Shows a component that renders a Dialog, in place of any other. */
export function openDialog(content: ComponentType): void {
  dialog.value = content;
}

/** The open dialog or, without one, the toasts. */
export function Overlays() {
  const Open = dialog.value;
  return Open ? <Open /> : <Toasts />;
}

export function closeDialog(): void {
  dialog.value = undefined;
}

export function Dialog({ title, children }: { title: string; children: ComponentChildren }) {
  const element = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const opener = document.activeElement as HTMLElement | null;
    element.current?.showModal();
    element.current?.querySelector("input")?.focus();
    // A browser gives the focus back when a dialog closes, but not when it is removed.
    return () => queueMicrotask(() => document.activeElement === document.body && opener?.focus());
  }, []);
  return (
    <dialog ref={element} class="dialog" aria-label={title} closedby="any" onClose={closeDialog}>
      <header>
        <h2>{title}</h2>
        <button type="button" class="button quiet square" aria-label="Close" onClick={closeDialog}>
          <Icon of={X} />
        </button>
      </header>
      {children}
      {/* A modal dialog covers the page, so it shows the toasts itself. */}
      <Toasts />
    </dialog>
  );
}

interface FormProps {
  title: string;
  action: string;
  children: ComponentChildren;
  /** Gets a way to read the fields by name, and answers whether it worked. */
  onSubmit(field: (name: string) => string): Promise<boolean>;
}

/** A dialog with a form, which stays open, with what was typed, unless submitting it works. */
export function FormDialog({ title, action, children, onSubmit }: FormProps) {
  const submit = async (event: Event) => {
    event.preventDefault();
    const data = new FormData(event.target as HTMLFormElement);
    if (await onSubmit((name) => String(data.get(name)).trim())) closeDialog();
  };
  return (
    <Dialog title={title}>
      <form onSubmit={submit}>
        {children}
        <button type="submit" class="button primary">
          {action}
        </button>
      </form>
    </Dialog>
  );
}

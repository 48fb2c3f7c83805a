import { X } from "lucide";
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { dialog } from "../state/view";
import { Icon } from "./Icon";
import { Toasts } from "./Toasts";

export function closeDialog(): void {
  dialog.value = undefined;
}

export function Dialog({ title, children }: { title: string; children: ComponentChildren }) {
  const element = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    element.current?.showModal();
    element.current?.querySelector("input")?.focus();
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

import { useLayoutEffect } from "preact/hooks";
import { listenForMenus } from "./ContextMenu";
import { listenForPaste } from "./clipboard";
import { popup } from "./popup";
import "./editing.css";

/** What editing puts over the page: the picker, the name field or a menu. It also hears right clicks and pastes. */
export function EditingLayer() {
  useLayoutEffect(() => {
    const listening = new AbortController();
    listenForMenus(listening.signal);
    listenForPaste(listening.signal);
    return () => listening.abort();
  }, []);
  return popup.value ?? null;
}

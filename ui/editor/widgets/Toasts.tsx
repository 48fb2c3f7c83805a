import { X } from "lucide";
import { dismiss, toasts } from "../state/toasts";
import { Icon } from "./Icon";

export function Toasts() {
  return (
    <div class="toasts" role="status">
      {toasts.value.map((toast) => (
        <div key={toast.text} class="toast" data-alarm={toast.alarm}>
          <span>{toast.text}</span>
          {toast.action && (
            <button type="button" class="toast-action" onClick={toast.action.run}>
              {toast.action.label}
            </button>
          )}
          {toast.alarm && (
            <button type="button" aria-label="Dismiss" onClick={() => dismiss(toast)}>
              <Icon of={X} />
            </button>
          )}
        </div>
      ))}
    </div>
  );
}

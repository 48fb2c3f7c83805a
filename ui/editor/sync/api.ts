import { parseJson, toJson } from "../model/value";
import type { Refusal } from "../wire.gen";

/** A request that failed. Its message is for the user, and its status is 0 if the server was not reached. */
export class ApiError extends Error {
  constructor(
    message: string,
    readonly status: number,
    readonly code?: string,
  ) {
    super(message);
  }
}

export async function request<T>(method: string, url: string, body?: unknown, signal?: AbortSignal): Promise<T> {
  const isJson = body !== undefined && !(body instanceof FormData);
  const content = isJson ? { body: toJson(body), headers: { "Content-Type": "application/json" } } : { body };
  let response: Response;
  let text: string;
  try {
    response = await fetch(url, { method, signal, ...content });
    text = await response.text();
  } catch {
    throw new ApiError("The server cannot be reached. Check that “graft serve” is running, then try again.", 0);
  }
  const reply = response.headers.get("Content-Type")?.includes("json") && text ? parseJson<unknown>(text) : undefined;
  if (response.ok) return reply as T;
  const { message, code } = (reply as { error?: Refusal } | undefined)?.error ?? {};
  throw new ApiError(message ?? `The server answered ${response.status}. Try again.`, response.status, code);
}

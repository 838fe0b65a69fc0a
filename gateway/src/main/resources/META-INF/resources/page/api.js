// Calls the gateway. Whatever fails becomes an Error whose message is meant for the user.
import { askForToken } from "./token.js";

export async function request(path, options = {}) {
  for (;;) {
    const token = sessionStorage.getItem("token");
    const headers = token ? { Authorization: `Bearer ${token}` } : {};
    const response = await fetch(path, { ...options, headers }).catch((failure) => {
      options.signal?.throwIfAborted();
      throw new Error("the server cannot be reached, or the file cannot be read", { cause: failure });
    });
    if (response.ok) return response;
    if (response.status !== 401) {
      const problem = await response.json().catch(() => ({}));
      throw new Error(problem.detail ?? `the server answered with status ${response.status}`);
    }
    sessionStorage.setItem("token", await askForToken(token !== null));
  }
}

export async function json(path, options) {
  return (await request(path, options)).json();
}

/** Hands over the rows in batches as they arrive, and returns the summary that ends a whole answer. */
export async function readRows(path, options, take) {
  const reader = (await request(path, options)).body.pipeThrough(new TextDecoderStream()).getReader();
  let unfinished = "";
  try {
    for (;;) {
      const { done, value } = await reader.read().catch(() => ({ done: true }));
      options.signal?.throwIfAborted();
      if (done) throw new Error("the connection broke before the last row");
      const lines = (unfinished + value).split("\n");
      unfinished = lines.pop();
      const rows = JSON.parse(`[${lines.join(",")}]`);
      const { summary, error } = rows.at(-1) ?? {};
      if (error) throw new Error(error.detail);
      take(summary ? rows.slice(0, -1) : rows);
      if (summary) return summary;
    }
  } finally {
    reader.cancel().catch(() => {});
  }
}

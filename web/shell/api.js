/** @typedef {import("./protocol.js").Refusal} Refusal */

/** @type {Refusal} */
export const OFFLINE = { ok: false, code: "offline", message: "The server cannot be reached." };

/** An address under the server's base path. @param {string} path such as "api/me" or "/r/ABC234" */
export const address = (path) => new URL(path.replace(/^\/+/, ""), document.baseURI);

/**
 * Calls the HTTP API, and never rejects. A file is sent as it is, and any other body as JSON.
 * @param {string} path
 * @param {{method?: string, body?: object, headers?: Record<string, string>,
 *   credentials?: RequestCredentials}} request
 * @returns {Promise<{ok: true, data: any} | Refusal>}
 */
export async function api(
  path,
  { body, method = body ? "POST" : "GET", headers = {}, credentials } = {},
) {
  const content =
    !body || body instanceof Blob
      ? { body, headers }
      : { body: JSON.stringify(body), headers: { ...headers, "content-type": "application/json" } };
  try {
    const response = await fetch(address(path), { method, credentials, ...content });
    const data = await response.json();
    if (response.ok) return { ok: true, data };
    return data.code ? data : OFFLINE;
  } catch {
    return OFFLINE;
  }
}

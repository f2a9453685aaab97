// What is too long for the socket goes by HTTP.

const LARGEST_BODY = 2 ** 20;
const PATIENCE_MS = 10_000;
const SLOWEST_BYTES_PER_MS = 20;

/** @typedef {"too_large" | "broken" | "lost"} Failure only the last is worth another try */

/**
 * @template Reply
 * @typedef {{ reply?: Reply, problem?: string, failure?: Failure }} Posted has one of the three
 */

/** @template Reply @param {string} path @param {Blob} body @returns {Promise<Posted<Reply>>} */
export async function post(path, body) {
  if (body.size > LARGEST_BODY) return { failure: "too_large" };
  const late = new AbortController();
  const timer = setTimeout(() => late.abort(), PATIENCE_MS + body.size / SLOWEST_BYTES_PER_MS);
  try {
    const response = await fetch(path, { method: "POST", body, signal: late.signal });
    if (response.status === 413) return { failure: "too_large" };
    if (response.status > 500) return { failure: "lost" };
    if (!response.headers.get("Content-Type")?.includes("json")) return { failure: "broken" };
    const reply = await response.json();
    return response.ok ? { reply } : { problem: reply.problem };
  } catch {
    return { failure: "lost" };
  } finally {
    clearTimeout(timer);
  }
}

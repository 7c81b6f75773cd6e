/** The editor gives it to a page only once. */
export const api = acquireVsCodeApi();

/** Connects a page to the host, and returns the function that posts to it. */
export function connect<Incoming, Outgoing>(
  receive: (message: Incoming) => void,
): (message: Outgoing) => void {
  window.addEventListener('message', (event: MessageEvent<Incoming>) => receive(event.data));
  return (message) => api.postMessage(message);
}

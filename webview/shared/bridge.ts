/** Connects a page to the host, and returns the function that posts to it. Call it once. */
export function connect<Incoming, Outgoing>(
  receive: (message: Incoming) => void,
): (message: Outgoing) => void {
  const api = acquireVsCodeApi();
  window.addEventListener('message', (event: MessageEvent<Incoming>) => receive(event.data));
  return (message) => api.postMessage(message);
}

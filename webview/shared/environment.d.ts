declare module '*.css';

declare function acquireVsCodeApi(): {
  postMessage(message: unknown): void;
  getState(): Readonly<Record<string, unknown>> | undefined;
  setState(state: Readonly<Record<string, unknown>>): void;
};

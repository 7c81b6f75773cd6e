/** Bad input: its message is the one line for standard error. */
export class Failure extends Error {}

/** Keeps an argument, such as a file's name, from breaking the line or steering the terminal. */
export const oneLine = (text: string): string => text.replace(/[\p{Cc}\p{Zl}\p{Zp}]+/gu, ' ');

/** Moves the focus within the page. From outside it would take the keyboard away from the user's work. */
export function moveFocus(element: HTMLElement | null | undefined, options?: FocusOptions): void {
  if (document.hasFocus()) element?.focus(options);
}

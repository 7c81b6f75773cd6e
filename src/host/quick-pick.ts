import * as vscode from 'vscode';

type Options = Pick<vscode.QuickPickOptions, 'ignoreFocusOut' | 'placeHolder'>;

/**
 * As `showQuickPick`, but the list is still up when its answer is acted on, so a next question replaces it.
 * A list that closed first would give the focus back to the table, and that can land after the next question's.
 */
export function pick<Item extends vscode.QuickPickItem>(
  items: readonly Item[],
  { placeHolder, ...options }: Options,
): Promise<Item | undefined> {
  const list = Object.assign(vscode.window.createQuickPick<Item>(), options, {
    placeholder: placeHolder,
    items,
  });
  return new Promise((resolve) => {
    list.onDidAccept(() => {
      const [item] = list.selectedItems;
      // Enter on a filter that matches nothing.
      if (!item) return;
      resolve(item);
      setTimeout(() => list.dispose());
    });
    list.onDidHide(() => {
      resolve(undefined);
      list.dispose();
    });
    list.show();
  });
}

const vscode = require('vscode');

exports.activate = () => {
  vscode.window.registerWebviewViewProvider('jotter.view', {
    resolveWebviewView({ webview }) {
      webview.options = { enableScripts: true, enableForms: false };
      webview.html = '<!doctype html><input id="jotter" aria-label="Jotter">';
    },
  });
  // Turns on and off the state in which a slow host has not yet heard that the table lost the focus.
  const sign = vscode.window.createStatusBarItem();
  sign.text = 'Pretending';
  let pretending = false;
  vscode.commands.registerCommand('jotter.pretend', async () => {
    pretending = !pretending;
    await vscode.commands.executeCommand('setContext', 'crescent.tableFocused', pretending);
    if (pretending) sign.show();
    else sign.hide();
  });
};

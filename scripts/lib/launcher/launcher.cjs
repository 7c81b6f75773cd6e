const vscode = require('vscode');

exports.activate = async () => {
  await vscode.commands.executeCommand('workbench.action.closeSidebar');
  await vscode.commands.executeCommand('crescent.open');
};

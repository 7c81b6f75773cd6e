const vscode = require('vscode');

const PAGE = `<button id="echo" style="width: 100%; height: 300px">0</button><script>
  const api = acquireVsCodeApi();
  echo.onpointerup = () => api.postMessage(Number(echo.textContent) + 1);
  onmessage = ({ data }) => (echo.textContent = data);
</script>`;

exports.activate = () =>
  vscode.commands.registerCommand('echo.open', () => {
    const { webview } = vscode.window.createWebviewPanel('echo', 'Echo', vscode.ViewColumn.Active, {
      enableScripts: true,
    });
    webview.onDidReceiveMessage((count) => webview.postMessage(count));
    webview.html = PAGE;
  });

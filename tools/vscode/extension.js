// Tells VS Code how to start the debug adapter, which is the corbel program itself.
const vscode = require("vscode");

exports.activate = (context) => {
  const factory = {
    createDebugAdapterDescriptor(session) {
      const program = vscode.workspace.getConfiguration("corbel").get("program");
      const cwd = session.workspaceFolder?.uri.fsPath;
      return new vscode.DebugAdapterExecutable(program, ["debug"], { cwd });
    },
  };
  context.subscriptions.push(vscode.debug.registerDebugAdapterDescriptorFactory("corbel", factory));
};

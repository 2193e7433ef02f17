const { workspace } = require("vscode");
const { LanguageClient } = require("vscode-languageclient/node");

let client;

exports.activate = () => {
  const command = workspace.getConfiguration("rulewright").get("command");
  client = new LanguageClient("rulewright", "Rulewright", { command, args: ["lsp"] }, {
    documentSelector: ["rules", "yaml"].map((language) => ({ scheme: "file", language })),
    synchronize: { fileEvents: workspace.createFileSystemWatcher("**/*.{rules,yaml,yml,csv,tsv,toml,prose.md}") },
  });
  return client.start();
};

exports.deactivate = () => client?.stop();

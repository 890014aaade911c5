#!/usr/bin/env node
// Formats Lua files, or with --check lists those that need it.
//
// This drives StyLua's own npm build, since conda-forge's parses Lua 5.1 only: it rejects `//`,
// the bit operators and <close>.
const fs = require("fs");
const path = require("path");
const stylua = require("@johnnymorganz/stylua");

const settings = fs.readFileSync(path.join(__dirname, "../.stylua.toml"), "utf8");
const setting = (key) => JSON.parse(settings.match(new RegExp(`^${key} = (.*)$`, "m"))[1]);

function format(code) {
  const config = stylua.Config.new();
  config.syntax = stylua.LuaVersion.Lua54;
  config.column_width = setting("column_width");
  config.indent_width = setting("indent_width");
  config.indent_type = stylua.IndentType[setting("indent_type")];
  config.call_parentheses = stylua.CallParenType[setting("call_parentheses")];
  return stylua.formatCode(code, config, undefined, stylua.OutputVerification.None);
}

const checking = process.argv[2] === "--check";
for (const file of process.argv.slice(checking ? 3 : 2)) {
  try {
    const code = fs.readFileSync(file, "utf8");
    const formatted = format(code);
    if (formatted !== code && checking) {
      throw "not formatted; tools/lint format fixes it";
    } else if (formatted !== code) {
      fs.writeFileSync(file, formatted);
    }
  } catch (problem) {
    console.error(`${file}: ${problem}`);
    process.exitCode = 1;
  }
}

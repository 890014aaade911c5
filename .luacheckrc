std = "lua54"
read_globals = { "corbel" }
self = false
max_line_length = 100
exclude_files = { "build" }

-- Declarations name their arguments and have no bodies.
files["scripts/api"] = { globals = { "corbel" }, unused = false, unused_args = false }
files["scripts/api"].max_line_length = false

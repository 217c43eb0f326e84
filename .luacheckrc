std = "lua53"
read_globals = { "pandoc", "PANDOC_SCRIPT_FILE", "PANDOC_VERSION" }
files["book/weave/troubles.lua"].read_globals = { "font", "luatexbase", "node", "status" }

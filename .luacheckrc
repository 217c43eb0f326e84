std = "lua53"
read_globals = { "pandoc", "PANDOC_SCRIPT_FILE", "PANDOC_VERSION" }

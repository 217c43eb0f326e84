std = "lua53"
max_line_length = 100
read_globals = { "pandoc", "PANDOC_SCRIPT_FILE", "PANDOC_VERSION" }

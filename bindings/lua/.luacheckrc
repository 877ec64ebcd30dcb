std = "luajit"
max_line_length = 100
files["hawser/library.lua"] = { read_globals = { "love" } }
files["ninja"] = { std = "+love" }
files["spec"] = { std = "+busted" }
files["spec/player"] = { std = "+love" }
include_files = { "**/*.lua", "*.rockspec", ".luacheckrc" }

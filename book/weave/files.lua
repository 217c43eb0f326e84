-- Writes the sources that go with the web book: in book/html/source/ each chapter and each tangled
-- file whole, with a list of them, and in build/woven/chapters/ the chapters for the lab to edit.
local edition = require("edition")
local util = require("util")
local files = {}

local page = [[
<!DOCTYPE html>
<html lang="en">
<head><meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1"><title>%s</title>
<link rel="icon" href="data:,"><link rel="stylesheet" href="../book.css"><script src="../theme.js"></script></head>
<body class="source"><main><p><a href="../index.html">The book</a> · <a href="index.html">Its source</a> ·
<a href="../notices.txt">Licences</a></p>
<h1>%s</h1>
%s
</main></body>
</html>
]]

---@param path string in the project
---@return string address from a page of the book
function files.address(path) return "source/" .. path:gsub("[^%w.-]", "_") .. ".html" end

---@param file string
---@param items Item[]
---@return boolean
local function is_printed_whole(file, items)
  local function is_left_out(item) return item.left_out end
  return not util.read("build/sources/" .. file):find("<!--", 1, true) and not items:find_if(is_left_out)
end

---Every line keeps its number, and all code stays. Only the full edition's keep their comments.
---@param items table<string, Item[]> by file
local function write_for_the_lab(items)
  local kept = {}
  for file, chapter in pairs(edition.chapters) do
    local is_whole = not edition.is_student and chapter.taught == "yes" or is_printed_whole(file, items[file])
    if not chapter.is_withheld then
      util.write(
        "build/woven/" .. file,
        is_whole and util.read("build/sources/" .. file) or edition.text(file, items[file], "")
      )
      kept[file:match("[^/]*$")] = true
    end
  end
  util.remove_others("build/woven/chapters", kept, "nw")
end

---A chapter without its comments and what is left out, or the chunks that stand in those.
---@param file string
---@param items Item[]
---@return string
local function printed_part(file, items)
  if is_printed_whole(file, items) then return util.read("build/sources/" .. file) end
  local text, is_shown, is_hidden, number = edition.text(file, items, ""), {}, {}, 0
  for _, item in ipairs(items) do
    is_shown[item.line] = not item.left_out
  end
  files.code = files.code or util.table("tables/code")
  for _, row in ipairs(files.code) do
    local header = tonumber(row.chunk)
    if row.file == file and not is_shown[header] then
      is_hidden[header], is_hidden[row.line] = true, true
    end
  end
  return (text:gsub("[^\n]*\n", function()
    number = number + 1
    return is_hidden[number] and "\n" or nil
  end))
end

---@param pages Page[]
---@param items table<string, Item[]> by file, without their comments
function files.write(pages, items)
  local kept, list, is_printed = { ["index.html"] = true }, {}, {}
  local function write(name, title, body) util.write("book/html/source/" .. name, page:format(title, title, body)) end
  local function add(path, text)
    local name = files.address(path):sub(#"source/" + 1)
    write(name, util.html(path), "<pre><code>" .. util.html(text) .. "</code></pre>")
    kept[name], list[#list + 1] = true, ('<li><a href="%s">%s</a></li>'):format(name, util.html(path))
  end
  list[1] = "<h2>The chapters</h2><p>All that is printed or run comes from these.</p><ul>"
  for _, chapter in ipairs(pages) do
    add(chapter.file, printed_part(chapter.file, items[chapter.file]))
    for _, item in ipairs(items[chapter.file]) do
      if item.kind == "chunk" and not item.left_out then is_printed[item.text] = true end
    end
  end
  for _, chunk in ipairs(edition.hidden_chunks) do
    if chunk.left_out == "course" then is_printed[chunk.text] = true end
  end
  list[#list + 1] = "</ul><h2>The C that they are tangled into</h2><ul>"
  for path in
    pandoc
      .pipe("sh", { "-c", "cd build/c && find * -name '*.[ch]' ! -path 'headers/*' | LC_ALL=C sort" }, "")
      :gmatch("[^\n]+")
  do
    if is_printed[path] then add("tangled/" .. path, util.read("tangled/" .. path)) end
  end
  write("index.html", "Source", table.concat(list, "\n") .. "</ul>")
  util.remove_others("book/html/source", kept, "html")
  write_for_the_lab(items)
end

return files

-- The prose, as the tangler's table has it and as pandoc parses it.
--
-- pandoc's Markdown keeps no line numbers, so all that may need one goes in as a token, \1 N \2:
-- a chunk, a `:::` line, a heading, a {{value}}, a @reference and a formula's mark. Where pandoc finds
-- that a token stands in code, references.lua puts the typed text back.
local drop_comments = require("comments")
local util = require("util")
local source = { tokens = {}, REFERENCE = "@%l+:[%w-]*%w", TOKEN = "\1(%d+)\2+" }

---A row of prose.tsv.
---@class Item: Place
---@field kind "text"|"fenced"|"comment"|"unclosed"|"chunk"|"working"|"block"|"end"|"heading"
---@field text string
---@field words? string[] what follows the ::: of a block
---@field header? table what pandoc makes of a heading

-- With raw HTML and TeX off, whatever else an author types is printed as text.
source.dialect = "markdown-raw_html-raw_tex-raw_attribute-native_divs-native_spans-citations"
  .. "-yaml_metadata_block-pandoc_title_block-auto_identifiers-implicit_figures-example_lists"

---@param item Item
---@param text string
---@return string word at least as wide as the text, for the sake of grid tables
local function token(item, text)
  table.insert(source.tokens, { item = item, text = text })
  local word = "\1" .. #source.tokens .. "\2"
  return word .. ("\2"):rep(utf8.len(text) - #word)
end

---@param item Item
---@return string markdown
local function with_tokens(item)
  local function replace(text) return token(item, text) end
  local text = item.text:gsub("{{[^{}]*}}", replace):gsub(source.REFERENCE, replace)
  return (text:gsub("%f[^$]{in=[^}]*}", replace):gsub("%f[^$]{definition[^}]*}", replace))
end

---@param text string
---@return string text with each token as it was typed
function source.as_typed(text)
  return (text:gsub(source.TOKEN, function(index) return source.tokens[tonumber(index)].text end))
end

---@return table<string, Item[]> by file
function source.files()
  local files, headings = {}, pandoc.List()
  for _, item in ipairs(util.table("tables/prose")) do
    files[item.file] = files[item.file] or pandoc.List()
    files[item.file]:insert(item)
    if item.kind == "indented" then item.kind = "text" end -- pandoc finds such code itself
  end
  for file, items in pairs(files) do
    drop_comments(items, source.dialect)
    files[file] = pandoc.List()
    for _, item in ipairs(items) do
      if item.kind == "unclosed" then util.complain(item, "this ``` is never closed") end
      if item.kind == "block" then item.words = { item.text:match("^:::" .. ("%s*(%S*)"):rep(4)) } end
      if item.kind == "text" and item.text:match("^##?#? ") then
        item.kind = "heading"
        headings:insert(item)
      end
      if item.kind ~= "hidden" and item.kind ~= "working" and (item.text ~= "" or #files[file] > 0) then
        files[file]:insert(item)
      end
    end
  end
  -- The rest of a page is parsed only if it has changed, but every page needs every heading.
  for i, header in ipairs(pandoc.read(table.concat(headings:map(with_tokens), "\n\n"), source.dialect).blocks) do
    headings[i].header = header
  end
  return files
end

---Each item that is more than text comes back as a paragraph that holds only its token.
---@param items Item[]
---@return table blocks
function source.parse(items)
  local lines = {}
  for i, item in ipairs(items) do
    local is_verbatim = item.kind == "fenced" or item.kind == "comment"
    lines[i] = is_verbatim and item.text
      or item.kind == "text" and with_tokens(item)
      or "\n" .. token(item, item.text) .. "\n"
  end
  return pandoc.read(table.concat(lines, "\n") .. "\n", source.dialect).blocks
end

---@param block table
---@return Item? item that the block stands for
function source.item_of(block)
  local word = block.t == "Para" and block.content[1]
  local found = word and word.t == "Str" and source.tokens[tonumber(word.text:match("^\1(%d+)\2+$"))]
  return found and found.item.kind ~= "text" and found.item or nil
end

---For what has no token: the first line of the page's prose that holds the text.
---@param page Page
---@param text string
---@return Place
function source.locate(page, text)
  local function holds(item) return item.kind ~= "fenced" and item.text:find(text, 1, true) end
  return page.items:find_if(holds) or page.title
end

---A chapter's text again, with only those items of its prose. All code stays.
---@param file string
---@param kept table<integer, Item> by line
---@param gap? string a line to stand for each that is left out
---@return string
function source.retyped(file, kept, gap)
  local typed, lines, number = {}, {}, 0
  source.rows = source.rows or util.table("tables/prose")
  for _, row in ipairs(source.rows) do
    if row.file == file then typed[row.line] = row end
  end
  local function is_header(row) return row.kind == "chunk" or row.kind == "working" end
  for line in util.read("build/sources/" .. file):gmatch("([^\n]*)\n") do
    number = number + 1
    local row, item = typed[number], kept[number]
    local is_same = not row or is_header(row) or line == "@" or item and item.text == row.text
    local opening = line:match("^@ ")
    lines[#lines + 1] = (is_same or line:match("^<<.*>>=$")) and line
      or item and (opening or "") .. item.text:gsub("<<", "@<<")
      or opening and "@"
      or gap
  end
  return table.concat(lines, "\n") .. "\n"
end

return source

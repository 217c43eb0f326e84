-- Prints chunks, with their computed values and their cross-references.
--
-- A link or a value cannot pass through the highlighter, so each goes in as control characters,
-- which no chapter may hold. html.lua and pdf.lua swap those for markup afterwards.
local edition = require("edition")
local files = require("files")
local names = require("names")
local outline = require("outline")
local util = require("util")
local listings = { COLUMNS = 80, in_order = pandoc.List() }

local values, code, inputs = {}, {}, {}
for _, row in ipairs(util.is_html and util.table("tables/inputs") or {}) do
  if row.declared ~= "" then inputs[row.file .. ":" .. row.line] = row.key end
end
for _, row in ipairs(util.table("results/values")) do
  values[row.file .. ":" .. row.line] = row
end
for _, row in ipairs(util.table("tables/code")) do
  local chunk = row.file .. ":" .. row.chunk
  code[chunk] = code[chunk] or {}
  row.value = values[row.file .. ":" .. row.line]
  row.input = inputs[row.file .. ":" .. row.line]
  table.insert(code[chunk], row)
end

---@param chunk Item
local function is_exercise(chunk) return not chunk.file:match("^chapters/%d") end

local families = {}

---All that bears a name. An exercise's chunks are its own, whatever their names.
---@param chunk Item where the name stands
---@param name? string by default its own
---@return {definitions: Target[], users: Target[], hidden_definition?: Item, hidden_users: Item[]}
function listings.family(chunk, name)
  local key = (is_exercise(chunk) and chunk.file or "") .. "\0" .. (name or chunk.text)
  families[key] = families[key] or { definitions = pandoc.List(), users = {}, hidden_users = {} }
  return families[key]
end

---@param chunk Target
---@param depth? integer
---@return any
local function is_in_library(chunk, depth)
  local function uses_it(user) return (depth or 0) < 32 and is_in_library(user, (depth or 0) + 1) end
  local family = listings.family(chunk)
  return chunk.text:match("^lib/") or (pandoc.List(family.users) .. pandoc.List(family.hidden_users)):find_if(uses_it)
end

---A chunk that is left out gets no link, but still begins, or uses, others.
---@param graph string[]
local function note_hidden_chunks(graph)
  local goals = util.table("tables/prose"):filter(
    function(row) return row.kind == "working" and row.text:match("^goals: ") end
  )
  for _, chunk in ipairs(edition.hidden_chunks .. goals) do
    listings.family(chunk).hidden_definition = listings.family(chunk).hidden_definition or chunk
    for _, row in ipairs(code[chunk.file .. ":" .. chunk.line] or {}) do
      for i = 2, #row, 2 do
        table.insert(listings.family(chunk, row[i]).hidden_users, chunk)
        graph[#graph + 1] = row[i]
      end
    end
  end
end

---@param pages Page[]
function listings.cross_refer(pages)
  local graph = {}
  note_hidden_chunks(graph)
  for _, page in ipairs(pages) do
    for _, chunk in ipairs(page.items:filter(function(item) return item.kind == "chunk" end)) do
      chunk.code = code[chunk.file .. ":" .. chunk.line] or {}
      listings.family(chunk).definitions:insert(chunk)
      graph[#graph + 1] = chunk.id
      if not is_exercise(chunk) then table.insert(listings.in_order, chunk) end
      for _, row in ipairs(chunk.code) do
        for i = 2, #row, 2 do
          local users = listings.family(chunk, row[i]).users
          if users[#users] ~= chunk then users[#users + 1] = chunk end
          graph[#graph + 1] = row[i]
        end
      end
    end
  end
  outline.signature = outline.signature .. table.concat(graph, "\n") .. names.define(listings.in_order, is_in_library)
end

---@param place string file:line
---@return Target? chunk that begins there, if the book has it
function listings.at(place)
  return (listings.in_order:find_if(function(one) return one.file .. ":" .. one.line == place end))
end

---@param targets Target[]
---@return table inlines
function listings.links(targets)
  return util.inlines(pandoc.List(targets):map(function(target) return outline.link(target, target.number) end), ", ")
end

---@param chunk Item
---@return table inlines
function listings.name(chunk) return util.inlines { "⟨", pandoc.Emph(chunk.text), "⟩\u{A0}" } end

---@class Insert
---@field kind "use"|"value"|"changed"|"tag"|"input"|"name"
---@field text string
---@field address string where a link leads, a value's "file:line", or an input's key

---@param page Page
---@param insert Insert
---@return string as wide as what it stands for
local function placeholder(page, insert)
  table.insert(page.inserts, insert)
  return "\1" .. ("\2"):rep(insert.kind == "tag" and 0 or utf8.len(insert.text) - 1) -- a tag shows as a dagger
end

---@param output string
---@param inserts Insert[] in the order of their placeholders
---@param markup fun(insert: Insert): string
---@return string
function listings.restore(output, inserts, markup)
  local count = 0
  return (output:gsub("\2", ""):gsub("\1", function()
    count = count + 1
    return markup(inserts[count])
  end))
end

---@param tag string
---@return string id of its row among the published values
function listings.row_of(tag) return "V" .. tag:gsub("-", "x") end

---@param page Page
---@param line string
---@param value table a row of values.tsv
---@return string lines
local function with_value(page, line, value)
  local statement = line:match("^(.*)//%s*=>"):gsub("%s+$", "")
  -- A value on a line of its own is set in, to show that it belongs to the line above.
  local indent = line:match("^ *") .. "    "
  local changed = value.was ~= ""
  local address = value.file .. ":" .. value.line
  local comment = "// => "
    .. placeholder(page, { kind = changed and "changed" or "value", text = value.shown, address = address })
  if value.tag ~= "" then
    local list = outline.targets["sec:published"]
    address = list and outline.address { page = list.page, id = listings.row_of(value.tag) } or ""
    comment = comment .. " " .. placeholder(page, { kind = "tag", text = "[" .. value.tag .. "]", address = address })
  end
  if changed then
    local source = value.tag ~= "" and "the article has" or "the chapter had"
    comment = ("%s\n%s//    %s %s"):format(comment, indent, source, value.was)
  end
  if statement == "" then return indent .. comment end
  local fits = not changed and utf8.len(statement) + 2 + #comment <= listings.COLUMNS
  return statement .. (fits and "  " or "\n" .. indent) .. comment
end

---@param chunk Target
---@return boolean
local function uses_hidden_code(chunk)
  for _, row in ipairs(chunk.code) do
    for i = 2, #row, 2 do
      local used = listings.family(chunk, row[i])
      if used.hidden_definition and #used.definitions == 0 then return true end
    end
  end
  return false
end

---@param chunk Target
---@return table blocks
local function footnote(chunk)
  local family, notes = listings.family(chunk), {}
  -- A chapter does not send its reader off to the scaffolding.
  local function is_of_interest(other) return chunk.page.is_appendix or other == chunk or not other.is_web_only end
  local definitions = family.definitions:filter(is_of_interest)
  local _, index = definitions:find(chunk)
  local function note(words, targets)
    if #targets > 0 then notes[#notes + 1] = util.inlines { words, listings.links(targets), "." } end
  end
  if #family.users + #family.hidden_users == 0 and not is_exercise(chunk) then
    local path = "tangled/" .. chunk.text
    notes[1] = util.inlines { "Written to ", util.is_html and pandoc.Link(path, files.address(path)) or path, "." }
  end
  note("Used in ", pandoc.List(family.users):filter(is_of_interest))
  note("Begun in ", { index > 1 and definitions[1] or nil })
  note("Continued in ", { definitions[index + 1] })
  if uses_hidden_code(chunk) then
    local place = util.is_html and pandoc.Link("tangled/", "source/index.html") or "tangled/"
    notes[#notes + 1] = util.inlines { "A chunk with no number is not printed; its code is in ", place, "." }
  end
  return { #notes > 0 and pandoc.Para(util.inlines(notes, " ")) or nil }
end

---@param chunk Target
---@return string its code and its values
function listings.inputs(chunk)
  local function inputs_of(row)
    local text = row.value and row.text:match("^(.*)//%s*=>"):gsub("%s+$", "") .. row.value.raw
      or table.concat(row, "\t")
    return row.line .. text .. (row.input or "")
  end
  return table.concat(pandoc.List(chunk.code):map(inputs_of), "\n")
end

---@return string all that the indexes read: the book's code but for its numbers, and the published values
function listings.vocabulary()
  local words = util.read("build/tables/code.tsv"):gsub("%f[%w_-]%-?%d[%w.]*", "")
  return words .. util.read("build/results/published.tsv")
end

---@param chunk Target
---@param text string of a line, between its uses of chunks
---@param input? string the key of the point that it sets
---@return string
local function with_names(chunk, text, input)
  local before, value, after = text:match(input and "^(.-= )([^;]+)(.*)" or "(.*)")
  local function link(name, definition)
    if not outline.is_printed(definition.chunk) then return nil end
    return placeholder(chunk.page, { kind = "name", text = name, address = outline.address(definition.chunk) })
  end
  return names.replace(before, chunk, link)
    .. (value and placeholder(chunk.page, { kind = "input", text = value, address = input }) .. after or "")
end

---@param chunk Target
---@return table div
function listings.div(chunk)
  local lines = {}
  for n, row in ipairs(chunk.code) do
    local pieces = { table.unpack(row) }
    for i = 1, #row do
      local target = i % 2 == 0 and listings.family(chunk, row[i]).definitions[1]
      if i % 2 == 1 then
        pieces[i] = with_names(chunk, row[i], row.input)
      elseif not target and is_exercise(chunk) then
        return util.complain(row, "<<%s>> is used here but never defined", row[i])
      else
        local address = target and outline.is_printed(target) and outline.address(target) or ""
        -- Its definition may be left out, or stand in a comment.
        local number = target and " " .. target.number .. (address == "" and " (web)" or "") or ""
        pieces[i] =
          placeholder(chunk.page, { kind = "use", text = ("⟨%s%s⟩"):format(row[i], number), address = address })
      end
    end
    lines[n] = row.value and with_value(chunk.page, table.concat(pieces), row.value) or table.concat(pieces)
  end
  local family = listings.family(chunk)
  local is_begun_unseen = family.hidden_definition and family.hidden_definition.file < chunk.file
  local sign = family.definitions[1] == chunk and not is_begun_unseen and "≡" or "+≡"
  local name = util.inlines { pandoc.Span(chunk.number, { class = "number" }), " ", listings.name(chunk), sign }
  local source = not is_exercise(chunk) and chunk.file .. ":" .. chunk.line or nil
  return pandoc.Div({
    pandoc.Div(pandoc.Para(name), { class = "listing-name" }),
    pandoc.CodeBlock(table.concat(lines, "\n"), { class = "c" }),
    pandoc.Div(footnote(chunk), { class = "listing-notes" }),
  }, pandoc.Attr(chunk.id, { "listing" }, { ["data-source"] = source }))
end

return listings

-- Prints chunks, with their computed values and their cross-references.
--
-- A link or a value cannot pass through the highlighter, so each goes in as a placeholder word.
-- html.lua and pdf.lua swap the placeholders for markup afterwards.
local outline = require("outline")
local util = require("util")
local values = require("values")
local listings = {}

listings.COLUMNS = 80

---@type table<string, {definitions: Target[], users: Target[]}>
listings.chunks = {}

---An exercise's chunks are its own, whatever their names.
---@param item Item
---@param name string
local function entry(item, name)
  local key = item.scope and item.scope .. "\0" .. name or name
  listings.chunks[key] = listings.chunks[key] or { definitions = {}, users = {} }
  return listings.chunks[key]
end

---@param pages Page[]
function listings.cross_refer(pages)
  for _, page in ipairs(pages) do
    for _, item in ipairs(page.items) do
      if item.name then
        table.insert(entry(item, item.name).definitions, item)
        for name in table.concat(item.code):gmatch("\1(.-)\2") do
          local users = entry(item, name).users
          if users[#users] ~= item then users[#users + 1] = item end
        end
      end
    end
  end
end

---@param targets Target[]
---@return string markdown
function listings.links(targets)
  local links = {}
  for i, target in ipairs(targets) do
    links[i] = outline.link(target, target.number)
  end
  return table.concat(links, ", ")
end

---@class Insert
---@field kind "use"|"value"|"changed"|"tag"
---@field text string
---@field address string where a link leads, or a value's "file:line"

---A word as wide as the text it stands for.
---@param page Page
---@param insert Insert
---@return string
local function placeholder(page, insert)
  table.insert(page.inserts, insert)
  local word = "NWZ" .. #page.inserts .. "Z"
  return word .. ("Z"):rep(utf8.len(insert.text) - #word)
end

---@param page Page
---@param output string
---@param markup fun(insert: Insert): string
---@return string
function listings.restore(page, output, markup)
  return (
    output:gsub("NWZ(%d+)Z+", function(index)
      local insert = page.inserts[tonumber(index)]
      return insert and markup(insert)
    end)
  )
end

---@param page Page
---@param line string
---@param value Value
---@return string lines
local function with_value(page, line, value)
  local code = line:match("^(.*)//%s*=>"):gsub("%s+$", "")
  -- A value on a line of its own is set in, to show that it belongs to the line above.
  local indent = line:match("^ *") .. "    "
  local changed = value.was ~= ""
  local address = value.file .. ":" .. value.line
  local comment = "// => "
    .. placeholder(page, { kind = changed and "changed" or "value", text = value.shown, address = address })
  if value.tag ~= "" then
    local list = outline.targets["sec:published"]
    local tag = {
      kind = "tag",
      text = "[" .. value.tag .. "]",
      address = list and outline.address(list) or "",
    }
    comment = comment .. " " .. placeholder(page, tag)
  end
  if changed then
    local source = value.tag ~= "" and "the article has" or "the chapter had"
    comment = ("%s\n%s//    %s %s"):format(comment, indent, source, value.was)
  end
  if code == "" then return indent .. comment end
  local fits = not changed and utf8.len(code) + 2 + #comment <= listings.COLUMNS
  return code .. (fits and "  " or "\n" .. indent) .. comment
end

---@param chunk Target
---@return string markdown
local function footnote(chunk)
  local known = entry(chunk, chunk.name)
  local first = known.definitions[1]
  local notes = {}
  if #known.users > 0 then
    notes[1] = "Used in " .. listings.links(known.users) .. "."
  elseif not chunk.scope then
    notes[1] = "Written to tangled/" .. util.literal(chunk.name) .. "."
  end
  for i, definition in ipairs(known.definitions) do
    if definition == chunk and i > 1 then table.insert(notes, "Begun in " .. listings.links { first } .. ".") end
    if definition == chunk and known.definitions[i + 1] then
      table.insert(notes, "Continued in " .. listings.links { known.definitions[i + 1] } .. ".")
    end
  end
  return table.concat(notes, " ")
end

---@param chunk Target
---@return string markdown
function listings.markdown(chunk)
  local lines = {}
  for i, line in ipairs(chunk.code) do
    local place = { file = chunk.file, line = chunk.line + i }
    local value = values.at[place.file .. ":" .. place.line]
    line = line:gsub("−", "-"):gsub("\1(.-)\2", function(name)
      local target = entry(chunk, name).definitions[1]
      if not target then return util.complain(place, "<<%s>> is used here but never defined", name) end
      local text = ("⟨%s %s⟩"):format(name, target.number)
      return placeholder(chunk.page, { kind = "use", text = text, address = outline.address(target) })
    end)
    lines[i] = value and with_value(chunk.page, line, value) or line
  end
  local sign = entry(chunk, chunk.name).definitions[1] == chunk and "≡" or "+≡"
  return table.concat({
    ("\n::: {#%s .listing}"):format(chunk.id),
    ("::: listing-name\n[%s]{.number} ⟨*%s*⟩ %s\n:::"):format(chunk.number, util.literal(chunk.name), sign),
    ("~~~~~~~~ c\n%s\n~~~~~~~~"):format(table.concat(lines, "\n")),
    ("::: listing-notes\n%s\n:::"):format(footnote(chunk)),
    ":::\n",
  }, "\n")
end

return listings

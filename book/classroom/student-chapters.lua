-- Writes the chapters under $INTO without what is the teacher's: the lesson plans, the appendices
-- that print those and the solutions, and every comment. pandoc runs this on an empty document.
package.path = "book/weave/?.lua;" .. package.path
local util = require("util")

local typed = {}
for _, row in ipairs(util.table("tables/prose")) do
  typed[row.file .. ":" .. row.line] = row
end

---Takes out the teacher's items, and notes the titles that the rest can no longer link to.
---@param items Item[]
---@param titles table<string, string>
---@return table<integer, Item>? kept by line, unless the whole file is the teacher's
local function students_part(items, titles)
  local is_teachers = items:find_if(
    function(item)
      return item.words and (item.words[1] == "solutions" or item.words[1] == "gathered" and item.words[2] == "lessons")
    end
  )
  local kept, in_lesson = {}, false
  for _, item in ipairs(items) do
    if item.header and item.header.level <= 2 then in_lesson = item.header.attributes.to == "lessons" end
    if item.header and (is_teachers or in_lesson) then
      titles["@" .. item.header.identifier] = "“" .. pandoc.utils.stringify(item.header) .. "”"
    end
    kept[item.line] = (not in_lesson or item.kind == "chunk") and item or nil
  end
  return not is_teachers and kept or nil
end

local titles, chapters = {}, {}
for file, items in pairs(require("source").files()) do
  if file:match("^chapters/%d") then chapters[file] = students_part(items, titles) end
end

for file, kept in pairs(chapters) do
  local lines, number = {}, 0
  for line in util.read("build/sources/" .. file):gmatch("([^\n]*)\n") do
    number = number + 1
    local row, item = typed[file .. ":" .. number], kept[number]
    if not row or row.kind == "chunk" or line:match("^<<.*>>=$") or line == "@" then
      lines[#lines + 1] = line -- all code stays, since some other chunk may use it
    elseif item then
      line = item.text == row.text and line or (line:match("^@ ") or "") .. item.text:gsub("<<", "@<<")
      lines[#lines + 1] = line:gsub("@sec:[%w-]*%w", titles)
    end
  end
  util.write(os.getenv("INTO") .. "/" .. file, table.concat(lines, "\n") .. "\n")
end
util.stop_on_errors()

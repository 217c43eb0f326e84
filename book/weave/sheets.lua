-- The sheets and scenes that the chapters' code recorded.
local source = require("source")
local util = require("util")
local sheets = { named = {} }

for _, sheet in ipairs(util.table("results/sheets")) do
  local other = sheets.named[sheet.name]
  if other then
    util.complain(sheet, "a sheet or scene is already named %s, at %s:%d", sheet.name, other.file, other.line)
  end
  sheet.text = #sheet > 0 and table.concat(sheet, "\n") .. "\n" or ""
  sheets.named[sheet.name] = sheet
end

local split = {}
for _, row in ipairs(util.table("results/cells")) do
  split[row.name] = split[row.name] or pandoc.List()
  split[row.name]:insert(pandoc.List { table.unpack(row) })
end

---@param header (string|table)[]
---@param rows (string|table)[][]
---@return table table
function sheets.grid(header, rows)
  local function cells(row)
    return pandoc.List(row):map(function(cell) return { pandoc.Plain(cell) } end)
  end
  local aligns = pandoc.List(header):map(function() return pandoc.AlignDefault end)
  local widths = aligns:map(function() return 0 end)
  return pandoc.utils.from_simple_table(pandoc.SimpleTable({}, aligns, widths, cells(header), rows:map(cells)))
end

-- A cell is text, but for `code` and $maths$. pandoc finds those, while all other punctuation is
-- hidden from it among the private characters.
local HIDDEN = 0x10FF00
---@param text string
local function revealed(text)
  return (text:gsub("\xF4\x8F[\xBC\xBD].", function(hidden) return string.char(utf8.codepoint(hidden) - HIDDEN) end))
end

---@param cell string
---@return table inlines
local function inlines_of(cell)
  local function hide(mark) return utf8.char(HIDDEN + mark:byte()) end
  local inlines = pandoc.Inlines(cell)
  if cell:find("[`$]") then
    local hidden = cell:gsub("[^%w%s`$\x80-\xFF]", hide)
    inlines = pandoc.utils.blocks_to_inlines(pandoc.read(hidden, source.dialect).blocks)
  end
  return pandoc.List(inlines):map(function(inline)
    if inline.text then inline.text = revealed(inline.text) end
    if inline.t == "Str" then inline.text = inline.text:gsub("%f[%w.-]%-(%d)", "−%1") end
    return inline
  end)
end

---@param name string
---@param place Place
---@return table? table
function sheets.as_table(name, place)
  local sheet, rows = sheets.named[name], pandoc.List()
  if not split[name] then return util.complain(place, "no SHEET with rows is named %s", name) end
  for _, row in ipairs(split[name]) do
    local cells = row:map(inlines_of)
    rows:insert(cells)
    if #cells > #rows[1] then
      local message = "row %d of this sheet has %d cells, but its header has %d; to print a bar, write \\\\|\n    %s"
      return util.complain(sheet, message, #rows, #cells, #rows[1], table.concat(row, " | "))
    end
    for i = #cells + 1, #rows[1] do
      cells[i] = {}
    end
  end
  return sheets.grid(rows:remove(1), rows)
end

return sheets

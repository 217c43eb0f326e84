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

---@param header (string|table)[]
---@param rows (string|table)[][]
---@return table table
function sheets.grid(header, rows)
  local function cells(row) return pandoc.List(row):map(function(cell) return { pandoc.Plain(cell) } end) end
  local aligns = pandoc.List(header):map(function() return pandoc.AlignDefault end)
  local widths = aligns:map(function() return 0 end)
  return pandoc.utils.from_simple_table(pandoc.SimpleTable({}, aligns, widths, cells(header), rows:map(cells)))
end

---@param name string
---@param place Place
---@return table? table
function sheets.as_table(name, place)
  local sheet = sheets.named[name]
  if not sheet then return util.complain(place, "no SHEET is named %s", name) end
  local header, rows = sheet.text:match("^([^\n]*)\n?(.*)")
  local text = ("%s\n%s\n%s"):format(header, header:gsub("[^|]+", "-"), rows:gsub("%f[%w.-]%-(%d)", "−%1"))
  local grid = pandoc.read(text:gsub("[^\n]+", "|%0|"), source.dialect).blocks[1]
  for i, column in ipairs(grid.colspecs) do
    grid.colspecs[i] = { column[1] }
  end
  return grid
end

return sheets

-- Sets a reply of the program `ask` as pandoc's blocks, for the book and for a quiz.
local util = require("util")
local wording = {}

---@class Asked
---@field number? string
---@field text? string
---@field figure? string a scene's rows
---@field parts table[] each with its kind, text, choices, truth, because and predict
---@field raw string all that it is made from

---Gathers a reply of the program `ask`. A row `copy` begins the same question anew.
---@param rows table[]
---@return Asked[]
function wording.gather(rows)
  local all = pandoc.List()
  for _, row in ipairs(rows) do
    if #all == 0 or all[#all].name ~= row.name or row.key == "copy" then
      all:insert { name = row.name, parts = pandoc.List(), raw = "" }
    end
    local asked, number = all[#all], tonumber(row.part) or 0
    if number > 0 and not asked.parts[number] then asked.parts[number] = { choices = pandoc.List() } end
    local about = asked.parts[number] or asked
    if row.key == "choice" then
      about.choices:insert(row.value)
    elseif row.key == "figure" then
      about.figure = row.value
    else
      about[row.key] = row.value:gsub("(%d,) ([%d−]+[%d.]*%))", "%1\u{A0}%2") -- keeps a vector on one line
    end
    asked.raw = asked.raw .. row.raw
  end
  return all
end

---@param paragraphs table[] blocks for each part
---@return table blocks
local function numbered(paragraphs) return #paragraphs == 1 and paragraphs[1] or { pandoc.OrderedList(paragraphs) } end

---@param part table
---@return table blocks
local function part_asked(part)
  if part.kind == "goal" then
    local predict = part.predict and util.inlines { " ", pandoc.Strong("Predict first:"), " ", part.predict } or {}
    return { pandoc.Para(util.inlines { pandoc.Strong("Goal:"), " ", part.text, predict }) }
  end
  local choices = part.choices:map(function(choice) return { pandoc.Plain(choice) } end)
  local letters = pandoc.ListAttributes(1, "UpperAlpha", "Period")
  return { pandoc.Para(part.text), #choices > 0 and pandoc.OrderedList(choices, letters) or nil }
end

---@param asked Asked
---@param figure? table block
---@param room? table block to follow each part, for its answer
---@return table blocks
function wording.question(asked, figure, room)
  local blocks = pandoc.List { asked.text and pandoc.Para(asked.text) }
  blocks:extend { figure }
  return blocks .. numbered(asked.parts:map(function(part) return pandoc.List(part_asked(part)) .. { room } end))
end

---@param part table
---@return string the true answer, with its letter if it is a choice
function wording.truth(part)
  local _, index = part.choices:find(part.truth)
  return index and ("%s, %s"):format(string.char(64 + index), part.truth) or part.truth
end

---@param asked Asked
---@return table blocks
function wording.answers(asked)
  return numbered(asked.parts:map(
    function(part)
      return { pandoc.Para(util.inlines { pandoc.Strong(wording.truth(part) .. "."), " ", part.because or "" }) }
    end
  ))
end

return wording

-- What a question or a tweak's goals say, with the printed numbers. book/questions computes it.
local sheets = require("sheets")
local util = require("util")
local wording = require("wording")
local questions = {}

---@type table<string, Asked>
questions.named = {}
for _, asked in ipairs(wording.gather(util.table("questions/printed"))) do
  questions.named[asked.name] = asked
end

---@type table<string, table> the rows of course-exercises.tsv
questions.listed = {}
for _, row in ipairs(util.table("tables/course-exercises")) do
  questions.listed[row.name] = row
end

---All that an exercise's print depends on, beside its own block.
---@param name string
---@return string
function questions.inputs(name)
  return (questions.named[name] or { raw = "" }).raw .. (questions.listed[name] or { raw = "" }).raw
end

---The name of a question's figure, which no author's can have.
---@param name string
---@return string
function questions.figure_name(name) return "question_" .. name end

---@param items Item[]
---@return Item[] a `::: figure` line for each of these that is a question with a figure
function questions.figures_in(items)
  local found = pandoc.List()
  for _, item in ipairs(items) do
    local asked = item.words and item.words[1] == "exercise" and questions.named[item.words[2]]
    if asked and asked.figure then
      local name = questions.figure_name(item.words[2])
      sheets.named[name] = { kind = "scene", text = asked.figure }
      found:insert { file = item.file, line = item.line, text = "", words = { "figure", name } }
    end
  end
  return found
end

return questions

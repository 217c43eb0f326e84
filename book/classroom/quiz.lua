-- Writes a quiz's two LaTeX files from what `ask deal` replied. pandoc runs this as a filter.
package.path = "book/weave/?.lua;" .. package.path
local util = require("util")
local wording = require("wording")

local work = "build/quiz/work/"

---@param text string
local function raw(text) return pandoc.RawBlock("latex", text) end

---@param text string
---@return string latex
local function escaped(text) return (pandoc.write(pandoc.Pandoc { pandoc.Plain(text) }, "latex"):gsub("\n", " ")) end

---@param asked Asked
---@param name string of its file
---@return table? block
local function figure_of(asked, name)
  if not asked.figure then return nil end
  local program = ('format = "pdf"\n$data << END\n%sEND\n'):format(asked.figure)
    .. util.read("figures/style.gp")
    .. util.read("figures/scene.gp")
  -- gnuplot warns of each layer that a scene leaves empty.
  util.write(work .. name .. ".pdf", pandoc.pipe("sh", { "-c", "gnuplot -d 2>/dev/null" }, program))
  return raw(("\\centerline{\\includegraphics[scale=0.8]{%s.pdf}}"):format(name))
end

---@return Asked[][] for each sheet
local function dealt()
  local sheets = {}
  for name in os.getenv("QUESTIONS"):gmatch("%S+") do
    for copy, asked in ipairs(wording.gather(util.table("quiz/work/" .. name))) do
      sheets[copy] = sheets[copy] or pandoc.List()
      sheets[copy]:insert(asked)
    end
  end
  return sheets
end

---@param blocks table
local function together(blocks)
  return pandoc.List { raw("\\begin{together}") } .. pandoc.List(blocks) .. { raw("\\end{together}") }
end

---@param asked Asked
---@param number integer
---@return string
local function answers_line(asked, number)
  local answers = asked.parts:map(wording.truth)
  for i = 1, #answers > 1 and #answers or 0 do
    answers[i] = ("[%d]\u{A0}%s"):format(i, answers[i])
  end
  return ("Question %d: %s"):format(number, table.concat(answers, "\u{2003} "))
end

---@param name string
---@param blocks table
local function write(name, blocks)
  local body = pandoc.write(pandoc.Pandoc(blocks), "latex")
  local template = util.read("book/classroom/quiz.tex")
  util.write(work .. name .. ".tex", (template:gsub("\nBODY\n", function() return "\n" .. body .. "\n" end)))
end

local function make_quiz()
  local title = escaped(util.facts("course").title)
  local sheets, key = pandoc.List(), pandoc.List()
  key:insert(raw(("\\heading{%s}{Key, SEED=%s}"):format(title, os.getenv("SEED"))))
  for copy, questions in ipairs(dealt()) do
    sheets:insert(raw(("\\heading{%s}{Sheet %d}\\nameline"):format(title, copy)))
    local answers = pandoc.List { pandoc.Para(pandoc.Strong("Sheet " .. copy)) }
    for number, asked in ipairs(questions) do
      local heading = pandoc.Para { pandoc.Strong("Question " .. number), (" (as Exercise %s)"):format(asked.number) }
      local figure = figure_of(asked, ("figure-%d-%d"):format(copy, number))
      sheets:extend(together({ heading } .. wording.question(asked, figure, raw("\\answerline"))))
      answers:insert(pandoc.Para(answers_line(asked, number)))
    end
    key:extend(together(answers))
  end
  write("sheets", sheets)
  write("key", key)
end

return { { Pandoc = make_quiz } }

-- Tells LaTeX where the PDF's pages may break, with the commands of preamble.tex.
local breaks = {}

local SHORT_TABLE = 12 -- rows; a table with no more stays on one page
local FEWEST, MOST = 13, 32 -- lines carried over to a chapter's last page, of some 45 on a page

---@param text string
local function raw(text) return pandoc.RawBlock("latex", text) end

---@param block table
---@param class string
---@return boolean
local function is_a(block, class) return block.t == "Div" and block.classes[1] == class end

---@param block table
---@return boolean
function breaks.is_short_table(block)
  return block.t == "Table" and (#block.bodies == 0 or #block.bodies[1].body <= SHORT_TABLE)
end

---@param block table
---@return boolean
local function is_long_table(block)
  return block.t == "Table" and not breaks.is_short_table(block) or is_a(block, "table") and not block.attributes.label
end

---@param before? table
---@param block table
---@return boolean whether `before` is a paragraph that leads into `block`
local function leads_into(before, block)
  if not before or before.t ~= "Para" then return false end
  if block.t == "Para" then return block.content[1] ~= nil and block.content[1].mathtype == "DisplayMath" end
  return block.t == "CodeBlock"
    or block.t == "Table"
    or is_a(block, "listing")
    or is_a(block, "table")
    or is_a(block, "answer-to-guess")
end

---@param block table
---@return number lines a rough height
local function height_of(block)
  local lines = 0
  local function prose(text) lines = lines + math.ceil(#pandoc.utils.stringify(text) / 90) + 0.3 end
  pandoc.Div({ block }):walk {
    Para = prose,
    Plain = prose,
    Header = function() lines = lines + 2.5 end,
    CodeBlock = function(code) lines = lines + 0.7 * (1 + select(2, code.text:gsub("\n", ""))) end,
    Div = function(div) lines = lines + ((is_a(div, "figure") or is_a(div, "paper")) and 15 or 0) end,
  }
  return lines
end

---@param blocks table
---@return table[] runs of blocks that belong together, each with its `height`
local function runs_of(blocks)
  local runs = {}
  for i, block in ipairs(blocks) do
    local before = blocks[i - 1]
    if not (before and before.t == "Header" or leads_into(before, block)) then runs[#runs + 1] = { height = 0 } end
    table.insert(runs[#runs], block)
    runs[#runs].height = runs[#runs].height + height_of(block)
  end
  return runs
end

---@param runs table[]
---@return table? run from which on there is enough for a last page
local function ending_of(runs)
  local height = 0
  for i = #runs, 2, -1 do
    height = height + runs[i].height
    if height >= FEWEST then return height <= MOST and runs[i] or nil end
  end
end

---@param blocks table
---@return table blocks
local function tie_lead_ins(blocks)
  local tied = pandoc.List()
  for i, block in ipairs(blocks) do
    if leads_into(blocks[i - 1], block) then tied:insert(raw("\\nobreak")) end
    tied:insert(block)
  end
  return tied
end

---@param blocks table a chapter's, as composed
---@return table blocks
function breaks.mark(blocks)
  local runs, marked = runs_of(blocks), pandoc.List()
  local ending = ending_of(runs)
  for i, run in ipairs(runs) do
    if i > 1 and run[1].t == "Header" then marked:insert(raw("\\placefigures")) end
    if run == ending then marked:insert(raw("\\chapterending")) end
    -- longtable breaks the page above itself, whatever it is told.
    if i > 1 and is_long_table(run[#run]) then
      marked:insert(raw(("\\needroom{%.0f\\baselineskip}"):format(run.height - height_of(run[#run]) + 6)))
    end
    marked:extend { table.unpack(run) }
  end
  return pandoc.Div(marked):walk({ Blocks = tie_lead_ins }).content
end

return breaks

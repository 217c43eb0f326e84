-- The subject index. Its terms are the glossary's: each row of a table that begins with a term and
-- ends with the section that explains it.
local outline = require("outline")
local subjects = {}

local COMMON, OFTEN = 8, 4 -- a term in more sections than this is indexed only where it comes so often

---@class Subject
---@field term string
---@field home Target? the section that explains it
---@field sections Target[]

---@type Subject[]
subjects.all = pandoc.List()

---@param term string
---@return string pattern for it in lower-case text, with any ending
local function pattern_of(term) return "%f[%w]" .. term:lower():gsub("%p", "%%%0"):gsub(" ", "%%s+"):gsub("e$", "") end

---@param pages Page[]
---@return string signature
function subjects.gather(pages)
  local glossary, prose, sections, signature = outline.targets["sec:glossary"], {}, pandoc.List(), {}
  for _, page in ipairs(pages) do
    for _, item in ipairs(page.is_appendix and {} or page.items) do
      if not prose[item.section] then sections:insert(item.section) end
      prose[item.section] = prose[item.section] or {}
      if item.kind == "text" or item.header then table.insert(prose[item.section], item.text) end
    end
  end
  for _, section in ipairs(sections) do
    prose[section] = table.concat(prose[section], " "):lower():gsub("%b``", ""):gsub("@%l+:[%w-]+", ""):gsub("%b{}", "")
  end
  for _, item in ipairs(glossary and glossary.page.items or {}) do
    local term, home = item.text:match("^| (%l[^|]-) |.*@(sec:[%w-]*%w)")
    if term then
      local subject = { term = term, home = outline.targets[home] }
      local function count(section) return select(2, prose[section]:gsub(pattern_of(term), "")) end
      local found = sections:filter(function(section) return count(section) > 0 end)
      subject.sections = found:filter(
        function(section) return #found <= COMMON or count(section) >= OFTEN or section == subject.home end
      )
      subjects.all:extend { #subject.sections > 0 and subject or nil }
      signature[#signature + 1] = term .. table.concat(subject.sections:map(function(section) return section.id end))
    end
  end
  return table.concat(signature)
end

---Puts LaTeX's \index at each subject's first mention in each of its sections.
---@param page Page
---@param blocks table
---@return table blocks
function subjects.mark(page, blocks)
  local wanted = {}
  local function mark_paragraph(paragraph)
    local text, ends = "", {}
    for i, inline in ipairs(paragraph.content) do
      local is_words = inline.t ~= "Code" and inline.t ~= "Math" and inline.t ~= "RawInline"
      text = text .. (is_words and pandoc.utils.stringify(pandoc.Span { inline }):lower() or "?")
      ends[i] = #text
    end
    local marks = {}
    for _, subject in ipairs(subjects.all) do
      local section, pattern = wanted[subject], pattern_of(subject.term)
      local at = section
        and (
          text:find(pattern) or section == subject.home and section.text:lower():gsub("%b{}", ""):find(pattern) and 1
        )
      if at then
        local _, i = pandoc.List(ends):find_if(function(last) return last >= at end)
        local entry = subject.term:gsub("[^%w -]", "") .. (wanted[subject] == subject.home and "|textbf" or "")
        marks[i], wanted[subject] = (marks[i] or "") .. "\\index{" .. entry .. "}", nil
      end
    end
    local content = paragraph.content
    for i = #ends, 1, -1 do
      if marks[i] then content:insert(i + 1, pandoc.RawInline("latex", marks[i])) end
    end
    paragraph.content = content
    return paragraph
  end
  return pandoc.List(blocks):map(function(block)
    local section = block.t == "Header"
      and block.level <= 2
      and page.items:find_if(function(item) return item.id == block.identifier end)
    for _, subject in ipairs(section and subjects.all or {}) do
      wanted[subject] = subject.sections:includes(section) and section or nil
    end
    if not next(wanted) then return block end
    local filter = { Para = mark_paragraph, Plain = block.t == "BulletList" and mark_paragraph or nil }
    return pandoc.Div({ block }):walk(filter).content[1]
  end)
end

return subjects

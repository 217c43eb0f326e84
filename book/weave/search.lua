-- Writes book/html/search-text.js: the book's text, in the pieces that a search can lead to.
local util = require("util")
local search = {}

---@param text string
local function quoted(text) return '"' .. text:gsub("[\1-\31 ]+", " "):gsub('[\\"]', "\\%0") .. '"' end

local function without_markup(formula)
  return pandoc.Str((formula.text:gsub("\\math%a+", ""):gsub("%^\\circ", "°"):gsub("\\%A?", " "):gsub("[{}]", "")))
end

---@param blocks table
---@return string
local function words_of(blocks)
  local words = {}
  local function note(block) words[#words + 1] = pandoc.utils.stringify(block) end
  local function note_code(block) words[#words + 1] = block.text end
  pandoc
    .Div(blocks)
    :walk({ Math = without_markup })
    :walk { Para = note, Plain = note, Header = note, CodeBlock = note_code }
  return table.concat(words, " ")
end

---@param page Page
local function is_glossary(page) return page.title.id == "sec-glossary" end

---Gives each row of the glossary an id, for a search to lead to.
---@param page Page
---@param blocks table
---@return table blocks
function search.anchor_terms(page, blocks)
  local count = 0
  local function anchor(grid)
    local simple = pandoc.utils.to_simple_table(grid)
    simple.rows = simple.rows:map(function(row)
      count = count + 1
      row[1] = { pandoc.Plain(pandoc.Span(pandoc.utils.blocks_to_inlines(row[1]), { id = "term-" .. count })) }
      return row
    end)
    return pandoc.utils.from_simple_table(simple)
  end
  return is_glossary(page) and pandoc.Div(blocks):walk({ Table = anchor }).content or blocks
end

---@param page Page
---@param blocks table as composed, with its terms anchored
---@return string javascript an element for each piece: its address, chapter, title and text; the text that is
---covered, which can be found but not quoted; and the names that it goes by, with bars between them
function search.pieces(page, blocks)
  local function title_of(item)
    local title = item.title and pandoc.utils.stringify(pandoc.Span(item.title))
    return title and (item.number and item.number .. " " or "") .. title
      or item.kind == "chunk" and item.number .. " " .. item.text
      or item.label
  end
  local items, pieces = {}, pandoc.List()
  for _, item in ipairs(page.items) do
    if item.id then items[item.id] = item end
  end
  local is_covered = false
  local function say(piece, text) table.insert(is_covered and piece.covered or piece, text) end
  local function add(item, text, title)
    local names = ("%s|%s%s"):format(title or item.label or "", item.number or "", item.defines or "")
    pieces:insert { id = item.id, title = title or title_of(item), names = names, covered = {} }
    say(pieces[#pieces], text)
    return pieces[#pieces]
  end
  local function code_of(chunk, unwanted)
    local function text_of(row) return (table.concat(row, " "):gsub(unwanted or "$", "")) end
    return table.concat(pandoc.List(chunk.code):map(text_of), " ")
  end

  local section = add(page.title, "")
  local function visit(block)
    local item = (block.t == "Div" or block.t == "Header") and items[block.identifier]
    if item and item.header then
      section = item == page.title and section or add(item, "")
    elseif item and item.kind == "chunk" then
      local piece = add(item, code_of(item))
      if is_covered then piece[1] = code_of(item, "//%s*=>.*") end
    elseif item then
      local function as_code(div)
        if div.classes:includes("exercise-name") then return {} end
        return items[div.identifier] and items[div.identifier].code and pandoc.Plain(code_of(items[div.identifier]))
      end
      add(item, words_of { block:walk { Div = as_code } })
    elseif block.t == "Div" and not block.classes:includes("index") then
      local was_covered = is_covered
      is_covered = was_covered or block.classes:includes("answer-to-guess")
      pandoc.List(block.content):map(visit)
      is_covered = was_covered
    elseif block.t == "Table" and is_glossary(page) then
      for _, row in ipairs(pandoc.utils.to_simple_table(block).rows) do
        local term = { id = row[1][1].content[1].identifier }
        add(term, words_of(row[2]) .. " " .. words_of(row[#row]), words_of(row[1]))
      end
    elseif block.t ~= "Div" then
      say(section, words_of { block })
    end
  end
  pandoc.List(blocks):map(visit)

  return table.concat(pieces:map(function(piece)
    local text, covered = table.concat(piece, " "), table.concat(piece.covered, " ")
    local fields = { page.url .. "#" .. piece.id, title_of(page.title), piece.title, text, covered, piece.names }
    return "[" .. table.concat(pandoc.List(fields):map(quoted), ",") .. "," .. tostring(page.is_appendix) .. "],\n"
  end))
end

---@param pieces string[] of each page
function search.write(pieces)
  util.write("book/html/search-text.js", "window.bookText = [\n" .. table.concat(pieces) .. "];\n")
end

return search

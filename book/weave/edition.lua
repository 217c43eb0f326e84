-- What this edition of this course leaves out. The weave, the lab and the handout all go by it.
local source = require("source")
local util = require("util")
local edition = { is_student = os.getenv("EDITION") == "student" }

---Fields that this adds to an Item.
---@class Item
---@field left_out? "course"|"edition" why it is not printed

---@type table<string, string> what is printed for a reference to something left out, by its name
edition.words = {}
---@type Item[] the chunks that are left out; their code is still tangled
edition.hidden_chunks = pandoc.List()

local NOT_TAUGHT = "“%s” [a chapter not in this course]"
local prefixes = { figure = "fig:", table = "tbl:", exercise = "ex:" }

---@type table<string, table> rows of taught.tsv, by file
edition.chapters = {}
for _, row in ipairs(util.table("tables/taught")) do
  row.shows_solutions = row.taught == "yes"
    and (row.solutions == "yes" or row.solutions == "unsaid" and not edition.is_student)
  edition.chapters[row.file] = row
end

---@param item Item
---@return string
local function title_of(item) return source.as_typed(pandoc.utils.stringify(item.header)) end

---@param item Item
---@param why "course"|"edition"
---@param words string
local function leave_out(item, why, words)
  if item.left_out then return end
  item.left_out = why
  local word, name = table.unpack(item.words or {})
  local label = item.header and item.header.identifier or prefixes[word] and prefixes[word] .. name
  if label then edition.words[label] = words end
  if item.kind == "chunk" and item.file:match("^chapters/%d") then edition.hidden_chunks:insert(item) end
end

---@param items Item[]
---@param words string[] the first words of a `:::` line
---@return boolean
local function has_directive(items, words)
  local function is_it(item) return item.words and item.words[1] == words[1] and item.words[2] == (words[2] or "") end
  return items:find_if(is_it) ~= nil
end

---Leaves out the items for which `is_hidden` holds. A reference to one becomes its heading.
---@param items Item[]
---@param is_hidden fun(section?: Item): any is given the section that an item stands in
local function leave_out_sections(items, is_hidden)
  local section, heading
  for _, item in ipairs(items) do
    heading = item.header and item or heading
    section = item.header and item.header.level <= 2 and item or section
    if is_hidden(section) then leave_out(item, "edition", ("“%s”"):format(heading and title_of(heading) or "")) end
  end
end

---@param items Item[] of a chapter
---@return boolean
local function is_for_teachers(items)
  local any_solutions = false
  for _, chapter in pairs(edition.chapters) do
    any_solutions = any_solutions or chapter.shows_solutions
  end
  return edition.is_student and has_directive(items, { "gathered", "lessons" })
    or not any_solutions and has_directive(items, { "solutions" })
end

---@param files table<string, Item[]>
local function select_chapters(files)
  local gathered_out_of_sight = {}
  for file, chapter in pairs(edition.chapters) do
    local items = files[file]
    local title = items:find_if(function(item) return item.header end)
    for _, item in ipairs(chapter.taught == "no" and items or {}) do
      leave_out(item, "course", NOT_TAUGHT:format(title and title_of(title) or chapter.label))
    end
    chapter.is_withheld = chapter.taught == "yes" and is_for_teachers(items)
    if chapter.is_withheld then leave_out_sections(items, function() return true end) end
    for _, item in ipairs(items) do
      if item.left_out and item.words and item.words[1] == "gathered" then
        gathered_out_of_sight[item.words[2]] = true
      end
    end
  end
  for file in pairs(edition.chapters) do
    leave_out_sections(
      files[file],
      function(section) return section and gathered_out_of_sight[section.header.attributes.to] end
    )
  end
end

---Marks each item that is left out.
---@param files table<string, Item[]>
function edition.select(files)
  select_chapters(files)
  for _, exercise in ipairs(util.table("tables/exercises")) do
    local chapter = edition.chapters[exercise.file]
    for _, item in ipairs(files["chapters/exercises/" .. exercise.name .. ".nw"] or {}) do
      if chapter.taught == "no" then leave_out(item, "course", edition.words["ex:" .. exercise.name]) end
    end
    for _, item in ipairs(files["chapters/solutions/" .. exercise.name .. ".nw"] or {}) do
      if not chapter.shows_solutions then leave_out(item, "edition", "the solution of Exercise " .. exercise.number) end
    end
  end
  table.sort(edition.hidden_chunks, function(a, b) return a.file < b.file or a.file == b.file and a.line < b.line end)
end

---@param is_listed fun(chapter: table): boolean
---@return string? words such as "chapters 7 and 10"
local function chapters_in_words(is_listed)
  local rows = util.table("tables/taught"):filter(function(row) return is_listed(edition.chapters[row.file]) end)
  local labels = rows:map(function(row) return row.label end)
  if #labels < 2 then return labels[1] and "chapter " .. labels[1] end
  return ("chapters %s and %s"):format(table.concat(labels, ", ", 1, #labels - 1), labels[#labels])
end

---@return string? sentence for the first page, which explains the gaps in the contents
function edition.remark_on_chapters()
  local missing = chapters_in_words(function(chapter) return chapter.taught == "no" end)
  return missing and ("This course leaves out %s."):format(missing)
end

---@param exercises Item[] those that are printed
---@return string? sentence for the solutions, unless they are all there
function edition.remark_on_solutions(exercises)
  local is_held_back = {}
  for _, exercise in ipairs(exercises) do
    is_held_back[exercise.file] = not edition.chapters[exercise.file].shows_solutions
  end
  local held_back = chapters_in_words(function(chapter) return is_held_back[chapter.file] end)
  return held_back and ("This course has not released the solutions of %s."):format(held_back)
end

---@return string signature which changes with what is left out
function edition.signature()
  local facts = edition.hidden_chunks:map(function(chunk) return chunk.file .. chunk.text end)
  for name, words in pairs(edition.words) do
    facts:insert(name .. words)
  end
  table.sort(facts)
  return pandoc.sha1(table.concat(facts, "\n"))
end

---A law uses each checked formula as a chunk, so one that is left out must stay, as all code does.
---@param file string
---@param kept table<integer, {text: string}> by line
local function keep_checked_formulas(file, kept)
  local added = {}
  edition.formulas = edition.formulas or util.table("tables/formulas")
  for _, formula in ipairs(edition.formulas) do
    if formula.file == file and formula.kind == "checked" and not kept[formula.line] then
      local line = formula.line
      for text in formula.typed:gmatch("[^\n]+") do
        added[line] = added[line] and added[line] .. " " .. text or text
        line = line + 1
      end
    end
  end
  for line, text in pairs(added) do
    kept[line] = { text = text }
  end
end

---A file's text without its comments and the prose that is left out.
---@param file string
---@param items Item[]
---@param gap? string a line to stand for each that goes
---@return string
function edition.text(file, items, gap)
  local kept = {}
  for i, item in ipairs(items) do
    local is_title = i == 1 and item.header -- which gives the chapter its place and its number
    kept[item.line] = (is_title or not item.left_out) and item or nil
  end
  keep_checked_formulas(file, kept)
  return source.retyped(file, kept, gap)
end

return edition

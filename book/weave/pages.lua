-- Puts the chapters in order, and moves exercises and gathered sections to where they print.
local edition = require("edition")
local questions = require("questions")
local util = require("util")
local pages = {}

---@class Page
---@field file string
---@field number integer from the file's name
---@field own_label string that number as it is printed, unless this is an appendix
---@field title Target
---@field is_appendix boolean
---@field part? string the name of the part that it begins
---@field items Target[]
---@field inputs string all that the page is made from
---@field inserts Insert[]

---Takes each section headed `## Title {to=name}` out of its page.
---@param chapters Page[]
---@return table<string, Item[]>
local function take_gathered_sections(chapters)
  local gathered = {}
  for _, page in ipairs(chapters) do
    local kept = {}
    local into = kept
    for _, item in ipairs(page.items) do
      if item.header and item.header.level <= 2 then
        local name = item.header.attributes.to
        if item.left_out then name = nil end
        if name then gathered[name] = gathered[name] or {} end
        into = name and gathered[name] or kept
      end
      if not item.left_out then into[#into + 1] = item end
    end
    page.items = kept
  end
  return gathered
end

---Chapters that may share their numbers stay together in their part, after the others that have those numbers.
---@param sharers Page[]
---@return table<Page, number> where each is sorted among the chapters' numbers
local function ranks_of(sharers)
  table.sort(sharers, function(a, b) return a.number > b.number end)
  local ranks, last_of_part = {}, nil
  for _, page in ipairs(sharers) do
    last_of_part = last_of_part or page.number
    ranks[page] = last_of_part + 0.5
    if page.title.header.attributes.part then last_of_part = nil end
  end
  return ranks
end

---@param files table<string, Item[]>
---@return Page[]
local function chapters_of(files)
  local chapters, rows = pandoc.List(), {}
  for _, row in ipairs(util.table("tables/chapters")) do
    rows[row.file] = row
  end
  for file, items in pairs(files) do
    local page = { file = file, number = tonumber(file:match("^chapters/(%d+)")), title = items[1], items = items }
    if page.number and page.title and page.title.header and page.title.header.level == 1 then
      page.is_appendix = rows[file].appendix ~= ""
      page.own_label = rows[file].label
      chapters:insert(page)
    elseif page.number then
      util.complain({ file = file, line = 1 }, "a chapter begins with # Its title")
    end
  end
  local function may_share(page) return rows[page.file].shares ~= "" and not page.is_appendix end
  local ranks = ranks_of(chapters:filter(may_share))
  local function rank(page) return ranks[page] or page.number end
  table.sort(chapters, function(a, b)
    if a.is_appendix ~= b.is_appendix then return b.is_appendix end
    return rank(a) < rank(b) or rank(a) == rank(b) and a.file < b.file
  end)
  return chapters
end

---A part whose first chapter is left out begins at its next.
---@param chapters Page[]
---@return Page[]
local function without_those_left_out(chapters)
  local printed, part, was_appendix = pandoc.List(), nil, false
  for _, page in ipairs(chapters) do
    local attributes = page.title.header.attributes
    part = attributes.part or page.is_appendix == was_appendix and part or nil
    was_appendix = page.is_appendix
    if not page.title.left_out then
      page.part, part = part, nil
      printed:insert(page)
    end
  end
  return printed
end

---@param chapters Page[]
---@param file string
---@return Item section that is named after that chapter
local function heading_for(chapters, file)
  local chapter = chapters:find_if(function(page) return page.file == file end)
  local number = chapter.number > 0 and not chapter.is_appendix and ("Chapter %s: "):format(chapter.own_label) or ""
  local header = pandoc.Header(2, util.inlines { number, chapter.title.header.content })
  return { kind = "heading", text = chapter.title.text, file = file, line = chapter.title.line, header = header }
end

---@param files table<string, Item[]>
---@return Page[]
function pages.arrange(files)
  local chapters = without_those_left_out(chapters_of(files))
  local gathered, exercises = take_gathered_sections(chapters), {}

  local function include(into, folder, exercise)
    local path = ("chapters/%s/%s.nw"):format(folder, exercise.words[2])
    if not files[path] then return util.complain(exercise, "there is no %s", path) end
    into:extend(files[path])
  end

  local function expand(page, items, into)
    for _, item in ipairs(items) do
      local word, name, kind = table.unpack(item.words or {})
      if word == "gathered" then
        local sections = gathered[name] or {}
        gathered[name] = nil
        for _, moved in ipairs(expand(page, sections, pandoc.List())) do
          moved.is_web_only = moved.is_web_only or name == "support"
          into:insert(moved)
        end
      elseif word == "solutions" then
        local home
        local remark = edition.remark_on_solutions(exercises)
        if remark then into:insert { kind = "text", text = "\n" .. remark, file = item.file, line = item.line } end
        for _, exercise in ipairs(exercises) do
          local is_written = exercise.words[3] == "code" or files["chapters/solutions/" .. exercise.words[2] .. ".nw"]
          local has_one = is_written or (questions.listed[exercise.words[2]] or {}).check == "question"
          if has_one and edition.chapters[exercise.file].shows_solutions then
            if home ~= exercise.file then into:insert(heading_for(chapters, exercise.file)) end
            home, exercise.solution =
              exercise.file, { kind = "block", text = "", words = { "solution" }, exercise = exercise }
            into:insert(exercise.solution)
            if is_written then include(into, "solutions", exercise) end
            into:insert { kind = "end", text = "" }
          end
        end
      else
        into:insert(item)
        if word == "exercise" then exercises[#exercises + 1] = item end
        if word == "exercise" and kind == "code" then include(into, "exercises", item) end
      end
    end
    return into
  end

  for _, page in ipairs(chapters) do
    page.items = expand(page, page.items, pandoc.List())
    for _, item in ipairs(page.title.header.classes:includes("web-only") and page.items or {}) do
      item.is_web_only = true
    end
  end
  for name, items in pairs(gathered) do
    util.complain(items[1], "no appendix has a line ::: gathered %s", name)
  end
  return chapters
end

return pages

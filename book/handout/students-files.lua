-- Writes under $INTO the files of a handout that are not plain copies: the chapters and the released
-- solutions as students may see them, their images, the course, and the README. pandoc runs this on an
-- empty document, as the student edition.
package.path = "book/weave/?.lua;" .. package.path
local edition = require("edition")
local images = require("images")
local source = require("source")
local util = require("util")

local book, course = util.facts("book"), util.facts("course")

---@param path string
---@param text string
local function write(path, text)
  path = os.getenv("INTO") .. "/" .. path
  pandoc.pipe("mkdir", { "-p", path:match("(.*)/") }, "")
  util.write(path, text)
end

---The handout's own build cannot know what was left out, so references to omitted text are written out here.
---@param reference string
---@return string? markdown
local function in_words(reference)
  local words = edition.words[reference:sub(2)]
  return words and words:gsub("[][*_$`<@{}\\|]", "\\%0")
end

---@param file string
---@param items Item[]
local function write_source(file, items)
  for _, item in ipairs(items) do
    local image = not item.left_out and item.words and images.path_in(item)
    if image and image:find("^figures/") and util.read(image) then write(image, util.read(image)) end
    if item.kind == "text" or item.header then item.text = item.text:gsub(source.REFERENCE, in_words) end
  end
  write(file, edition.text(file, items))
end

local function write_course()
  local taught, solved = pandoc.List(), pandoc.List()
  for _, row in ipairs(util.table("tables/taught")) do
    local chapter = edition.chapters[row.file]
    if chapter.taught == "yes" and not chapter.is_withheld then
      taught:insert(chapter.label)
      solved:extend { chapter.shows_solutions and chapter.label or nil }
    end
  end
  local is_whole = not util.table("tables/taught"):find_if(function(row) return row.taught == "no" end)
  local lines = pandoc.List { "# The course for which this handout was made.", "title = " .. course.title }
  lines:extend { course.id ~= "" and "id = " .. course.id or nil }
  lines:extend { not is_whole and "chapters = " .. table.concat(taught, " ") or nil }
  lines:insert("solutions = " .. (#solved > 0 and table.concat(solved, " ") or "none"))
  write("book/course/handed-out.txt", table.concat(lines, "\n") .. "\n")
end

---The README's examples are from a chapter and an exercise that the course has.
---@param exercises table[] those that are taught
local function write_readme(exercises)
  local checked = exercises:filter(function(row) return util.read("tests/exercises/" .. row.name .. ".c") end)
  local chapter = edition.chapters[course["tweak-file"]] or {}
  local exercise = checked:find_if(function(row) return row.file == chapter.file end) or checked[1]
  local variables = {
    title = course.title:gsub("[][*_`<\\]", "\\%0"),
    tagline = book.tagline ~= "" and book.tagline or nil,
    tweak = course.tweak ~= "" and course.tweak or "Change a number in one of its listings.",
    chapter = chapter.label,
    file = chapter.file,
    exercise = exercise and exercise.name,
    number = exercise and exercise.number,
    ["exercise-chapter"] = exercise and edition.chapters[exercise.file].label,
  }
  local template = pandoc.template.compile(util.read("book/handout/first-steps.md"))
  write("README.md", pandoc.write(pandoc.Pandoc {}, "plain", { template = template, variables = variables }))
end

local files = source.files()
edition.select(files)
for file, chapter in pairs(edition.chapters) do
  if not chapter.is_withheld then write_source(file, files[file]) end
end
local exercises = util.table("tables/course-exercises"):filter(function(row) return row.taught == "yes" end)
for _, exercise in ipairs(exercises) do
  local task, solution =
    "chapters/exercises/" .. exercise.name .. ".nw", "chapters/solutions/" .. exercise.name .. ".nw"
  if files[task] then write_source(task, files[task]) end
  if files[solution] and edition.chapters[exercise.file].shows_solutions then
    write_source(solution, files[solution])
  end
end
write_course()
write_readme(exercises)
util.stop_on_errors()

-- The names in the chapters' code: where each function, type and constant is defined, and used.
local names = {}

---@class Definition
---@field chunk Target
---@field is_function boolean
---@field in_library boolean

-- A function, a type, a macro and an enumerator, as the book's layout has them.
local shapes = {
  "^%a[%w_ ]* %*?([%w_]+)%(.*[{},]$",
  "^} ([%w_]+);",
  "^#define ([%w_]+) ",
  "^ *(%u+_[%u_]+),?%f[\0 ]",
}

---@type table<string, Definition> the library's by name, and a chapter's own by its file and name
local defined = {}
---@type table<string, Definition>
names.library = {}

---@param line string
---@return string code as long as the line, with its comments and literals blanked out
local function code_of(line)
  local code, at = {}, 1
  while at <= #line do
    local quote = line:match("^[\"']", at)
    local skipped = line:match("^//.*", at) or line:match("^/%*.-%*/", at) or line:match("^#include.*", at)
    if quote then skipped = line:sub(at):gsub("\\.", "  "):match("^" .. quote .. ".-" .. quote) end
    code[#code + 1] = skipped and (" "):rep(#skipped) or line:match("^.[^/\"'#]*", at)
    at = at + #code[#code]
  end
  return table.concat(code)
end

---Gives each chunk `defines`: its names, with a bar before each.
---@param chunks Target[]
---@param is_in_library fun(chunk: Target): any
---@return string signature which changes with any definition
function names.define(chunks, is_in_library)
  local signature = {}
  for _, chunk in ipairs(chunks) do
    local in_library = is_in_library(chunk) and true
    for _, row in ipairs(chunk.code) do
      for kind, shape in ipairs(shapes) do
        local name = row.text:match(shape)
        local key = name and (in_library and "" or chunk.file .. " ") .. name
        if key and not defined[key] then
          defined[key] = { chunk = chunk, is_function = kind == 1, in_library = in_library }
          names.library[name] = in_library and defined[key] or names.library[name]
          chunk.defines = (chunk.defines or "") .. "|" .. name
          signature[#signature + 1] = key .. chunk.id
        end
      end
    end
  end
  return table.concat(signature, " ")
end

---Replaces each name that is defined in another listing.
---@param line string of the chunk
---@param chunk Target
---@param replacement fun(name: string, definition: Definition): string?
---@return string
function names.replace(line, chunk, replacement)
  local code = code_of(line)
  return (
    line:gsub("()([%a_][%w_]*)()", function(from, name, to)
      local definition = defined[chunk.file .. " " .. name] or defined[name]
      if not definition or definition.chunk == chunk or code:sub(from, to - 1) ~= name then return nil end
      local before, after = code:sub(1, from - 1), code:sub(to)
      if before:find("[%d.]$") or before:find("%->$") then return nil end
      -- A variable may share its name with a function or a type.
      local is_variable = definition.is_function and not definition.in_library and not after:find("^%(")
        or not definition.is_function and name:find("%l") and not after:find("^ *[%a_*)]")
      return not is_variable and replacement(name, definition) or nil
    end)
  )
end

return names

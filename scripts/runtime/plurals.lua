-- Which form of a word goes with a count, by the cardinal rules of Unicode's CLDR.
local plurals = {}

plurals.FORMS = { "zero", "one", "two", "few", "many", "other" }

---@alias runtime.PluralRule fun(n: number, whole: boolean): string|false|nil nothing means "other"

---@type table<string, runtime.PluralRule> by language
local rules = {}

---@param languages string
---@param rule runtime.PluralRule
local function add(languages, rule)
  for language in languages:gmatch("%S+") do
    rules[language] = rule
  end
end

---@param n number
---@return string|false
local function millions(n)
  return n ~= 0 and n % 1000000 == 0 and "many"
end

---@param n number
---@return boolean
local function ends_in_one(n)
  return n % 10 == 1 and n % 100 ~= 11
end

---@param n number
---@return boolean
local function ends_in_few(n)
  return n % 10 >= 2 and n % 10 <= 4 and (n % 100 < 12 or n % 100 > 14)
end

add("id ja km ko lo ms my th vi yue zh", function() end)
add("af az bg de el en eo et eu fi gl hu ka kk nb nl nn no sq sv sw ta te tr ur uz", function(n)
  return n == 1 and "one"
end)
add("ca es it pt-pt", function(n)
  return n == 1 and "one" or millions(n)
end)
add("fr pt", function(n)
  return n < 2 and "one" or millions(n)
end)
add("da", function(n)
  return n > 0 and n < 2 and "one"
end)
add("bn fa hi", function(n)
  return n <= 1 and "one"
end)
add("ru uk be", function(n, whole)
  return whole and (ends_in_one(n) and "one" or ends_in_few(n) and "few" or "many")
end)
add("pl", function(n, whole)
  return whole and (n == 1 and "one" or ends_in_few(n) and "few" or "many")
end)
add("cs sk", function(n, whole)
  return not whole and "many" or n == 1 and "one" or n >= 2 and n <= 4 and "few"
end)
add("bs hr sr", function(n, whole)
  -- A fraction goes by its digits after the point.
  n = whole and n or tonumber(tostring(n):match("%.(%d+)")) or 0
  return ends_in_one(n) and "one" or ends_in_few(n) and "few"
end)
add("sl", function(n, whole)
  return not whole and "few" or ({ "one", "two", "few", "few" })[n % 100]
end)
add("lt", function(n, whole)
  local teen = n % 100 >= 11 and n % 100 <= 19
  return not whole and "many" or not teen and (n % 10 == 1 and "one" or n % 10 >= 2 and "few")
end)
add("ro", function(n, whole)
  return n == 1 and "one" or (not whole or n == 0 or n % 100 >= 1 and n % 100 <= 19) and "few"
end)
add("he", function(n, whole)
  return (n == 1 or not whole and n < 1) and "one" or n == 2 and "two"
end)
add("ar", function(n, whole)
  local rest = n % 100
  return whole and (n < 3 and plurals.FORMS[n + 1] or rest >= 11 and "many" or rest >= 3 and "few")
end)

---@param code string such as "pt-BR" or "pt_BR"
---@return runtime.PluralRule?
function plurals.rule_of(code)
  code = code:lower():gsub("_", "-")
  return rules[code] or rules[code:match("^%a*")]
end

---@param rule runtime.PluralRule
---@param count number
---@return string
function plurals.form(rule, count)
  return rule(math.abs(count), count % 1 == 0) or "other"
end

return plurals

-- Each region's colour grade, bloom and vignette, for a room's `effects`. The engine eases from one
-- to the next at a crossing. The ambient colours and the lights are in the maps.

---@param grade corbel.Grade
---@param bloom number
---@param vignette string its colour
---@return corbel.Effects
local function indoors(grade, bloom, vignette)
  return {
    grade = grade,
    bloom = { strength = bloom, threshold = 0.7, radius = 14 },
    vignette = { strength = 0.5, color = vignette },
  }
end

---The sky is bright all over, so only the sun and flames may bloom.
---@param grade corbel.Grade
---@return corbel.Effects
local function outdoors(grade)
  return {
    grade = grade,
    bloom = { strength = 0.3, threshold = 0.92, radius = 20 },
    vignette = { strength = 0.4, color = "#14081c" },
  }
end

---@type table<string, corbel.Effects>
return {
  wilds = outdoors { contrast = 1.05, tint = "#fff4e8" },
  heights = outdoors { contrast = 1.05, saturation = 0.95, tint = "#fff4ff" },
  gatehouse = indoors({ contrast = 1.05, brightness = 1.05, tint = "#fff0e0" }, 0.4, "#140818"),
  caves = indoors({ saturation = 1.1, brightness = 1.1, tint = "#e8f4ff" }, 0.6, "#040414"),
  well = indoors({ brightness = 1.1, tint = "#ecffec" }, 0.8, "#020c10"),
  cloister = indoors({ contrast = 1.05, tint = "#fff4e4" }, 0.25, "#200c24"),
  nave = indoors({ saturation = 1.1, brightness = 1.08, tint = "#f4f0ff" }, 0.55, "#080620"),
  tower = indoors({ saturation = 0.92, brightness = 1.08, tint = "#fff0dc" }, 0.6, "#100610"),
  vault = indoors({ saturation = 1.1, brightness = 1.1, tint = "#fff4d8" }, 1, "#0c040c"),
  belfry = indoors({ contrast = 1.08, tint = "#ffece8" }, 0.25, "#180418"),
  night = indoors({ saturation = 0.85, brightness = 1.1, tint = "#e0ecff" }, 0.9, "#040418"),
}

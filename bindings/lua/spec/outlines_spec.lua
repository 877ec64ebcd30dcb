-- The game's tracing, compared with the tiles themselves.
local trace = dofile("ninja/outlines.lua")

local function random_map(size)
    local tiles = {}
    for i = 0, size * size - 1 do
        tiles[i] = ({ "grab", "grab", "slick" })[math.random(5)]
    end
    local function surface(column, row)
        return column >= 0 and column < size and tiles[row * size + column] or nil
    end
    return { TILE = 1, columns = size, rows = size, surface = surface }
end

-- Calls `visit` with the middle, the outward normal and the surface of each unit of outline.
local function each_side(outline, visit)
    local at, count = outline.vertices, #outline.vertices
    for i = 1, count, 2 do
        local dx, dy = at[(i + 1) % count + 1] - at[i], at[(i + 2) % count + 1] - at[i + 1]
        local length = math.abs(dx + dy)
        for along = 0.5, length do
            visit(at[i] + dx * along / length, at[i + 1] + dy * along / length,
                dy / length, -dx / length, outline.surfaces[(i + 1) / 2])
        end
    end
end

it("outlines part solid from air, and enclose every tile", function()
    math.randomseed(3)
    for _ = 1, 50 do
        local map, area, solid = random_map(9), 0, 0
        for _, outline in ipairs(trace(map)) do
            each_side(outline, function(x, y, out_x, out_y, surface)
                local function tile(side)
                    return map.surface(math.floor(x + side * out_x), math.floor(y + side * out_y))
                end
                assert.is_true(tile(-0.5) == surface and tile(0.5) == nil)
                area = area + x * out_x
            end)
        end
        for i = 0, 80 do
            solid = solid + (map.surface(i % 9, math.floor(i / 9)) and 1 or 0)
        end
        assert.equal(solid, area)
    end
end)

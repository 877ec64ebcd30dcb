-- Traces a tile map into closed outlines. A rope then meets only real corners, never the seams
-- between tiles.

-- A tile's sides, clockwise from the top: the corner that each starts at, and the way it runs.
local SIDES = {
    { x = 0, y = 0, dx = 1, dy = 0 },
    { x = 1, y = 0, dx = 0, dy = 1 },
    { x = 1, y = 1, dx = -1, dy = 0 },
    { x = 0, y = 1, dx = 0, dy = -1 },
}

local function key(column, row, side)
    return column .. " " .. row .. " " .. side
end

---Walks from one bare side of a tile back to it, with the solid on the right.
local function walk(map, column, row, side, walked)
    local outline, last_side, last_surface = { vertices = {}, surfaces = {} }, nil, nil
    while not walked[key(column, row, side)] do
        walked[key(column, row, side)] = true
        local along, surface = SIDES[side], map.surface(column, row)
        if side ~= last_side or surface ~= last_surface then
            table.insert(outline.vertices, (column + along.x) * map.TILE)
            table.insert(outline.vertices, (row + along.y) * map.TILE)
            table.insert(outline.surfaces, surface)
        end
        last_side, last_surface = side, surface

        local ahead_x, ahead_y = column + along.dx, row + along.dy
        if not map.surface(ahead_x, ahead_y) then
            side = side % 4 + 1 -- An outer corner.
        elseif map.surface(ahead_x + along.dy, ahead_y - along.dx) then
            column, row, side = ahead_x + along.dy, ahead_y - along.dx, (side - 2) % 4 + 1 -- Inner.
        else
            column, row = ahead_x, ahead_y
        end
    end
    return outline
end

---@return { vertices: number[], surfaces: hawser.Surface[] }[]
return function(map)
    local outlines, walked = {}, {}
    for row = 0, map.rows - 1 do
        for column = 0, map.columns - 1 do
            -- Every outline, round an island or inside a cave, has the top of a tile in it.
            local bare_top = map.surface(column, row) and not map.surface(column, row - 1)
            if bare_top and not walked[key(column, row, 1)] then
                table.insert(outlines, walk(map, column, row, 1, walked))
            end
        end
    end
    return outlines
end

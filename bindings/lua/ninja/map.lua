-- The level: # is rock, ~ is ice that hooks slip off, o is a lantern, S the start and G the gate.
local TEXT = [[
#######################         ###################################                   ##########
#####################             #########################  ####                       ########
##      ##########                    #####~~~~~~~~~#####                      #####           #
##         #####        #####         ##### ~~   ~~ #####                      #####           #
##                      #####                    ~~            o     ##         ###            #
#                        ###                                         ##     o                  #
#                                              o              ##                               #
#                ##                                           ~~                               #
#                ##                                        o  ~~           ##                  #
#                                             ##              ~~           ##                  #
#    S               o                        ##              ~~                               #
########                                                      ~~     o                     G   #
########                        o       o                     ~~                 o     #########
#######   o     o        o                          o         ~~                       #########
#######      o               #######          o               ~~         o              ########
######                       #######                    ######~~                        ########
######                        #####                     ######~~                          ######
######                        #####                      #####~~                          ######
######                        #####                      #####~~                          ######
######                        #####                      #####~~                          ######
]]

local map = { TILE = 32, SURFACES = { ["#"] = "grab", ["~"] = "slick" } }

local rows = {}
for row in TEXT:gmatch("(.-)\n") do
    table.insert(rows, row)
end
map.columns, map.rows = #rows[1], #rows
map.width, map.height = map.columns * map.TILE, map.rows * map.TILE
map.water = map.height - 1.5 * map.TILE

---The letter of a tile. Columns and rows count from 0.
function map.at(column, row)
    return column >= 0 and (rows[row + 1] or ""):sub(column + 1, column + 1) or ""
end

---"grab" or "slick" for a solid tile, and nil for air.
function map.surface(column, row)
    return map.SURFACES[map.at(column, row)]
end

---The centre of each tile with this letter, in pixels.
function map.find(letter)
    local found = {}
    for row = 0, map.rows - 1 do
        for column = 0, map.columns - 1 do
            if map.at(column, row) == letter then
                table.insert(found, { x = (column + 0.5) * map.TILE, y = (row + 0.5) * map.TILE })
            end
        end
    end
    return found
end

return map

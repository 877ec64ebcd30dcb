-- Finds and loads the shared library. Returns its functions.
local here = (...):match("^(.*)%.")
local has_ffi, ffi = pcall(require, "ffi")
if not has_ffi then
    error("hawser needs LuaJIT, and this is " .. _VERSION .. ".", 0)
end
---@module "hawser.layouts"
local layouts = require(here .. ".layouts")

local FILE = ({ Windows = "hawser.dll", OSX = "libhawser.dylib" })[ffi.os] or "libhawser.so"

---Folders that may hold the library, best first.
---@return string[]
local function folders()
    local source = debug.getinfo(1, "S").source:sub(2)
    local beside = source:match("^(.*)[/\\]") or "."
    local files = love and love.filesystem
    local root = files and files.getRealDirectory(source)
    if not root then
        return { beside }
    end
    -- LÖVE names a module by its place in the game. The last folder is the one that holds a .love
    -- file or a fused game, as a library cannot be loaded from inside an archive.
    return { root .. "/" .. beside, files.getSource(), files.getSourceBaseDirectory() }
end

local function open()
    local tried = folders()
    for _, folder in ipairs(tried) do
        local path = folder .. "/" .. FILE
        local file = io.open(path, "rb")
        if file then
            file:close()
            return ffi.load(path)
        end
    end
    local loaded, found = pcall(ffi.load, "hawser")
    if not loaded then
        local places = table.concat(tried, " or ")
        error(("hawser: %s is not in %s, and the system says: %s"):format(FILE, places, found), 0)
    end
    return found
end

---Structs only grow, so a later library of the same major version serves too.
---@param version string
local function check(version)
    local major, minor = version:match("^(%d+)%.(%d+)")
    local own_major, own_minor = layouts.version:match("^(%d+)%.(%d+)")
    if major ~= own_major or tonumber(minor) < tonumber(own_minor) then
        local message = "hawser: %s is version %s, and this binding is for %s."
        error(message:format(FILE, version, layouts.version), 0)
    end
end

-- Declarations outlive a module that is reloaded, and cannot be made twice.
if not pcall(ffi.typeof, "hawser_vec3") then
    ffi.cdef((require(here .. ".declarations")))
end
local library = open()
check(ffi.string(library.hawser_version()))
return library

-- C memory that is reused from call to call.
--
-- Outside compiled code LuaJIT allocates for every cast, pointer sum, inner struct and 64-bit
-- value. So structs are read and written by offset, through views that are made once.
local ffi = require("ffi")

---@class hawser.Buffer
---@field bytes any A `void *`, which any pointer parameter takes.
---@field size integer
---@field private memory ffi.cdata*
---@field private views table<string, any>
local Buffer = {}
Buffer.__index = Buffer

local FIRST_SIZE = 1024 -- Bytes: room for any one struct.

---@return hawser.Buffer
function Buffer.new()
    return setmetatable({ size = 0 }, Buffer):reserve(FIRST_SIZE)
end

---Makes room. What was there is lost if it has to grow.
---@param size integer In bytes.
---@return hawser.Buffer
function Buffer:reserve(size)
    if size > self.size then
        local words = math.ceil(math.max(size, 2 * self.size) / 8)
        self.memory = ffi.new("uint64_t[?]", words)
        self.bytes, self.size, self.views = ffi.cast("void *", self.memory), 8 * words, {}
    end
    return self
end

---The memory as an array of a C type, counted from 0.
---@param c_type string
---@return any
function Buffer:as(c_type)
    local view = self.views[c_type]
    if not view then
        view = ffi.cast(c_type .. " *", self.bytes)
        self.views[c_type] = view
    end
    return view
end

return Buffer

function love.conf(settings)
    settings.identity = "hawser-ninja"
    settings.window.title = "Ninja rope"
    settings.window.width, settings.window.height = 1136, 640
    settings.window.resizable, settings.window.msaa = true, 4
    settings.modules.audio, settings.modules.sound, settings.modules.physics = false, false, false
end

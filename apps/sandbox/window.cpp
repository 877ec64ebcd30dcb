// Opens the window, or says why it cannot.
#include <cstring>
#include <stdexcept>
#include <string>

#include <epoxy/gl.h>
#ifdef HAWSER_SANITIZE
#include <sanitizer/lsan_interface.h>
#endif

#include "window.hpp"

namespace {

/// With no display SDL falls back, without a word, on a driver that shows nothing.
bool start_display() {
#ifdef __linux__
    // Looking for a display that nothing names only makes libwayland print a complaint.
    if (!SDL_getenv("DISPLAY") && !SDL_getenv("WAYLAND_DISPLAY") &&
        !SDL_getenv("SDL_VIDEODRIVER")) {
        return false;
    }
#endif
    if (SDL_InitSubSystem(SDL_INIT_VIDEO) != 0) {
        return false;
    }
    for (const char *blind : {"offscreen", "dummy", "evdev"}) {
        if (std::strcmp(SDL_GetCurrentVideoDriver(), blind) == 0) {
            return false;
        }
    }
    return true;
}

}  // namespace

Window::Window(int width, int height, bool visible) {
#ifdef HAWSER_SANITIZE
    __lsan::ScopedDisabler not_our_leak;  // SDL loses a block of D-Bus's as it starts.
#endif
    if (!visible) {
        // Without a window to close, an interrupt should end the program as it does any other.
        SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
        if (SDL_VideoInit("offscreen") == 0 && open(width, height, false)) {
            return;
        }
        close();
    }
    bool has_display = start_display();
    if (has_display && open(width, height, visible)) {
        return;
    }
    std::string cause = SDL_GetError();
    close();
    if (visible && !has_display) {
        throw std::runtime_error(
            "there is no display to open a window on. Run this on a desktop, or draw a picture "
            "with: hawser play --demo --frames 300 --screenshot picture.png");
    }
    throw std::runtime_error(
        "OpenGL 3.3 is not available. Install a graphics driver (on Debian, libgl1-mesa-dri and "
        "libegl1 work without a graphics card), or draw a scene with hawser run --plot. SDL "
        "says: " +
        cause);
}

bool Window::open(int width, int height, bool visible) {
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MAJOR_VERSION, 3);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MINOR_VERSION, 3);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_PROFILE_MASK, SDL_GL_CONTEXT_PROFILE_CORE);
    Uint32 flags = visible ? SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI : SDL_WINDOW_HIDDEN;
    handle = SDL_CreateWindow("Hawser", SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, width,
                              height, SDL_WINDOW_OPENGL | flags);
    context = handle ? SDL_GL_CreateContext(handle) : nullptr;
    if (context && visible) {
        synced = SDL_GL_SetSwapInterval(1) == 0;
        SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER);  // The game goes on without one.
    }
    return context != nullptr;
}

void Window::present(bool wait) {
    constexpr int usual_hertz = 60;
    SDL_GL_SwapWindow(handle);
    if (wait && !synced) {
        SDL_DisplayMode mode = {};
        SDL_GetCurrentDisplayMode(SDL_GetWindowDisplayIndex(handle), &mode);
        Uint64 due =
            presented + Uint64(1000 / (mode.refresh_rate > 0 ? mode.refresh_rate : usual_hertz));
        Uint64 now = SDL_GetTicks64();
        SDL_Delay(Uint32(due > now ? due - now : 0));
    }
    presented = SDL_GetTicks64();
}

void Window::close() {
    if (context) {
        SDL_GL_DeleteContext(context);
    }
    if (handle) {
        SDL_DestroyWindow(handle);
    }
    context = handle = nullptr;
    SDL_VideoQuit();
    SDL_Quit();
}

Window::~Window() {
    // Closing unloads the driver, and LeakSanitizer would take all that its globals held for lost.
#ifndef HAWSER_SANITIZE
    close();
#endif
}

bool Window::is_software() {
    const char *name = reinterpret_cast<const char *>(glGetString(GL_RENDERER));
    return name && (std::strstr(name, "llvmpipe") || std::strstr(name, "softpipe"));
}

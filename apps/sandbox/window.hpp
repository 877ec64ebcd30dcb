// A window with an OpenGL 3.3 context, or the context alone.
#ifndef HAWSER_SANDBOX_WINDOW_HPP
#define HAWSER_SANDBOX_WINDOW_HPP

#include <SDL.h>

class Window {
  public:
    /// Throws std::runtime_error, with what to do, if there is no display or no OpenGL.
    Window(int width, int height, bool visible);
    ~Window();
    Window(const Window &) = delete;
    Window &operator=(const Window &) = delete;

    /// Whether the processor does the drawing, for want of a graphics card.
    static bool is_software();

    /// Shows what was drawn. With `wait`, no sooner than the display can.
    void present(bool wait);

    SDL_Window *handle = nullptr;
    SDL_GLContext context = nullptr;

  private:
    bool open(int width, int height, bool visible);
    void close();

    bool synced = false;   ///< The driver waits for the display by itself.
    Uint64 presented = 0;  ///< In milliseconds.
};

#endif

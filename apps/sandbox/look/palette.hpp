// The colours that mean something.
#ifndef HAWSER_SANDBOX_PALETTE_HPP
#define HAWSER_SANDBOX_PALETTE_HPP

#include "render/model.hpp"

namespace palette {

/// By hawser_surface.
constexpr Colour surfaces[] = {rgb(0xdcb488, 0), rgb(0x3a4668, 1), rgb(0x35d0d6, 2),
                               rgb(0xffd028, 3)};
/// By game_team.
constexpr Colour teams[] = {rgb(0xffc93c), rgb(0xf0483e), rgb(0x3585f5)};

constexpr Colour white = rgb(0xffffff);
constexpr Colour dark = rgb(0x262b3d);
constexpr Colour steel = rgb(0xb4bccb);
constexpr Colour gold = rgb(0xffc93c);
constexpr Colour good = rgb(0x5df2a0);
constexpr Colour bad = rgb(0xff5a4d);
/// Behind text.
constexpr Colour backing = rgb(0x101626, 165);

constexpr Colour faded(Colour colour, float opacity) {
    return {colour.red, colour.green, colour.blue, uint8_t(255 * opacity)};
}

}  // namespace palette

#endif

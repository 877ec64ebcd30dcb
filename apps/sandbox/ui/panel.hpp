// The panel: levels, time, plots, and every tuning value of the player's hooks.
#ifndef HAWSER_SANDBOX_PANEL_HPP
#define HAWSER_SANDBOX_PANEL_HPP

#include <string>

#include "session.hpp"
#include "settings.hpp"

class Panel {
  public:
    void draw(Session &session, Settings &settings);

    /// Whether a click at this distance across the window is for the panel.
    static bool covers(int x);

    std::string notice;  ///< The last thing saved or refused.

  private:
    void draw_tuning(Session &session);

    int hook = 0;
};

#endif

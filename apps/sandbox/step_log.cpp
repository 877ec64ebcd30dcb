#include "step_log.hpp"

#include <cstdio>

void log_step(const Session &session) {
    const stage *running = session.running();
    hawser_vec3 at = stage_state(running, {SCENE_RIDER, session.player}).pose.position;
    const Reading &now = session.history.back();
    std::printf("step %u position %.3f %.3f %.3f speed %.3f tension %.1f %s", running->step, at.x,
                at.y, at.z, now.speed, now.tension,
                hawser_phase_name(stage_rope_state(running, session.hook(0)).phase));
    for (uint32_t i = 0; i < hawser_world_event_count(running->world); i++) {
        hawser_event event;
        hawser_world_get_event(running->world, i, &event, sizeof event);
        if (event.rider == running->parts[SCENE_RIDER][session.player].body) {
            std::printf(" +%s", hawser_event_name(event.type));
        }
    }
    std::putchar('\n');
    std::fflush(stdout);
}

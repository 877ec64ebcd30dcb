// A rider shoots a hook at a ceiling and swings under it.
#include <hawser/hawser.h>
#include <stdio.h>

int main(void) {
    hawser_world *world = NULL;
    hawser_id ceiling = 0, rider = 0, hook = 0;
    hawser_world_create(NULL, &world);  // Metres, with y up.

    hawser_shape_def box;
    hawser_shape_def_init(world, &box, sizeof box);
    box.pose.position = (hawser_vec3){0, 11, 0};
    box.half = (hawser_vec3){20, 1, 20};
    hawser_shape_create(world, &box, &ceiling);

    hawser_body_def body;
    hawser_body_def_init(world, &body, sizeof body);  // 80 kg, at the origin.
    hawser_body_create(world, &body, &rider);

    hawser_hook_def gear;
    hawser_hook_def_init(world, &gear, sizeof gear);
    gear.rider = rider;
    hawser_hook_create(world, &gear, &hook);
    hawser_hook_fire(world, hook, &(hawser_vec3){1, 1, 0});

    hawser_rope_state rope = {0};
    for (int step = 1; step <= 240; step++) {
        hawser_world_step(world, 1.0 / 60);
        hawser_rope_get_state(world, hook, &rope, sizeof rope);
        if (step % 60 == 0) {
            printf("x %5.2f  y %5.2f  tension %4.0f N\n", rope.slot.x, rope.slot.y, rope.tension);
        }
    }
    hawser_world_destroy(world);
    return rope.phase == HAWSER_PHASE_ATTACHED && rope.slot.x > 19 ? 0 : 1;  // It swung across.
}

// What the WebAssembly module needs besides the library.
#include <hawser/hawser.h>

// C cannot point to a JavaScript function, but it can point to an import.
hawser_allocate_function js_allocate;
hawser_free_function js_free;
hawser_cast_function js_cast;
hawser_line_function js_line;

HAWSER_API hawser_allocate_function *bridge_allocate(void);
HAWSER_API hawser_free_function *bridge_free(void);
HAWSER_API hawser_cast_function *bridge_cast(void);
HAWSER_API hawser_line_function *bridge_line(void);
/// A 64-bit integer would reach JavaScript as a bigint, which is garbage.
HAWSER_API double bridge_step_count(const hawser_world *world);

hawser_allocate_function *bridge_allocate(void) { return js_allocate; }

hawser_free_function *bridge_free(void) { return js_free; }

hawser_cast_function *bridge_cast(void) { return js_cast; }

hawser_line_function *bridge_line(void) { return js_line; }

double bridge_step_count(const hawser_world *world) {
    return (double)hawser_world_step_count(world);
}

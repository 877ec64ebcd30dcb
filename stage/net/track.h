// The recent past of one body or rope that clients watch, as a frame of a few bytes for each tick.
// The server has every frame. It sends only those that the rest can be blended from.
#ifndef HAWSER_NET_TRACK_H
#define HAWSER_NET_TRACK_H

#include "net/message.h"

enum { TRACK_TICKS = 64 };
/// A frame has four bits for the count of respawns, which wraps at this.
enum { FRAME_RESPAWNS = 16 };

typedef struct track_frame {
    uint32_t tick;
    uint32_t size;  ///< 0 for none.
    uint8_t bytes[NET_MOST_FRAME_BYTES];
} track_frame;

typedef struct track {
    scene_thing thing;  ///< A rider, a prop, a moving shape or a tether.
    bool is_rope;
    uint32_t hook;  ///< Of a rider, if it is a rope.
    track_frame frames[TRACK_TICKS];
} track;

/// Those of the seats come first, in order, each body before its hooks.
typedef struct track_list {
    uint32_t count, per_seat;
    track tracks[NET_MOST_TRACKS];
} track_list;

/// What a body's frame holds. Only a rider has more than its state, and it has no rotation.
typedef struct body_sample {
    hawser_body_state state;
    hawser_vec3 look;
    uint32_t respawns;  ///< Modulo FRAME_RESPAWNS, once it has been read.
    bool kicking, on_foot;
} body_sample;

void tracks_plan(track_list *list, const game *playing);
/// Forgets a seat's frames, or with GAME_SEATS all frames.
void tracks_forget(track_list *list, uint32_t seat);
static inline const track *track_of_seat(const track_list *list, uint32_t seat) {
    return &list->tracks[(size_t)seat * list->per_seat];
}
/// 0 unless it is a rope.
hawser_rope_id track_rope(const track *past, const game *playing);

/// Adds a frame of the thing as it is now, unless that is gone.
void track_record(track *past, const game *playing, uint32_t tick);
/// The frames to send with the snapshot of this tick.
track_part track_choose(const track *past, const game *playing, uint32_t tick);
/// Keeps the frames that have come with the snapshot of this tick.
void track_keep(track *past, const track_part *part, uint32_t tick);

/// Each finds the thing at a time in ticks. A body carries on past its last frame, for a while.
/// False if there is no frame near, or it cannot be read.
bool track_body_at(const track *past, const game *playing, double time, body_sample *seen);
bool track_rope_at(const track *past, const game *playing, double time, stage_watch *seen);

/// The furthest that a corner of either path is from the other. An idle rope has no path, and is
/// as far from another as that is long.
double paths_apart(const hawser_vec3 *a, uint32_t a_count, const hawser_vec3 *b, uint32_t b_count);

#endif

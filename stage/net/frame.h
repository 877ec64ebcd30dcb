// Writes one frame of a track, and blends two.
#ifndef HAWSER_NET_FRAME_H
#define HAWSER_NET_FRAME_H

#include "net/track.h"

/// A frame of the thing as it is now. Its size is 0 if the thing is gone.
track_frame frame_capture(const track *past, const game *playing, uint32_t tick);

/// Each finds the thing at a time in ticks. A body's may be past the later frame. False if a frame
/// cannot be read.
bool frames_blend_body(const track *past, const game *playing, const track_frame *earlier,
                       const track_frame *later, double time, body_sample *seen);
bool frames_blend_rope(const game *playing, const track_frame *earlier, const track_frame *later,
                       double time, stage_watch *seen);

#endif

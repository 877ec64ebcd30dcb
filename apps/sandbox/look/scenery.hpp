// The level's shapes and props as batches. Small still shapes are merged into one.
#ifndef HAWSER_SANDBOX_SCENERY_HPP
#define HAWSER_SANDBOX_SCENERY_HPP

#include <deque>

#include "render/batch.hpp"
#include "session.hpp"

class Scenery {
  public:
    /// Adds this frame's batches to the list.
    void draw(const Session &session, std::vector<Batch *> &batches);

    float reach = 0;  ///< From corner to corner of the level, in metres.

  private:
    struct Piece {
        scene_thing thing;
        Batch *batch;
        Colour tint;
    };
    void build(const Session &session);

    std::deque<Batch> models;  ///< The first is the merged one.
    std::vector<Piece> pieces;
    std::vector<uint32_t>
        built_from;  ///< Which things were there at the last build, with what mesh.
};

#endif

// Sweeping a move and turning it aside along what it meets.
#ifndef HAWSER_CHARACTER_SLIDE_H
#define HAWSER_CHARACTER_SLIDE_H

#include "character/pawn.h"

typedef enum hw_gait {
    HW_GAIT_GLIDE,  ///< Every surface is slippery.
    HW_GAIT_FALL,   ///< The same, but the move ends on landing, with the pawn's ground set.
    HW_GAIT_WALK,   ///< Gentle slopes are climbed, and steep ones are walls.
} hw_gait;

typedef struct hw_slide {
    hw_vec3 rest;  ///< Of the move, after a landing.
    bool turned;   ///< A surface changed the move.
    bool walled;   ///< One that cannot be stood on did.
} hw_slide;

/// Moves the pawn, and takes from its velocity what goes into the surfaces that it meets.
hw_slide hw_pawn_slide(hw_pawn *pawn, hw_vec3 move, hw_gait gait);

#endif

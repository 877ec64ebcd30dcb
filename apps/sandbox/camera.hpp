// The camera: in the player's head, or behind it and out of walls.
#ifndef HAWSER_SANDBOX_CAMERA_HPP
#define HAWSER_SANDBOX_CAMERA_HPP

#include "moment.hpp"

class Camera {
  public:
    void face(vec3 way);
    /// Turns right and up, in radians.
    void turn(float right, float up);
    /// Turns as someone filming a rider who looks along `look` would.
    void film(const Stance &rider, vec3 look, float seconds);
    /// Comes back in from filming.
    void stop_filming(float seconds) { aloof -= aloof * ease(4, seconds); }
    /// Moves to a rider whose eyes are `eye_height` over its centre.
    void follow(hawser_world *world, const Space &space, const Stance &rider, float eye_height,
                float seconds);

    vec3 forward() const;
    vec3 right() const;

    bool first_person = false;
    vec3 eye = {};
    float field = 1.1F;  ///< From the bottom of the picture to its top, in radians.

  private:
    float yaw = 0, pitch = 0;
    float rush = 0;      ///< From 0 at rest toward 1 at great speed.
    float aloof = 0;     ///< From 0 in play toward 1 while filming.
    float boom_out = 1;  ///< The share of the boom that walls leave room for.
};

#endif

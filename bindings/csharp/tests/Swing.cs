// The swing of test/package/swing.c. It must print the same hash.
using System;

namespace Hawser.Tests
{
    internal static class Swing
    {
        internal static int Run()
        {
            using (var world = new World())
            {
                world.CreateShape(new ShapeDef(world)
                {
                    Type = ShapeType.Cylinder,
                    Pose = new RigidPose(new Vec3(0.3, 6, 0), new Quat(0.7, 0.02, 0.03, 0.7)),
                    Radius = 0.3,
                    HalfHeight = 20,
                });
                var def = new BodyDef(world);
                def.State.Pose.Position = new Vec3(-6, 10, 0.2);
                def.State.Velocity = new Vec3(0, -9, 0.4);
                Hook hook = world.CreateHook(new HookDef(world) { Rider = world.CreateBody(def) });
                hook.Attach(new Vec3(0, 10, 0));

                int mostBends = 0;
                for (int step = 0; step < 180; step++)
                {
                    world.Step(1.0 / 60);
                    mostBends = Math.Max(mostBends, hook.State.BendCount);
                }
                Console.WriteLine($"{world.Hash():x16}");
                return mostBends >= 4 ? 0 : 1;
            }
        }
    }
}

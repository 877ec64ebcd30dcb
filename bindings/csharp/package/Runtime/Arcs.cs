// Solving a throw.
namespace Hawser
{
    public unsafe partial struct Arcs
    {
        /// <summary>Solves a throw at a speed above 0, to a target at an offset.</summary>
        public static Arcs Solve(Vec3 offset, Vec3 gravity, double speed)
        {
            hawser_arcs raw;
            Native.Check(Native.hawser_ballistic_solve(
                &offset, &gravity, speed, &raw, (uint)sizeof(hawser_arcs)));
            var arcs = default(Arcs);
            arcs.Read(null, ref raw);
            return arcs;
        }
    }
}

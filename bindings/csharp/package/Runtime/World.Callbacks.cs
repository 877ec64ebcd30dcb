// Where the library calls C#. Each entry is static, as IL2CPP needs, and lets no exception reach C:
// the first one waits for Leave, and silences the callback until then.
using System;
using System.Runtime.InteropServices;

namespace Hawser
{
    public sealed unsafe partial class World
    {
        // The library keeps pointers to these, so they must never be collected.
        private static readonly Native.hawser_cast_function CastEntry = OnCast;
        private static readonly Native.hawser_line_function LineEntry = OnLine;
        private static readonly Native.hawser_parallel_for_function ParallelEntry = OnParallelFor;

        private Action<LineType, Vec3, Vec3> drawLine;

        internal void DebugLines(ulong rope, Action<LineType, Vec3, Vec3> line)
        {
            IntPtr entry = Marshal.GetFunctionPointerForDelegate(LineEntry);
            IntPtr world = Enter();
            drawLine = line;
            Status status = Native.hawser_rope_debug_lines(world, rope, entry, (IntPtr)self);
            drawLine = null;
            Leave(status);
        }

        private static World Calling(IntPtr user) => (World)GCHandle.FromIntPtr(user).Target;

        [MonoPInvokeCallback(typeof(Native.hawser_cast_function))]
        private static void OnCast(IntPtr user, hawser_cast* question, hawser_hit* answer)
        {
            World world = Calling(user);
            try
            {
                var cast = default(Cast);
                cast.Read(world, ref *question);
                Hit? hit = world.failure == null ? world.ownCast(cast) : null;
                if (hit.HasValue)
                {
                    *answer = hit.Value.ToNative(world);
                    answer->found = 1;
                }
            }
            catch (Exception thrown)
            {
                world.failure = thrown;
            }
        }

        [MonoPInvokeCallback(typeof(Native.hawser_line_function))]
        private static void OnLine(IntPtr user, LineType type, Vec3* from, Vec3* to)
        {
            World world = Calling(user);
            try
            {
                if (world.failure == null)
                {
                    world.drawLine(type, *from, *to);
                }
            }
            catch (Exception thrown)
            {
                world.failure = thrown;
            }
        }

        [MonoPInvokeCallback(typeof(Native.hawser_parallel_for_function))]
        private static void OnParallelFor(IntPtr user, uint count, IntPtr run, IntPtr job) =>
            Calling(user).workers.Run(count, run, job);

        private void Lend(ref hawser_world_def def)
        {
            if (ownCast != null)
            {
                def.cast = Marshal.GetFunctionPointerForDelegate(CastEntry);
                def.cast_user = (IntPtr)self;
            }
            else if (def.worker_count > 1 && Workers.AreSupported)
            {
                workers = new Workers();
                workers.Start(def.worker_count);
                def.parallel_for = Marshal.GetFunctionPointerForDelegate(ParallelEntry);
                def.parallel_user = (IntPtr)self;
            }
        }
    }
}

// Ropes for those who only watch them.
using System;
using System.Runtime.InteropServices;

namespace Hawser
{
    public sealed unsafe partial class World
    {
        /// <summary>
        /// Reads the rope at a share, from 0 to 1, of the way from one result of
        /// <see cref="Rope.SaveView"/> to a later one. A path has at most 128 points.
        /// </summary>
        public View ReadView(
            ReadOnlySpan<byte> earlier, ReadOnlySpan<byte> later, double share, Span<Vec3> path)
        {
            View view;
            fixed (byte* first = &MemoryMarshal.GetReference(earlier))
            fixed (byte* second = &MemoryMarshal.GetReference(later))
            fixed (Vec3* points = &path.GetPinnableReference())
            {
                Calls.ViewRead(
                    this, (IntPtr)first, (uint)earlier.Length, (IntPtr)second, (uint)later.Length,
                    share, &view, points, (uint)path.Length);
            }
            return view;
        }

        /// <summary>As <see cref="Rope.DrawLine"/>, for a view and its path.</summary>
        /// <returns>How many points there are.</returns>
        public int DrawView(View view, ReadOnlySpan<Vec3> path, DrawDef def, Span<DrawPoint> line)
        {
            if (path.Length < view.PointCount)
            {
                throw new ArgumentException("It is shorter than the view's.", nameof(path));
            }
            Vec3* ends = stackalloc Vec3[2];
            hawser_draw_def raw = WithEnds(def, ends);
            uint count;
            fixed (Vec3* points = &MemoryMarshal.GetReference(path))
            fixed (DrawPoint* first = &line.GetPinnableReference())
            {
                Calls.ViewDrawLine(this, &view, points, &raw, first, (uint)line.Length, &count);
            }
            return (int)count;
        }
    }
}
